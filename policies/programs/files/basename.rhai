//! basename, dirname: print a piece of a path without looking at the file.
//! programs: basename dirname
//> allow    basename ~/.ssh/id_rsa
//> allow    cat "src/$(basename /a/main.c .c).rs"
//> allow    ls "$(dirname src/main.rs)"
//> ask      cat "$(basename /a/.env)"
//> allow    ls "$(dirname -- src/main.rs)"
ignores(part.args);
let words = if known(part.args.at(0)) && part.args.at(0) == "--" { part.args.from(1) } else { part.args };
let path = words.at(0);
if !known(words.joined("")) || path == "" || words.among("-*") || path.among("*/ */. */.. . ..") { return; }
let pieces = path.split("/");
let name = pieces.pop();
if part.program == "dirname" {
    let folder = if pieces.is_empty() { "." } else if pieces == [""] { "/" } else { pieces.joined("/") };
    if words.len() == 1 { prints(folder); }
} else if words.len() <= 2 {
    let suffix = words.at(1);
    if name != suffix && name.ends_with(suffix) { name.truncate(name.len() - suffix.len()); }
    prints(name);
}
