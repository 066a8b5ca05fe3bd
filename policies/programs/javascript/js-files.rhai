//! js-files: packages that copy files, or stand in for the shell's commands. Both expand globs themselves.
//! programs: shx cpy cpy-cli
//! inert: --version --help
//> trusted  shx mkdir -p dist && shx cp README.md dist && shx rm -rf 'dist/*'
//> trusted  shx cp -r 'src/*.css' dist
//> ask      shx rm -rf src
//> never    shx cat '.en*'
//> trusted  cpy 'src/**/*.png' '!src/a.png' dist --flat
//> never    cpy README.md ../other
//> never    cpy README.md dist --rename=../../x
//> ask      cpy .env dist
fn is_glob(word) { !is_placeholder(word) && (word.contains("*") || word.among("*?* *[* *{* *(*")) }

let words = part.args;
if part.name == "shx" {
    words = part.leading("--silent --verbose").operands;
    if !words.some(|word| is_glob(word)) { return runs(words); }
    if words[0] == "rm" { return delegate("rimraf", words.from(1)); }
    if words[0] != "cp" { opaque("may expand a glob itself"); return runs(words); }
    words = words.from(1);
}
let args = words.options(if part.name == "shx" { "-r|-R -f -n -u" } else {
    "--no-overwrite --cwd= --rename= --dot --flat --concurrency="
});
if args.has("--cwd") { chdir(args.value("--cwd")); }
if args.value("--rename").among("*/* *..*") { opaque("renames files to another folder"); }
let sources = args.operands;
if sources.len() < 2 { return opaque("is not given both a source and a destination"); }
let destination = sources.pop();
if is_glob(destination) { opaque("may expand a glob in its destination"); }
writes_tree(destination);
ignores(sources);
for path in sources {
    if is_placeholder(path) { reads_tree(path); continue; }
    if part.name != "shx" && path.starts_with("!") && !path.contains("(") { continue; }
    let steps = path.split("/");
    let first = steps.index_of(|step| is_glob(step));
    // The copy may keep the source's path.
    if path.among("*..* *{*/* *[* *\\*") || steps[-1].contains("{") && !steps[-1].starts_with("*") {
        opaque("is given a pattern that could name any file");
    }
    if first < 0 { reads_tree(path); continue; }
    let folder = if first == 0 { "." } else { steps.extract(0, first).joined("/") + "/" };
    if steps[-1].among("*.*") && !steps[-1].among("*?* *{* *(*") { reads_tree(folder, #{ only: [steps[-1]] }); }
    else { reads_tree(folder); }
}
