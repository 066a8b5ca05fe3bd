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
let words = part.args;
if words.at(0) == "-0" && part.program.among("kill pkill") {
    words.from(1).options(if part.program == "pkill" { "-f -x" } else { "" });
    return;
}
opaque("signals processes");
if part.program == "kill" {
    // The first word may be the signal; after it, -1 stands for every process and 1 is init.
    let targets = words.from(if words.at(0).among("-s -n") { 2 } else if words.at(0).starts_with("-") { 1 } else { 0 });
    if targets.among("-1 1") && words.at(0) != "-l" { hazard("system"); }
    return;
}
let patterns = [];
let is_value = false;
for word in words {
    if !is_value && !word.starts_with("-") { patterns.push(word); }
    is_value = word.among("-u -U --user --euid --uid --signal -s");
}
let whole_user = patterns.is_empty() && words.among("-u* -U* --user* --euid* --uid*");
let matches_all = "" in patterns || "." in patterns || ".*" in patterns || "^" in patterns;
if part.program == "killall5" || whole_user || matches_all { hazard("system"); }
