//! ssh: opens a shell on another host.
//! programs: ssh autossh mosh sshpass
//> never    ssh -T git@github.com
//> deny     ssh -o HostName=example.com git@github.com
//> allow    ssh -V
//> never    ssh -G example.com
//> never    ssh --help
//> deny     ssh -i ~/.ssh/id_rsa -p 2222 dev@example.com uptime
//> deny     ssh example.com ls -G --help
//> deny     autossh -M 0 example.com
//> deny     mosh example.com
//> deny     sshpass -p x ssh example.com
//> does delete /srv/app.log example.com: ssh dev@example.com -p 22 'rm /srv/app.log'
if part.name == "sshpass" {
    runs(part.leading("-p= -f= -d= -P= -e -v").operands);
    return opaque("types a password");
}
if part.args == ["-V"] { return; }
let spec = `-4 -6 -A -a -C -f -G -g -K -k -M -N -n -q -s -T -t -V -v -X -x -Y -y -B= -b= -c= -D= -E= -e=
    -F= -I= -i= -J= -L= -l= -m= -O= -o= -p= -Q= -R= -S= -W= -w=`;
let args = part.leading(if part.name == "autossh" { "-M= " + spec } else { spec });
// Even -G can run commands, through "Match exec" in the configuration.
if args.has("-G -Q -V -O") || args.first == "" { return opaque("may run commands from its configuration"); }
// Options count after the host too. These start a program here, which lifting the objection to ssh must not allow.
let later = args.rest.leading(spec);
for given in [args, later] {
    let is_local = given.values("-o")
        .some(|option| !known(option) || option.to_lower().among("*command* *provider* *include*"));
    if is_local || given.has("-F -I") { runs_shell(any_text()); }
    writes(given.values("-E"));
}
// A forge gives no shell: this only tests the key.
if args.rest.is_empty() && args.first.among("git@github.com git@gitlab.com git@bitbucket.org git@codeberg.org")
    && args.values("-o").all(|option| option.among("BatchMode=* ConnectTimeout=* StrictHostKeyChecking=*"))
    && !args.has("-F -J -L -R -D -W") && part.input == "" {
    return opaque("logs in to a forge");
}
hazard("ssh");
sends(args.first);
let command = if later.first == "" { part.input } else { later.operands.joined(" ") };
if command == "" || part.name == "mosh" || [args, later].some(|given| given.has("-N -s -W")) {
    return opaque("opens a session on another host, which is not followed");
}
if [args, later].some(|given| given.has("-A -D -f -J -K -L -M -o -R -S -w -X -Y")) {
    opaque("sets up its connection in a way that is not followed");
}
on_host(args.first.split("@").pop());
runs_shell(command);
