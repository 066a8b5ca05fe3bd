//! Programs that report on files without printing what is in them.
//! programs: stat gstat file du tree realpath readlink eza exa lsd tokei cloc scc getfacl lsattr
//! inert: --help --version
//> allow    stat -c '%s %n' README.md
//> allow    stat -f '%Sm' -t '%H:%M' README.md
//> allow    gstat .env
//> pass     stat -f ~/notes.txt
//> allow    file -b --mime-type README.md
//> never    file -C -m magic
//> never    file -f .env
//> allow    du -sh -d1 src
//> never    du --files0-from=.env
//> allow    tree -L 2 -I 'target|node_modules' --dirsfirst
//> trusted  tree -o tree.txt
//> never    tree -R -L 1
//> never    tree --fromfile .env
//> allow    realpath --relative-to=. src; readlink -f README.md
//> allow    eza -la --tree --level=2; exa -l src; lsd -a
//> allow    tokei -e target src; cloc --exclude-dir=target .; scc --by-file
//> never    cloc --extract-with=./x a.zip
//> allow    getfacl README.md; lsattr README.md
//> pass     du ~
//> never    du -L
//> never    tree -l
//> ask      tree --gitignore .env
//> never    tree -LR 1
//> never    tree -Ll 2
//> never    cloc HEAD
//> never    cloc a.zip
// An option that takes a value in only one of GNU and BSD is a flag here, so the next word is judged as a path.
let args = part.options(switch part.program {
    "stat" | "gstat" => {
        if part.args.filter(|word| known(word)).among("-f%*") { "-L -f=" } else {
            "-L|--dereference -f|--file-system -c|--format= --printf= -t|--terse -F -l -n -q -r -s -x"
        }
    }
    "file" => `-b|--brief -i|--mime -I --mime-type --mime-encoding --extension -k|--keep-going -L|--dereference
        -h|--no-dereference -N|--no-pad -0|--print0 -r|--raw -F|--separator= -e|--exclude= -z|--uncompress`,
    "du" => `-0|--null -a|--all -A|--apparent-size -B|--block-size= -b|--bytes -c|--total -D -H -d|--max-depth= -g -k -m
        -h|--human-readable --inodes -L|--dereference -l|--count-links -P -S|--separate-dirs --si -s|--summarize -I=
        -t|--threshold= --time=? --time-style= --exclude= -x|--one-file-system`,
    "tree" => {
        // tree takes an option's value from the next word, even inside a cluster.
        for word in part.args.filter(|word| known(word.sub_string(0, 1))) {
            let hides = word.among("-*o* -*R* -*L*l*") || word.among("-*P* -*I*") && !word.among("-*P -*I");
            if hides && !word.among("-o --*") { opaque("may write or follow links"); }
        }
        `-a -d -l -f -x -L= -P= -I= --gitignore --ignore-case --matchdirs --prune --noreport --charset= --filelimit= -q
        -N -Q -p -u -g -s -h --si --du -D --timefmt= -F --inodes -v -t -c -U -r --dirsfirst --filesfirst --sort= -i -A
        -S -n -C -X -J -o=write`
    }
    "realpath" | "readlink" => `-f|--canonicalize -e|--canonicalize-existing -m|--canonicalize-missing -L -P -q|--quiet
        -n|--no-newline -s|--strip|--no-symlinks -v -z|--zero --relative-to=list --relative-base=list`,
    "eza" | "exa" | "lsd" => `-1|--oneline -l|--long -a|--all -A|--almost-all -R|--recurse|--recursive -T|--tree -F -G
        -x -d -D|--only-dirs -f|--only-files -r|--reverse -b -B -g -h|--header -H -i -m -S -t -u -U -L|--level= --depth=
        -s|--sort= -I|--ignore-glob= --git-ignore --git --group-directories-first --color|--colour=? --icons=?
        --time-style= --no-user --no-time --no-permissions --no-filesize --total-size`,
    "tokei" => `-e|--exclude= -f|--files -C|--compact --hidden --no-ignore -o|--output= -s|--sort= -t|--type|--types=
        -c|--columns= -n|--num-format=`,
    "cloc" => `+go -exclude-dir= -exclude-ext= -exclude-lang= -include-lang= -include-ext= -by-file -by-file-by-lang
        -quiet -json -csv -md -yaml -hide-rate`,
    "scc" => `--by-file --exclude-dir= -i|--include-ext= -x|--exclude-ext= -f|--format= -s|--sort= --no-cocomo -w|--wide
        -c|--no-complexity -o|--output=write`,
    _ => "-a -d -p -R",
});
if part.program == "du" && args.has("-L") || part.program == "tree" && args.has("-l") { opaque("follows links"); }
for path in args.operands {
    // cloc unpacks an archive, and gives a name that is no file to git.
    if part.program == "cloc" && !is_dir(path)
        && (!exists(path) || path.among("*.zip *.tar* *z *.bz2 *ar *.whl *.gem *.deb *.rpm")) {
        opaque("may unpack an archive or a commit");
    }
    // After BSD's stat -f, a word with a % is the format.
    let is_format = part.program == "stat" && args.has("-f") && known(path) && path.contains("%") && !exists(path);
    if is_format { ignores(path); } else { lists(path); }
}
// tree takes an operand that is a file for a list of names to ignore.
if args.has("--gitignore") { reads(args.operands); }
if args.operands.is_empty() { lists("."); }
