//! find: lists the paths below its roots, and may print, delete or run a command on them. Covers GNU, BSD and bfs.
//! programs: find gfind bfs
//! inert: --help --version
//> allow    find . -maxdepth 2 -type f -not -path '*/target/*' -newer README.md
//> allow    find src -name '*.rs' -exec wc -l {} +
//> allow    find . -type f \( -name '*.rs' -o -name '*.md' \) | xargs grep -n TODO
//> allow    find . -path ./target -prune -o -name '*.rs' -exec cat {} \;
//> allow    find . -name '*.rs' -o -name '*.md' | xargs cat
//> allow    find -x . -daystart -newerct yesterday -iwholename '*/src/*' -nouser
//> trusted  find . -name '*.pyc' -delete
//> trusted  find . -name __pycache__ -type d -exec rm -rf {} +
//> trusted  find src -fprint list.txt
//> never    find ~ -name '*.md'
//> never    find src ~/other
//> never    find -L . -name x
//> never    find . -type f -exec cat {} +
//> never    find . ! -name '*.rs' -exec cat {} +
//> never    find . -exec cat {} \; -name '*.rs'
//> never    find . -name '*.rs' -o -type f | xargs cat
//> never    find . \( -name '*.rs' -o -size +1 \) -exec cat {} +
//> never    find . -name '*.rs' -execdir cat {} \;
//> never    find . -rm
//> never    find . -type d -empty -delete
//> ask      find src -name '*.orig' -delete
//> deny     find ~ -type f -exec rm -f {} +
//> deny     find . -empty -o -delete
//> deny     find . ! -empty -delete
//> deny     find . -delete -empty
//> allow    find src -name "$(cat README.md)" -type "$(cat README.md)" -mmin -5
let words = part.args;
let roots = [];
while words.at(0).among("-P -E -H -L -x -s") { if words.shift() == "-L" { opaque("follows links"); } }
while !words.is_empty() && !(known(words[0]) && words[0].among("-* ( !")) { roots.push(words.shift()); }
if roots.is_empty() { roots.push("."); }
roots.options("");
lists(roots);

// `filter` is what every path that gets this far along the expression is known to be.
let filter = #{};
let printed = [];
let unprinted = [];
let acts = false;
let depth = 0;
let negated = false;
let empty = false;
while !words.is_empty() {
    let word = words.shift();
    let narrows = depth == 0 && !negated;
    negated = word == "!" || word == "-not";
    if word.among(`-name -iname -type -path -ipath -wholename -regex -iregex -regextype -maxdepth -mindepth -size -perm
        -mtime -mmin -atime -amin -ctime -cmin -newermt -user -group -links -lname -xtype -newer -samefile
        -iwholename -ilname -newerct -newerat -newerBt -Btime -Bmin -uid -gid -inum -fstype`) {
        let value = [words.shift() ?? ""];
        if !known(value[0]) { (["--"] + value).options(""); }
        if word.among("-newer -samefile") { lists(value); } else { ignores(value); }
        if narrows && word.among("-name -iname") { filter.only = value; }
        if narrows && word == "-type" && known(value[0]) && value == ["f"] { filter.files = true; }
    } else if word == "(" {
        let names = [];
        while narrows && words.at(0).among("-name -iname") && words.at(2).among("-o -or )") && known(words[1]) {
            names.push(words[1]);
            ignores(words[1]);
            let last = words[2] == ")";
            words = words.from(if last { 2 } else { 3 });
            if last { filter.only = names; }
        }
        depth += 1;
    } else if word == ")" {
        depth -= 1;
    } else if word.among("-o -or ,") {
        if depth == 0 { unprinted.push(filter); filter = #{}; empty = false; }
    } else if word.among("-print -print0") {
        filter.nul = word == "-print0";
        printed.push(filter);
    } else if word == "-empty" {
        empty = empty || narrows;
    } else if word == "-delete" && empty && roots == ["."] {
        opaque("removes empty files and folders");
    } else if !word.among(`! -not -a -and -prune -depth -xdev -mount -readable -writable -executable -true -false -quit
        -daystart -nouser -nogroup -noleaf -ignore_readdir_race`) {
        acts = true;
        let used = 0;
        if word.among("-exec* -ok*") {
            while used < words.len() && words[used] != ";" && (words[used] != "+" || words.at(used - 1) != "{}") {
                used += 1;
            }
            used += 1;
        } else if word.among("-printf -fprint* -fls") {
            used = if word == "-fprintf" { 2 } else { 1 };
        }
        let action = words.extract(0, used);
        words = words.from(used);
        for root in roots { delegate("find:action", [word, any_path(root, filter)] + action); }
    }
}
if printed.is_empty() { printed = unprinted + [filter]; }
filter = printed.pop();
for other in printed {
    filter.files = filter.files == true && other.files == true;
    let is_open = filter.only == () || other.only == () || filter.only.is_empty();
    if is_open { filter.only = []; } else { filter.only += other.only; }
    acts = acts || filter.nul != other.nul;
}
if !acts && roots.len() == 1 { prints(any_path(roots[0], filter)); }
