//! fd: lists the files below some folders, and can run a command on them.
//! programs: fd fdfind
//! inert: --help -h --version -V
//> allow    fd -e rs
//> allow    fdfind -H -t f '\.env' src docs
//> allow    fd -e rs . src -x wc -l
//> allow    fd -e rs | xargs wc -l
//> allow    fd -t f --no-hidden --ignore-file .gitignore
//> pass     fd x ~
//> never    fd -H env -X cat {}
//> ask      fd -e rs -x cat {//}/.env.local
//> never    fd -e rs -x wc \; -H
//> never    fd -Hx cat
//> ask      fd -e log --exec-batch rm
//> ask      fd -e rs -x cat .env
//> never    fd -L x
//> never    fd -H -t f -X grep -v
//> never    fd --ignore-file README.md -x cat
//> allow    fd -e rs . src -X wc -l
//> never    fd -e rs -x echo "$(cat README.md)" -x rm
//> never    fd -e "$(cat README.md)"
let own = [];
let command = [];
let mode = "";
for word in part.args {
    if mode != "" { command.push(word); }
    else if known(word) && word.among("-x -X --exec --exec-batch") { mode = word; }
    else { own.push(word); }
}
let args = own.options(`-H|--hidden -I|--no-ignore --no-ignore-vcs --no-ignore-parent -u|--unrestricted -L|--follow
    -s|--case-sensitive -i|--ignore-case -g|--glob --regex -F|--fixed-strings --and= -a|--absolute-path -p|--full-path
    -l|--list-details -0|--print0 -d|--max-depth= --min-depth= --exact-depth= -E|--exclude= --prune -t|--type= -1
    -e|--extension= -S|--size= --changed-within|--newer= --changed-before|--older= -o|--owner= -c|--color= -j|--threads=
    --max-results= -q|--quiet --show-errors --search-path= --strip-cwd-prefix=? --one-file-system --no-require-git
    --no-hidden --ignore-file=read`);
let roots = args.rest + args.values("--search-path");
if roots.is_empty() { roots.push("."); }
lists(roots);
if args.has("-L") { opaque("follows links"); }

let filter = #{ hidden: args.has("-H -I -u --no-ignore-vcs --no-ignore-parent --ignore-file"), links: args.has("-L") };
if args.has("-e") {
    filter.only = [];
    for ending in args.values("-e") {
        filter.only.push(if known(ending) && ending.starts_with(".") { "*" } else { "*." } + ending);
    }
}
ignores([args.first] + args.values("-e"));
if mode == "" {
    if roots.len() == 1 && !args.has("-l -c") { prints(any_path(roots[0], filter)); }
    return;
}
if command.contains(";") || !known(command.joined("")) { opaque("may have more arguments after its command"); }
if command.among("*{/* *{.}*") { opaque("passes on pieces of the paths it finds"); }
if !command.among("*{}* *{/* *{.}*") { command.push("{}"); }
// The command is run below, with the paths filled in.
ignores(command);
for root in roots {
    let words = [];
    let path = any_path(root, filter);
    for word in command { words.push(word.split("{}").joined(path)); }
    if mode.among("-x --exec") { runs(words); } else { runs_batch(words, path); }
}
