//! shellcheck: reads shell scripts and quotes their lines.
//> allow    shellcheck -s bash -S warning -e SC2086 install.sh
//> trusted  shellcheck -x install.sh
//> ask      shellcheck .env
//> does task lint: shellcheck --new-option install.sh
let args = part.options(`-s|--shell= -S|--severity= -e|--exclude= -i|--include= -o|--enable= -f|--format= -C|--color=?
    -W|--wiki-link-count= -x|--external-sources -a|--check-sourced -P|--source-path= --norc --rcfile=read
    --list-optional -V|--version --help`);
reads(args.operands);
if !args.understood { task("lint"); }
// The scripts then choose which other files are opened and quoted.
if args.has("-x -a") { loads("."); }
