//! shred, srm, trash: destroy their operands, or move them to the desktop's bin.
//! programs: shred srm trash trash-put
//! inert: --help --version
//> trusted  shred -u -n 3 /tmp/scratch.txt
//> never    trash src
//> never    trash-put README.md
//> ask      shred -u ~/.ssh/id_rsa
//> deny     shred /dev/sda
//> deny     srm -r ~
let args = part.options(`-f|--force -n|--iterations= --size= -s -u --remove=? -v|--verbose -x|--exact -z|--zero
    -r|-R|--recursive -F`);
if part.program.starts_with("trash") { opaque("moves files to the bin"); }
for path in args.operands {
    if known(path.sub_string(0, 1)) && path.starts_with("/dev/") && !path.starts_with("/dev/shm/") { hazard("disk"); }
    // It overwrites through a link.
    if part.program == "shred" { writes(path); }
    if part.program == "srm" && args.has("-r") { deletes_tree(path); } else { deletes(path); }
}
