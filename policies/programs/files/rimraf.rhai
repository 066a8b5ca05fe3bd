//! rimraf: removes files and folders with their contents, as del-cli does. Both expand globs themselves.
//! programs: rimraf del del-cli
//! inert: --version --help
//> trusted  rimraf target
//> trusted  rimraf ./dist/*; rimraf --glob 'dist/**/*.{js,map}' '*.tsbuildinfo'
//> trusted  del-cli dist '!dist/keep'
//> ask      rimraf src
//> ask      del 'src/**'
//> never    rimraf --glob 'target/{..,debug}'
//> ask      rimraf --glob 'target/*/../../src'
//> deny     rimraf ~
let args = part.options(if part.name == "rimraf" { "-g|--glob -G|--no-glob -v|--verbose -r -f --preserve-root" } else {
    "-f|--force -d|--dry-run"
});
ignores(args.operands);
for path in args.operands {
    if is_placeholder(path) { deletes_tree(path); continue; }
    if part.name != "rimraf" && path.starts_with("!") && !path.contains("(") { continue; }
    let steps = path.split("/");
    let first = steps.index_of(|step| step.contains("*") || step.among("*?* *[* *{* *(* *\\*"));
    if first < 0 { deletes_tree(path); continue; }
    // Braces, classes and escapes can spell "..", unless they follow a star in the last step.
    let last = steps[-1];
    if steps.from(first).among("*..*") || steps.extract(0, steps.len() - 1).among("*[* *{* *(* *\\*")
        || last.among("*[* *{* *(* *\\*") && !last.starts_with("*") {
        opaque("expands a glob that could name any file");
        deletes_tree(path);
        continue;
    }
    let folder = if first == 0 { "." } else { steps.extract(0, first).joined("/") + "/" };
    if last == "" || last == "*" || last == "**" || last.among("*?* *[* *{* *(* *\\*") { deletes_tree(folder); }
    else { deletes_tree(folder, #{ only: [last] }); }
}
