//! patch: changes the file it is given, or else whichever files the patch names.
//! inert: --help --version -v
//> allow    patch --dry-run README.md fix.patch
//> allow    patch --dry-run -d src -p1 -i ../fix.patch
//> never    patch --dry-run -p1 -i fix.patch
//> never    patch -p1 < fix.patch
//> never    patch -e README.md fix.ed
//> never    patch -d ~ notes.txt fix.patch
//> file fix.patch 1c1⏎< a⏎---⏎> b⏎
//> trusted  patch README.md fix.patch
//> file fix.patch diff --git a/a b/.git/config⏎copy from a⏎copy to .git/config⏎
//> never    patch README.md fix.patch
let args = part.options(`-p|--strip= -F|--fuzz= -l|--ignore-whitespace -u|--unified -N|--forward -R|--reverse -t|--batch
    -f|--force -s|--quiet|--silent --verbose --dry-run|--check -i|--input= -o|--output= -d|--directory= --binary
    -b|--backup --no-backup-if-mismatch -E|--remove-empty-files --merge=?`);
for folder in args.values("-d") { chdir(folder); }
reads(args.operands + args.values("-i"));
writes(args.values("-o"));
if args.has("--dry-run") {
    if args.operands.is_empty() { reads_tree("."); }
} else if args.operands.is_empty() {
    opaque("changes the files that the patch names");
} else {
    edits(args.first);
    // Git's headers send the result to another name, whichever file is given.
    let file = if args.has("-i") { args.value("-i") } else { args.rest.at(0) };
    let text = if file == "" { part.input } else { text_file(file) };
    if text == () || !known(text) || text.contains("rename to") || text.contains("copy to")
        || text.contains("mode 120") {
        opaque("may write a file that the patch names");
    }
}
