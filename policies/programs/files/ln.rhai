//! ln: creates a link, which then gives read and write access to its target under another name.
//! programs: ln link
//! inert: --help --version
//> trusted  ln -s README.md INDEX.md
//> trusted  ln -sf guide.md docs/index.md
//> trusted  ln -s /home/dev/project/README.md docs
//> trusted  link README.md docs/index.md
//> never    ln -s ../notes.txt notes
//> never    ln -sfn ../notes.txt docs
//> never    ln -s /home/dev/project/README.md ~/readme
//> ask      ln -s ../.env docs/x
//> ask      ln ~/.ssh/id_rsa key
//> never    ln -s ../src target/x && rm -rf target/x/
//> never    ln -s ../README.md docs/x; mv docs/x x; cat x
//> never    ln -sr README.md docs/x
let args = part.options(`-s|--symbolic -f|--force -n|-h|--no-dereference -i|--interactive -L|--logical -P|--physical
    -r|--relative -t|--target-directory= -T|--no-target-directory -v|--verbose`);
let targets = args.operands;
let place = if args.has("-t") { args.value("-t") } else if targets.len() > 1 { targets.pop() } else { "." };
let into = !args.has("-T") && (args.has("-t") || targets.len() > 1 || place.ends_with("/") || is_dir(place));

// With -n a link to a folder is replaced while a real folder is entered, so both are reported.
let folders = if into { [place] } else { [] };
if !into || args.has("-n") {
    writes(place);
    folders.push(dir_name(place));
}
for target in targets {
    if into { writes(place + "/" + base_name(target)); }
    for folder in folders {
        let from_link = args.has("-s") && !args.has("-r") && !target.starts_with("/");
        let path = if from_link { folder + "/" + target } else { target };
        // Later commands are judged without the link: they could delete through it, or move it to another depth.
        if args.has("-s") && (args.has("-r") || target.contains("..") || is_dir(path) || !exists(path)) {
            opaque("makes a link that can lead to more than one file");
        }
        reads_tree(path);
        if is_dir(path) { writes_tree(path); } else { writes(path); }
    }
}
