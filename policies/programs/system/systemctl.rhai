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
//> trusted  journalctl --since "$(date -d yesterday +%c)" _PID=1
//> does service nginx: systemctl start nginx
//> does service app: systemctl --user enable --now app
//> does signal nginx: systemctl stop nginx
//> does signal nginx: service nginx restart
if part.name == "journalctl" {
    let args = part.options(`-u|--unit= --user --user-unit= -n|--lines=? -S|--since=text -U|--until=text -p|--priority=
        -g|--grep= -o|--output= -b|--boot=? -NUM -k|--dmesg -r|--reverse -e|--pager-end -x|--catalog -q|--quiet
        -t|--identifier= -l|--full --no-pager --utc --disk-usage --list-boots --no-hostname --system -a|--all`);
    ignores(args.operands);
    if !args.understood && part.args.among("--vacuum-*") { hazard("destroy-data"); }
    return queries("systemd");
}
let args = part.options(`--user --system --no-pager --no-legend --plain -l|--full -a|--all -q|--quiet -t|--type=
    --state= --failed --reverse -n|--lines= --now --dry-run|--help`);
let verb = if part.name == "service" { args.rest.at(0) } else { args.first };
if part.name == "launchctl" && part.args == ["list"] { return; }
if part.name == "systemctl" && (verb == "" || verb.among("is-* list-* get-default status")) {
    if verb == "status" { queries("systemd"); }
    return ignores(args.rest);
}
let units = if part.name == "service" { [args.first] } else { args.rest };
let starts = verb.among("start *restart load bootstrap kickstart") || verb == "enable" && args.has("--now");
let stops = verb.among("stop kill reload *restart unload bootout") || verb.among("disable mask") && args.has("--now");
if starts && !args.has("--dry-run") { starts_service(units); }
if stops && !args.has("--dry-run") { signals(units); }
// A target stands for other units, or for shutting down.
if part.name != "systemctl" || !verb.among("start stop restart") || args.has("--dry-run") || units.among("*.target") {
    opaque("works on services in a way that is not followed");
}
let vital = args.operands.among("ssh sshd ssh*.service firewalld* ufw* nftables* NetworkManager* networking* auditd*");
if !args.has("--dry-run") && (verb.among("stop disable mask") && vital
    || verb.among("poweroff reboot soft-reboot halt kexec suspend hibernate rescue emergency isolate")) {
    hazard("system");
}
