//! sudo and its kin: run a command as another user.
//! programs: sudo doas su pkexec run0 sudoedit runuser gosu
//! inert: --help --version -V
//> deny     sudo -u postgres psql
//> deny     doas ls
//> deny     su -c ls root
//> deny     pkexec ls
hazard("sudo");
if part.name.among("su runuser") {
    opaque("starts a shell or a command in a way that is not followed");
    for text in part.options("-c|--command= -s|--shell= -u|--user= -g=").values("-c") { runs_shell(text); }
    return;
}
let args = part.leading(`-u|--user= -g|--group= -n|--non-interactive -H|--set-home -k -D|--chdir=
    -p|--prompt= -C= -h=`);
let words = if part.name == "gosu" { args.rest } else { args.operands };
if part.name == "gosu" { ignores(args.first); }
let assignments = [];
while words.at(0).contains("=") { assignments.push(words.shift()); }
if args.has("-D") { chdir(args.value("-D")); }
if words.is_empty() || part.name == "sudoedit" { return opaque("runs no command that can be judged"); }
runs(words, assignments);
