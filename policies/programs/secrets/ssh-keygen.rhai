//! ssh-keygen: fingerprints are harmless; making a key can overwrite one.
//! programs: ssh-keygen ssh-add
//> allow    ssh-add -l
//> never    ssh-add ~/.ssh/id_rsa
//> never    ssh-add -D
//> allow    ssh-keygen -lf deploy.pub
//> never    ssh-keygen -y -f ~/.ssh/id_rsa
//> never    ssh-keygen -t ed25519 -N '' -f /tmp/test-key
//> ask      ssh-keygen -t rsa -N '' -f ~/.ssh/id_rsa
if part.name == "ssh-add" {
    let args = part.options("-l -L -E=");
    if !args.has("-l -L") || args.first != "" { opaque("does more than list the agent's keys"); }
    return;
}
let args = part.options("-l -v -E= -f= -y|-e -F|-R|-Y= -t= -b= -C= -N= -q");
if args.has("-l") && args.has("-f") && !args.has("-y -F -t -N") { return lists(args.values("-f")); }
if !args.has("-l -y -F") { for file in args.values("-f") { if exists(file) { writes(file); } } }
opaque("does more than show a key file's fingerprint");
