//! grep: searches files, folders or its input. Covers GNU grep, BSD grep and ugrep standing in for either.
//! programs: grep egrep fgrep ggrep
//! inert: --help --version -V
//> allow    grep -n '\.env' README.md
//> allow    egrep -A3 -B1 -i 'a|b' README.md
//> allow    fgrep -e .env -e x README.md
//> allow    ggrep -rn TODO src
//> allow    grep -rn TODO . --include='*.rs' --exclude-dir=target
//> allow    grep -rn TODO . --exclude=.env
//> allow    grep -rl TODO src | xargs wc -l
//> allow    find src -name '*.rs' | grep -v test | xargs cat
//> never    find src -name '*.rs' | grep -o '/.*' | xargs cat
//> never    grep -r KEY
//> never    grep -d recurse KEY .
//> never    grep KEY .
//> never    grep -r KEY . --exclude='*.md' --include='*.rs'
//> never    grep -r KEY . --exclude '*.md' --include='*.rs'
//> never    grep -r -e --include . --exclude='*.md' --include='*.rs'
//> pass     grep -r KEY . --include
//> never    grep -r KEY . --exclude=.env --include='.e*'
//> never    grep -r KEY . --exclude-dir='.*'
//> never    grep --filter='*:./x' a README.md
//> never    grep --context KEY .env
//> ask      grep KEY .env
//> ask      grep -e KEY .env
//> ask      grep -f .env README.md
//> allow    grep -e "$(cat README.md)" src/main.rs; ls | grep -- "$(cat README.md)"
//> allow    grep -r -e "$(cat README.md)" src --include="*.$(cat README.md)"
//> never    grep -r KEY . --exclude="$(cat README.md)" --include='*.rs'
//> does read README.md: grep -c TODO README.md
//> file     docs/config/.env KEY=1
//> never    grep -r KEY docs --exclude=config/
let args = part.options(`-E|--extended-regexp -F|--fixed-strings -G|--basic-regexp -P|--perl-regexp -e|--regexp=text
    -f|--file=read -i|--ignore-case --no-ignore-case -w|--word-regexp -x|--line-regexp -z|--null-data -s|--no-messages
    -v|--invert-match -m|--max-count= -b|--byte-offset -n|--line-number --line-buffered -H|--with-filename
    -h|--no-filename --label= -o|--only-matching -q|--quiet|--silent --binary-files= -a|--text -I -d|--directories=
    -D|--devices= -r|--recursive -R|--dereference-recursive --include= --exclude= --exclude-dir= --exclude-from=read
    -L|--files-without-match -l|--files-with-matches -c|--count -T|--initial-tab -Z|--null -B|--before-context=
    -A|--after-context= -C|--context= -NUM --group-separator= --no-group-separator --color|--colour=? -U|--binary`);
// The parser has refused any unknown word that could be an option.
let names = part.args.map(|word| word.sub_string(0, 10)).filter(|name| known(name));
if "--context" in names { opaque("has an option that takes the next word only in GNU grep"); }
let patterns = if args.has("-e -f") { args.values("-e") } else { [args.first] };
if args.has("-f") { patterns.push(any_text()); }
let lines = !args.has("-l -L -c -q");
let paths = if args.has("-e -f") { args.operands } else { args.rest };

// ugrep also descends for a name filter or a depth (-3), and opens the files of a folder even without -r.
if args.has("-r -R -d --include --exclude --exclude-dir") || (paths.is_empty() && args.has("-NUM")) {
    if paths.is_empty() { paths.push("."); }
    let filter = #{ links: args.has("-R"), skip: [] };
    // The last matching filter wins, and files that match none are read unless the first filter is --include.
    if !args.has("--include") {
        filter.skip = args.values("--exclude").filter(|name| known(name) && !name.ends_with("/"));
    } else if !args.has("--exclude-from") {
        let excluded = false;
        filter.only = args.values("--include");
        for name in names {
            if name.among("--exclude --exclude=") { excluded = true; }
            else if excluded && name.among("--include --include=") { filter.only = []; }
        }
    }
    for name in args.values("--exclude-dir") { filter.skip.push(name + "/"); }
    ignores(args.values("--include --exclude"));
    searches(paths, patterns, lines, filter);
    if args.has("-l -L") && !args.has("-c --color --label") && paths.len() == 1 { prints(any_path(paths[0], filter)); }
} else if paths.is_empty() {
    ignores(patterns);
    if !args.has("-o -c -n -b -H -l -L -A -B -C -T -z -Z --color") { prints_some_lines(); }
} else {
    for path in paths {
        if is_dir(path) { searches(path, patterns, lines, #{}); } else { searches(path, patterns, lines); }
    }
}
