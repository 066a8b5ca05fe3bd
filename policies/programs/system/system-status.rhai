//! Programs that print the machine's state, but have options or operands that do more.
//! programs: hostname arch sysctl ss netstat top w who users tput clear sync
//! inert: --help --version
//> allow    hostname -s; arch; w; who -b; users; tput cols; clear; sync
//> allow    sysctl -n hw.ncpu
//> allow    ss -tlnp 'sport = :3000'
//> allow    netstat -anv -p tcp
//> allow    top -bn1 -o %MEM; top -l 1 -n 5 -stats pid,cpu
//> never    hostname other
//> never    arch -x86_64 ./x
//> never    sysctl vm.swappiness=1
//> never    sysctl -p
//> never    ss -K dport = :22
//> never    ss -D out.bin
//> never    ss dst example.com
//> never    who .env
//> allow    ss -tn state established '( dport = :22 or sport = :22 )'
//> never    ss -t example.com
let args = part.options(switch part.program {
    "hostname" => "-s|--short -f|--fqdn|--long -d|--domain -i|--ip-address -I|--all-ip-addresses",
    "sysctl" => "-a|--all -b -e -h -N|--names -n|--values",
    "ss" => `-n|--numeric -a|--all -l|--listening -o -e -m -p|--processes -i -s|--summary -4 -6 -t|--tcp -u|--udp -w
        -x|--unix -H|--no-header -O`,
    "netstat" => `-a|--all -n|--numeric -l|--listening -t|--tcp -u|--udp -p|--programs -r|--route -i -s -v -W -e -o -x
        -b -4 -6 -f=`,
    "top" => "-b -c -H -i -1 -n= -d= -p= -u= -U= -o= -w=? -l= -s= -pid= -stats=",
    "w" | "who" => "-a -b -h -H -q -r -s -u",
    _ => "",
});
let changes = switch part.program {
    "netstat" | "tput" | "w" => false,
    "sysctl" => args.operands.among("*=*"),
    // Any other word in a filter is a host name, for which it asks a name server.
    "ss" => !known(args.operands.joined("")) || args.operands.joined(" ").split().some(|word| word != "" && !word.among(
        ":* sport dport = == != eq ne ge le gt lt and or not ( ) state all connected established listening *-wait")),
    _ => !args.operands.is_empty(),
};
if part.program == "sysctl" && part.args.len() == 2 && args.has("-n") && args.first.among("hw.*cpu") {
    prints(any_token());
}
if changes { opaque("may do more than print the machine's state"); } else { ignores(args.operands); }
