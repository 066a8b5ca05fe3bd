//! kill, pkill, killall: signal processes. Only signal 0 and listing the signals change nothing.
//! programs: kill pkill killall killall5
//! inert: --help --version -l -L
//> allow    kill -0 1234
//> allow    pkill -0 -f server
//> never    kill -0 -s KILL 1234
//> never    kill -1 1234
//> never    kill -9 1234
//> never    pkill -f 'node server'
//> never    killall node
//> ask      kill -9 -1
//> ask      kill -s KILL -- -1
//> ask      kill -9 1
//> ask      pkill -9 -u dev
//> ask      pkill -f .
//> ask      killall -u dev
//> ask      killall5 -9
//> allow    kill -l 9
//> does signal 1234: kill -s TERM 1234
//> does signal node: pkill -9 -f node
//> does signal node: killall node
let words = part.args;
if words.at(0) == "-0" && part.program.among("kill pkill") {
    let args = words.from(1).options(if part.program == "pkill" { "-f -x" } else { "" });
    // An option that is not understood may name another signal.
    return if args.understood { ignores(args.operands) } else { signals(args.operands) };
}
if part.program == "kill" {
    let first = words.at(0);
    if first.among("-l -L") { return ignores(words.from(1).options("").operands); }
    if first.among("-a -p -q -r --*") && first != "--" { opaque("has an option that is not understood"); }
    // The first word may be the signal; after it, -1 stands for every process and 1 is init.
    let targets = words.from(if first.among("-s -n") { 2 } else if first.starts_with("-") { 1 } else { 0 });
    targets.options("-NUM");
    signals(targets.filter(|target| target != "--"));
    if targets.among("-1 1") { hazard("system"); }
    return ignores(words);
}
part.options("-f -x -NUM -TERM -KILL -INT -HUP");
let patterns = [];
let is_value = false;
for word in words {
    if !is_value && !word.starts_with("-") { patterns.push(word); }
    is_value = word.among("-u -U --user --euid --uid --signal -s");
}
signals(patterns);
let whole_user = patterns.is_empty() && words.among("-u* -U* --user* --euid* --uid*");
let matches_all = "" in patterns || "." in patterns || ".*" in patterns || "^" in patterns;
if part.program == "killall5" || whole_user || matches_all { hazard("system"); }
