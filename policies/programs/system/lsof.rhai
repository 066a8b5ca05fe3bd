//! lsof: lists open files and sockets.
//! inert: --help -h -v
//> allow    lsof -nP -iTCP:3000 -sTCP:LISTEN
//> allow    lsof -ti :5173
//> allow    lsof -i -P
//> allow    lsof -a -p 12 -d cwd
//> allow    lsof +D src
//> pass     lsof ~/notes.txt
//> never    lsof -Db/tmp/cache
//> never    lsof -i @example.com
let args = part.options("-a -b -l -n -P -R -t -U -V -w -i=? -s=? -F=? -c= -d= -p= -u= -g=?");
for word in args.operands { if !known(word) || word.among("*/* ..") { lists(word); } }
for word in args.operands + args.values("-i") {
    if word.contains("@") && !word.among("*@localhost *@localhost:* *@127.0.0.1 *@127.0.0.1:*") {
        opaque("looks up a host");
    }
    ignores(word);
}
if args.has("-t") && !args.has("-F") { prints(any_token()); }
