//! pgrep, pidof, pstree: find processes.
//! programs: pgrep pidof pstree
//! inert: --help --version -V
//> allow    pgrep -fl 'node server'
//> allow    pidof -s node
//> allow    pstree -p 1
//> ask      pgrep -F .env
let args = part.options(if part.program == "pgrep" {
    `-d|--delimiter= -l|--list-name -a|--list-full -v|--inverse -w -c|--count -f|--full -g|--pgroup= -G|--group= -q
    -i|--ignore-case -n|--newest -o|--oldest -P|--parent= -s|--session= -t|--terminal= -u|--euid= -U|--uid= -x|--exact
    -F|--pidfile=read -A|--ignore-ancestors`
} else {
    "-a -A -c -g -h -l -n -p -q -s -T -u -w -x"
});
ignores(args.operands);
if part.program != "pstree" && !args.has("-l -a -d") { prints(any_token()); }
