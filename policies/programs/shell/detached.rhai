//! Programs that run a command detached, repeatedly, traced or elsewhere, which is more than its own effects.
//! programs: nohup setsid watch flock chroot unshare nsenter taskset chrt strace ltrace unbuffer busybox hyperfine
//! programs: parallel xvfb-run
//! inert: --help --version
//> never    nohup ls
//> never    setsid -f ls
//> never    watch -n 1 ls
//> deny     watch -n 1 'rm -rf ~'
//> deny     nohup git push --force &
//> deny     flock -n /tmp/lock rm -rf ~
//> deny     flock /tmp/lock -c 'rm -rf ~'
//> deny     strace -f -o /tmp/trace rm -rf ~
//> deny     busybox rm -rf /usr
//> deny     taskset -c 0 git push -f
//> ask      hyperfine --runs 3 'git reset --hard'
//> ask      parallel -j4 rm -r ::: src docs
//> does service node: nohup node server.js
opaque("runs a command in a way that is not followed");
let args = part.leading(switch part.name {
    "watch" => "-n|--interval= -x|--exec",
    "flock" => "-w|--timeout= -E=",
    "strace" | "ltrace" => "-o= -e= -s= -p= -P= -E= -u=",
    "hyperfine" => "-w|--warmup= -r|--runs= -m= -M= -p|--prepare= -c|--cleanup= -s|--setup= -n= --export-json=",
    "parallel" => "-j|--jobs= -n= -N= -I= -a=",
    "xvfb-run" => "-s= -n= -e= -f=",
    "nsenter" => "-t|--target=",
    _ => "",
});
let words = if part.name.among("flock chroot taskset chrt") { args.rest } else { args.operands };
if part.name.among("nohup setsid watch") { starts_service(words.at(0)); }
if part.name == "hyperfine" {
    for text in words + args.values("-p -c -s") { runs_shell(text); }
} else if part.name == "parallel" {
    runs_shell(words.filter(|word| word != ":::").joined(" "));
} else if part.name == "watch" && !args.has("-x") {
    runs_shell(words.joined(" "));
} else if words.at(0).among("-c --command") {
    runs_shell(words.at(1));
} else {
    runs(words);
}
