//! systemctl: service managers. State is a harmless fact, logs are a query, and definitions may hold secrets.
//! programs: systemctl journalctl launchctl service
//! inert: --help --version
//> allow    systemctl --user is-active app
//> trusted  systemctl status nginx --no-pager -l
//> never    systemctl -H example.com status
//> never    systemctl show-environment
//> never    systemctl restart nginx
//> never    systemctl --dry-run poweroff
//> ask      systemctl reboot
//> ask      systemctl disable --now firewalld
//> trusted  journalctl -u app -n 50 --no-pager --since '1 hour ago'
//> never    journalctl -f
//> ask      journalctl --vacuum-time=1s
//> allow    launchctl list
//> never    launchctl print system
//> ask      launchctl reboot system
//> never    service nginx restart
//> ask      service sshd stop
if part.name == "journalctl" {
    part.options(`-u|--unit= --user --user-unit= -n|--lines=? -S|--since= -U|--until= -p|--priority= -t|--identifier=
        -g|--grep= -o|--output= -b|--boot=? -NUM -k|--dmesg -r|--reverse -e|--pager-end -x|--catalog -q|--quiet
        -l|--full --no-pager --utc --disk-usage --list-boots --no-hostname --system -a|--all`);
    if part.args.among("--vacuum-*") { hazard("destroy-data"); }
    return queries("systemd");
}
let args = part.options(`--user --system --no-pager --no-legend --plain -l|--full -a|--all -q|--quiet -t|--type=
    --state= --failed --reverse -n|--lines= --dry-run|--help`);
let verb = if part.name == "service" { args.rest.at(0) } else { args.first };
if part.name == "launchctl" && part.args == ["list"] { return; }
if part.name == "systemctl" {
    if verb == "" || verb.among("is-* list-* get-default") { return; }
    if verb == "status" { return queries("systemd"); }
}
opaque("changes services or shows their environment");
let vital = args.operands.among("ssh sshd ssh*.service firewalld* ufw* nftables* NetworkManager* networking* auditd*");
if !args.has("--dry-run") && (verb.among("stop disable mask") && vital
    || verb.among("poweroff reboot soft-reboot halt kexec suspend hibernate rescue emergency isolate")) {
    hazard("system");
}
