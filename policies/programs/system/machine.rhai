//! Programs that print facts about the machine, and have no option that does more.
//! programs: uname whoami id groups nproc uptime free sw_vers tty logname getconf vm_stat vmstat lscpu lsb_release
//! programs: which whereis locale df
//> allow    uname -a; whoami; id -u; groups; nproc; uptime; free -h; sw_vers -productVersion; tty; logname
//> allow    getconf PAGESIZE; vm_stat; vmstat 1 2; lscpu; lsb_release -a; locale -a; df -h /
//> allow    which -a node cargo; whereis ls
//> allow    head -n "$(nproc)" README.md
//> never    uptime .env
//> never    whereis -B ~ -f notes
//> allow    head -n "$(getconf _NPROCESSORS_ONLN)" README.md
//> allow    id "$(whoami)"; which "$(cat README.md)"
switch part.program {
    // These three can be pointed at a file or folder.
    "uptime" => if !part.options("-p|--pretty -s|--since").operands.is_empty() { opaque("reads a login record"); },
    "whereis" => ignores(part.options("-b -m -s").operands),
    "lscpu" => ignores(part.options("-a -b -c -e|--extended=? -p|--parse=? -J|--json -C|--caches=?").operands),
    _ => ignores(part.args),
}
let whole = ([part.program] + part.args).joined(" ");
if known(whole) && whole in ["nproc", "getconf _NPROCESSORS_ONLN", "id -u", "id -g"] { prints(any_token()); }
