//! ssh: opens a shell on another host.
//! programs: ssh autossh mosh sshpass
//> allow    ssh -V
//> never    ssh -G example.com
//> never    ssh --help
//> deny     ssh -i ~/.ssh/id_rsa -p 2222 dev@example.com uptime
//> deny     ssh example.com ls -G --help
//> deny     autossh -M 0 example.com
//> deny     mosh example.com
//> deny     sshpass -p x ssh example.com
if part.name == "sshpass" {
    runs(part.leading("-p= -f= -d= -P= -e -v").operands);
    return opaque("types a password");
}
if part.args == ["-V"] { return; }
let args = part.leading(`-4 -6 -A -a -C -f -G -g -K -k -M -N -n -q -s -T -t -V -v -X -x -Y -y -B= -b= -c= -D= -E= -e=
    -F= -I= -i= -J= -L= -l= -m= -O= -o= -p= -Q= -R= -S= -W= -w=`);
// Even -G can run commands, through "Match exec" in the configuration.
if args.has("-G -Q -V -O") || args.first == "" { return opaque("consults its configuration"); }
hazard("ssh");
sends(args.first);
opaque("runs commands on another host");
