//! cp, mv, install: copy or move their sources to the destination.
//! programs: cp mv install gcp gmv
//! inert: --help --version
//> trusted  cp README.md README.md.bak
//> trusted  gcp -a src /tmp/backup
//> trusted  cp -t docs README.md Cargo.toml
//> trusted  install -m 755 target/debug/app /tmp/app
//> trusted  install -d /tmp/a /tmp/b
//> trusted  gmv /tmp/a.txt docs/
//> pass     mv src source
//> never    cp README.md ~
//> never    cp -r . /tmp/backup
//> never    cp -s /tmp/a b
//> never    install --strip-program=./x -s a /tmp/b
//> ask      cp .env /tmp/x
//> ask      cp /tmp/id_rsa ~/.ssh
//> ask      mv ~/.ssh/id_rsa /tmp/x
//> deny     mv .git /tmp/x
//> deny     mv ~ /tmp/x
//> deny     mv ../project /tmp/x
//> deny     install -m 777 README.md /tmp/x
//> does move README.md docs/README.md: mv README.md docs
//> does new_folder out: install -d out
let moving = part.program.ends_with("mv");
let installing = part.program == "install";
let args = part.options("-v|--verbose -t|--target-directory= -T|--no-target-directory -b --backup=? " + if installing {
    "-c -C|--compare -d|--directory -D -m|--mode= -p|--preserve-timestamps -s|--strip"
} else {
    `-r|-R|--recursive -a|--archive -f|--force -i|--interactive -n|--no-clobber -u --update=? -p --preserve=? -c -d -H
    --no-preserve= -L|--dereference -P|--no-dereference --reflink=? --sparse= --remove-destination -x|--one-file-system
    -X --strip-trailing-slashes`
});
if installing && args.has("-m") { delegate("chmod:mode", args.values("-m")); }
let sources = args.operands;
if sources.is_empty() || (installing && args.has("-d")) {
    makes_folder(sources);
    if args.has("-m") { changes_mode(sources); }
    return;
}
let target = if args.has("-t") { args.value("-t") } else { sources.pop() };
if sources.is_empty() { opaque("has no separate destination"); }
let into = !args.has("-T") && (args.has("-t") || sources.len() > 1 || target.ends_with("/") || is_dir(target));

for source in sources {
    let tree = (moving || (!installing && args.has("-r -a"))) && (is_dir(source) || !exists(source));
    // BSD cp -r follows links, unlike its -R, and the two spellings are not told apart here.
    if tree { reads_tree(source, #{ links: !moving && args.has("-r -L") }); } else { reads(source); }
    let name = base_name(source);
    // Renaming a folder loses nothing, but a repository or a home that is moved away is as good as gone.
    if moving && (known(name) && name == ".git" || exists(source + "/.git/HEAD") || exists(source + "/.ssh")) {
        deletes_tree(source);
    }

    let places = [];
    if !into { places.push(target); }
    // An earlier command of the same call may make the target a folder.
    if into || (!exists(target) && !args.has("-T")) {
        if known(name) && !name.among(". ..") {
            places.push(target + "/" + name);
        } else {
            writes_tree(target);
            if into && moving { places.push(target); }
        }
    }
    // BSD cp copies the contents of "folder/" rather than the folder.
    if tree && into && !moving && known(name) && source.ends_with("/") { places.push(target); }
    for place in places {
        if moving { moves(source, place); } else if tree { writes_tree(place); } else { writes(place); }
    }
}
