//! ps: lists processes, and with BSD's "e" or macOS's -E their environments.
//! inert: --help --version
//> allow    ps aux
//> allow    ps -ef
//> allow    ps -eo pid,etime,user --sort=-rss
//> allow    ps axo pid,user,etime
//> allow    ps -p 1 2 -o pid,command
//> allow    ps -p "$(pgrep -n node)"
//> never    ps auxe
//> never    ps eww -p 1
//> never    ps -E
//> never    ps -auxe
//> never    ps -axe
//> never    ps -o environ
//> allow    ps -u "$(id -u)"
let args = part.options(`-A -e -E -a -d -x -f -F -H -j -l -L -m -M -r -T -c -v -w -y -h -C= -G|--Group= -g|--group=
    -p|--pid= --ppid= -q= -s|--sid= -t|--tty= -u|--user= -U|--User= -o|--format= -O= --sort= --forest --headers
    --no-headers|--no-header|--no-heading --cols|--columns|--width=`);
let columns = args.values("-o") + args.values("-O");
// procps reads the dashed options again as BSD ones when they make no sense otherwise, as in -axe or -auxe.
let shows = args.has("-E") || (args.has("-e") && args.has("-x -v -r -h -m -u -U -t -g -s -O -y -c"));
if args.values("-u").among("x*e*") && !args.values("-u").among("*-*") { shows = true; }

let is_value = false;
for word in args.operands {
    if is_value {
        columns.push(word);
    } else if word.among("*e* *E*") || !known(word) {
        shows = true;
    }
    is_value = !is_value && word.among("*o *O *k *U *p");
}
if !known(columns.joined("")) || columns.joined(",").terms().among("env*") { shows = true; }
ignores(args.operands + args.values("-u"));
if shows { reads_environment(); }
