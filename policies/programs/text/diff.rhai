//! diff: compares files, or the files in folders.
//! programs: diff colordiff
//! inert: --help --version -v
//> allow    diff -u src/main.rs src/lib.rs
//> allow    colordiff -rq src docs
//> allow    diff <(sort README.md) <(sort -u README.md)
//> allow    diff -r -x .env . docs
//> allow    diff --horizon-lines=3 --ignore-file-name-case README.md Cargo.toml
//> never    diff -N . docs
//> never    colordiff --difftype=x --diffcmd=./x a b
//> ask      diff .env .env.example
//> ask      diff --from-file=.env README.md
//> file     docs/config/.env KEY=1
//> never    diff -rN -x config/ src docs
let args = part.options(`--normal -q|--brief -s|--report-identical-files -c -C= --context=? -u -U= --unified=? -e|--ed
    -n|--rcs -y|--side-by-side -W|--width= --left-column --suppress-common-lines -p|--show-c-function -NUM
    -F|--show-function-line= -L|--label= -t|--expand-tabs -T|--initial-tab --tabsize= --suppress-blank-empty
    -r|--recursive --no-dereference -N|--new-file --unidirectional-new-file -x|--exclude= -X|--exclude-from=read
    --from-file|--to-file= -i|--ignore-case -E|--ignore-tab-expansion -Z|--ignore-trailing-space -a|--text -d|--minimal
    -b|--ignore-space-change -w|--ignore-all-space -B|--ignore-blank-lines -I|--ignore-matching-lines= --color=?
    --strip-trailing-cr --line-format= --old-line-format= --new-line-format= --unchanged-line-format=
    --old-group-format= --new-group-format= --changed-group-format= --unchanged-group-format= --speed-large-files
    --horizon-lines= --ignore-file-name-case`);
let skip = args.values("-x").filter(|name| known(name) && !name.ends_with("/"));
ignores(args.values("-x"));
for path in args.operands + args.values("--from-file") {
    if args.has("-r") || is_dir(path) {
        reads_tree(path, #{ skip: skip, links: !args.has("--no-dereference") });
    } else {
        reads(path);
    }
}
