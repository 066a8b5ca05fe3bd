//! Programs that run the rest of their words with a limit, a priority or a stopwatch.
//! programs: timeout gtimeout time gtime nice ionice stdbuf gstdbuf caffeinate
//! inert: --help --version
//> allow    timeout -k 5 30s git status
//> allow    gtimeout 5 nice -n 10 wc -l README.md
//> allow    /usr/bin/time -p ionice -c3 ls
//> allow    stdbuf -oL caffeinate -i cat README.md
//> trusted  /usr/bin/time -o /tmp/took ls
//> never    timeout 30 ./scripts/migrate.sh
//> never    ionice -c3 -p 1
//> deny     timeout --signal=KILL 9 rm -rf ~
let args = part.leading(switch part.name {
    "timeout" | "gtimeout" => "-k|--kill-after= -s|--signal= --foreground --preserve-status -v|--verbose",
    "time" | "gtime" => "-p|--portability -v|--verbose -l -h -q|--quiet -f|--format= -o|--output=write -a|--append",
    "nice" => "-n|--adjustment= -NUM",
    "ionice" => "-c|--class= -n|--classdata= -t|--ignore",
    "caffeinate" => "-d -i -m -s -u -t=",
    _ => "-i|--input= -o|--output= -e|--error=",
});
let words = args.operands;
if part.name.ends_with("timeout") && !words.is_empty() { ignores(words.shift()); }
runs(words);
prints_child();
