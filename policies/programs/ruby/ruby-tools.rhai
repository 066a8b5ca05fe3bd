//! rspec, rubocop, standardrb: test, lint and format Ruby. Their settings in the project can load code.
//! programs: rspec rubocop standardrb
//> trusted  rspec spec/models -e parses --format documentation --fail-fast
//> never    rspec -r /tmp/x.rb
//> never    rspec --out /home/dev/x
//> trusted  rubocop -A --only Style/StringLiterals src
//> never    rubocop --require /tmp/x.rb
//> never    rubocop -a /opt/other
//> trusted  standardrb --fix
//> trusted  rubocop --no-server --no-parallel --display-only-fail-level-offenses
//> does write edit src/main.rs: rubocop -a src/main.rs
accepts_env("RAILS_ENV=test RACK_ENV=test COVERAGE");
if part.name == "rspec" {
    let args = part.options(`-e|--example= -E|--example-matches= -t|--tag= -f|--format= -o|--out=write --order= --seed=
        --fail-fast=? --only-failures -n|--next-failure -b|--backtrace -p|--profile=? --color --no-color --force-color
        --no-fail-fast --exclude-pattern=
        --no-profile -w|--warnings --dry-run --bisect=? -r|--require=load -I=load -v|--version -h|--help`);
    loads(args.operands);
    task(if args.has("--dry-run -v -h") { "build" } else { "test" });
} else {
    let args = part.options(`-a|--autocorrect|--auto-correct -A|--autocorrect-all|--auto-correct-all -x|--fix-layout
        --fix|--fix-unsafely|--safe-auto-correct
        --only= --except= -l|--lint -f|--format= -o|--out=write -c|--config=load -P|--parallel --cache=
        -D|--display-cop-names -E|--extra-details -S|--display-style-guide --force-exclusion --fail-level=
        -F|--fail-fast --color --no-color -L|--list-target-files --show-cops -v|--version -V -h|--help --safe
        --no-parallel --no-server --display-only-fail-level-offenses --display-only-correctable --display-time
        --only-recognized-file-types --ignore-parent-exclusion -d|--debug`);
    if args.has("-a -A -x --fix") { edits(args.operands); } else { reads(args.operands); }
    task("lint");
}
