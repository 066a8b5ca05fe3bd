//! ls: lists its operands, or the current folder.
//! programs: ls gls dir vdir
//! inert: --help --version
//> allow    ls
//> allow    ls -lah src .env
//> allow    gls -1 --color=never --group-directories-first
//> allow    dir src
//> allow    vdir -R src
//> pass     ls ~
//> pass     ls -T ~
//> never    ls -RL
// -D, -I, -T and -w take a value in only one of GNU and BSD, so the next word is judged as a path.
let args = part.options(`-1 -a|--all -A|--almost-all -b|--escape -B|--ignore-backups -c -C -d|--directory -D -e -f -F
    -g -G|--no-group -h|--human-readable -H -i|--inode -I -k -l -L|--dereference -m -n|--numeric-uid-gid -N|--literal -o
    -O -p -P -q -Q|--quote-name -r|--reverse -R|--recursive -s|--size -S -t -T -u -U -v -w -x -X -Z|--context -@
    --author --block-size= --classify=? --color=? --file-type --format= --full-time --group-directories-first --hide=
    --hyperlink=? --ignore= --indicator-style= --quoting-style= --si --sort= --time= --time-style= --width= --zero
    --dereference-command-line --show-control-chars --kibibytes -W`);
if args.has("-R") && args.has("-L") { opaque("follows links"); }
lists(if args.operands.is_empty() { ["."] } else { args.operands });
