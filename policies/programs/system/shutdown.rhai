//! shutdown: programs that stop the machine, or remove its users or firewall rules.
//! programs: shutdown reboot halt poweroff init telinit userdel deluser groupdel passwd chpasswd
//! programs: iptables ip6tables nft ufw pfctl
//> ask      shutdown -h now
//> never    shutdown -c
//> never    reboot --help
//> ask      reboot
//> ask      halt
//> ask      poweroff
//> ask      init 0
//> ask      telinit 6
//> ask      userdel -r dev
//> ask      deluser dev
//> ask      groupdel staff
//> never    passwd -S dev
//> ask      passwd -d root
//> ask      echo root:x | chpasswd
//> never    iptables -L -n
//> ask      iptables -t nat -F
//> ask      ip6tables -P INPUT DROP
//> ask      nft flush ruleset
//> never    ufw status
//> ask      ufw --force reset
//> ask      pfctl -d
opaque("is an administrator's tool whose arguments are not followed");
let words = part.args;
if words.among("--help --version --dry-run") { return; }
let drastic = switch part.name {
    "shutdown" => !words.among("-c -k --show"),
    "init" | "telinit" => words.among("0 1 6"),
    "passwd" => !words.among("-S --status"),
    "iptables" | "ip6tables" => words.among("-F --flush -X --delete-chain -D --delete -P --policy"),
    "nft" => words.joined(" ").terms().among("flush delete destroy"),
    "ufw" => words.among("disable reset delete"),
    "pfctl" => words.among("-d -F*"),
    _ => true,
};
if drastic { hazard("system"); }
