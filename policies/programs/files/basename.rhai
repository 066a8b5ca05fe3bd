//! basename, dirname: print a piece of a path without looking at the file.
//! programs: basename dirname
//> allow    basename ~/.ssh/id_rsa
//> allow    cat "src/$(basename /a/main.c .c).rs"
//> allow    ls "$(dirname src/main.rs)"
//> ask      cat "$(basename /a/.env)"
ignores(part.args);
let path = part.args.at(0);
if !known(part.args.joined("")) || path == "" || part.args.among("-*") || path.among("*/ */. */.. . ..") { return; }
let pieces = path.split("/");
let name = pieces.pop();
if part.program == "dirname" {
    let folder = if pieces.is_empty() { "." } else if pieces == [""] { "/" } else { pieces.joined("/") };
    if part.args.len() == 1 { prints(folder); }
} else if part.args.len() <= 2 {
    let suffix = part.args.at(1);
    if name != suffix && name.ends_with(suffix) { name.truncate(name.len() - suffix.len()); }
    prints(name);
}
