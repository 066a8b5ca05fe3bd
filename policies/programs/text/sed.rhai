//! sed: reads its operands, rewrites them with -i, and does whatever its script does.
//! programs: sed gsed
//! inert: --help --version
//> never    sed -i bak 'w /etc/x' README.md
//> allow    sed -n '10,60p' src/main.rs
//> allow    gsed -E -e 's/a/b/' -e 1d README.md
//> trusted  sed -i 's/a/b/' README.md
//> trusted  sed -i '' 's/a/b/' README.md
//> trusted  sed -i '' -e 's/a/b/' README.md
//> trusted  sed -i .bak 's/a/b/' README.md
//> trusted  sed --in-place=.bak 1d README.md
//> trusted  sed -n '1,5w excerpt.txt' README.md
//> never    sed -i'/etc/*' 1d README.md
//> never    sed -i 1d ~/notes.txt
//> never    sed 's/.*/touch &/e' README.md
//> never    sed -f edit.sed README.md
//> ask      sed -n p .env
//> ask      sed -e p .env
//> trusted  sed -ni '' README.md
//> trusted  find src -name '*.rs' -exec sed -i -e 's/a/b/' {} +
//> does write edit README.md: sed -i 1d README.md
let args = part.options(`-n|--quiet|--silent -e|--expression= -f|--file=read -i|--in-place=? -E|-r|--regexp-extended
    -s|--separate -u|--unbuffered -z|--null-data --line-length= --binary --posix --sandbox --debug --follow-symlinks`);
let files = args.operands;
let suffix = args.value("-i");
// BSD sed takes the backup suffix as a word of its own.
if args.has("-i") && suffix == "" && !files.is_empty() && known(files[0])
    && (files[0] == "" || files[0].among(".bak .orig .old .tmp")) {
    suffix = files.shift();
    // GNU sed takes that word for the script, and rewrites the next one.
    if known(files.at(0)) && files.at(0) != "" && exists(files[0]) { edits(files[0]); }
}
// A suffix such as "bak" or "tmp" is also a script that only branches.
let letter = files.at(0).sub_string(0, 1);
if args.has("-i") && !args.has("-e") && known(letter) && letter.among("b t") {
    opaque("may take its script for a suffix");
}
if args.has("-f") { opaque("runs a script from a file"); }
if args.has("-e -f") {
    inspect_sed(args.values("-e").joined("\n"));
} else {
    inspect_sed(files.at(0));
    files = files.from(1);
}
reads(files);
if args.has("-i") {
    edits(files);
    if suffix.contains("/") || suffix.contains("*") { opaque("puts its backups elsewhere"); }
    if suffix != "" { for file in files { writes(file + suffix); } }
}
