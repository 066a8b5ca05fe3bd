//! tar: lists, unpacks or creates an archive.
//! programs: tar gtar bsdtar
//! inert: --help --version
//> allow    tar -tzf a.tgz
//> allow    gtar tvf a.tar
//> allow    tar -xOf a.tgz package/package.json
//> trusted  bsdtar xzf a.tgz -C /tmp/out --strip-components=1
//> trusted  tar czf /tmp/src.tgz src
//> trusted  tar -czf /tmp/src.tgz -C src .
//> never    tar czf /tmp/all.tgz .
//> never    tar czf /tmp/all.tgz . -C src main.rs
//> never    tar -xPf a.tar -C /tmp/out
//> never    tar -tf example.com:a.tar
//> never    tar -tf a.tar -I ./x
//> never    tar tIf ./x a.tar
//> never    tar -xf a.tar -C /tmp/out --to-command=./x
//> ask      tar cf /tmp/a.tar .env
//> ask      tar cf /tmp/a.tar --remove-files src
//> never    tar xf a.tar .git/hooks/x -C /tmp/out
//> trusted  tar xf a.tar -C /tmp/out src/main.rs
//> trusted  tar xzf a.tgz -C /tmp/out --strip 1
//> never    tar cf - '\056env'
//> ask      tar -xOf a.tar .env
//> allow    tar tf a.tar src/main.rs
//> allow    find docs -name '*.tar' -exec tar tf {} \;
//> does write edit README.md: tar rf README.md src
// A name that is wholly unknown is judged as a path.
fn spelled(names) { names.filter(|name| !is_placeholder(name)) }

let words = part.args;
// In the old style the first word is a cluster whose values follow it, in order.
if !words.is_empty() && !words[0].starts_with("-") {
    let later = words.from(1);
    words = [];
    for letter in part.args[0] {
        words.push("-" + letter);
        if letter in "fCXb" && !later.is_empty() { words.push(later.shift()); }
    }
    words += later;
    ignores(part.args[0]);
}
let args = words.options(`-c|--create -r|--append -u|--update -t|--list -x|--extract|--get -f|--file= -C|--directory=
    -O|--to-stdout -v|--verbose -z|--gzip|--gunzip -j|--bzip2 -J|--xz --zstd --lzma -a|--auto-compress -h|--dereference
    -k|--keep-old-files --skip-old-files --overwrite -m|--touch -o -p|--preserve-permissions --no-same-owner -b=
    --no-same-permissions --numeric-owner --owner= --group= --mtime= --sort= --format= --strip-components|--strip=
    --exclude= --lzip --lzop --utc --quoting-style= --no-acls --disable-copyfile --exclude-backups --exclude-caches
    -X|--exclude-from=read --exclude-vcs --exclude-vcs-ignores --wildcards --no-xattrs --no-mac-metadata --totals
    --no-recursion --one-file-system --ignore-failed-read --warning= --full-time --remove-files`);
let archives = args.values("-f");
if spelled(archives).among("*:*") { opaque("opens an archive on another host"); }
if spelled(args.operands + args.values("-C")).among("*\\*") { opaque("decodes escapes in names"); }
if args.values("-C").len() > 1 { opaque("changes folder more than once"); }
let folder = if args.has("-C") { args.value("-C") } else { "." };

// -C applies only to the operands after it, except in BSD tar's reading, so earlier ones count both ways.
let early = [];
for word in words {
    if !args.has("-C") || word.among("-C* --directory*") { break; }
    if (known(word) || !known(args.operands.joined(""))) && word in args.operands { early.push(word); }
}
if args.has("-c -r -u") {
    archives.retain(|name| name != "-");
    if args.has("-c") { writes(archives); } else { edits(archives); }
    if args.operands.among("@*") { opaque("copies from another archive"); }
    let paths = early;
    for path in args.operands { paths.push(if path.starts_with("/") { path } else { folder + "/" + path }); }
    reads_tree(paths, #{ links: args.has("-h") });
    if args.has("--remove-files") { deletes_tree(paths); }
} else {
    reads(archives);
    if args.has("-O") { for member in args.operands { reads("./" + member); } } else { ignores(args.operands); }
    if args.has("-x") && !args.has("-O") { writes_tree(if early.is_empty() { [folder] } else { [folder, "."] }); }
}
