//! ansible: a syntax check is a local task; the vault holds secrets; the rest acts on other hosts.
//! programs: ansible ansible-playbook ansible-vault
//> trusted  ansible-playbook --syntax-check -i hosts.ini site.yml
//> trusted  ansible-playbook --list-tasks site.yml
//> never    ansible-playbook site.yml
//> never    ansible all -m ping
//> never    ansible-vault encrypt vars.yml
//> ask      ansible-vault view vars.yml
//> does deploy hosts.ini: ansible-playbook -i hosts.ini site.yml
let args = part.options("--syntax-check|--list-tasks|--list-tags -i|--inventory=load -v -h|--help");
if part.name == "ansible-playbook" && args.has("--syntax-check") {
    loads(args.operands);
    return task("lint");
}
if part.name == "ansible-vault" && args.first.among("view decrypt") && !args.has("-h") { hazard("reveal-secret"); }
if part.name == "ansible-playbook" && !args.has("-h") { deploys(args.values("-i")); }
opaque("is only partly understood");
