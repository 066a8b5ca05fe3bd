//! git rm and mv: remove or move tracked files.
//! programs: git:rm git:mv
//> trusted  git rm -r --cached .env target
//> allow    git rm -rfn src
//> trusted  git rm src/lib.rs
//> trusted  git rm -r docs
//> never    git rm -r .
//> ask      git rm -rf src
//> trusted  git mv README.md docs
//> trusted  git mv docs manual
//> never    git mv -f README.md docs/guide.md
//> ask      git mv .env notes.txt
//> never    git rm '.clau*'
//> never    git rm -r :/
//> trusted  mkdir manual && git mv README.md docs/guide.md manual
//> never    git mv src build && rm -rf build
//> never    git mv $(git ls-files) docs
//> does move README.md docs/README.md: git mv README.md docs
let args = part.options("-n|--dry-run -f|--force --sparse -h|--help "
    + if part.name == "git:rm" { "-r -q|--quiet --cached --ignore-unmatch" } else { "-k -v|--verbose" });
if args.has("-n -h") { ignores(args.operands); return inspects_repo(); }
changes_repo();
if part.name == "git:rm" {
    if args.has("--cached") { return ignores(args.operands); }
    // Unless forced, it refuses to remove a file with uncommitted changes.
    if args.has("-f") { hazard("discard-work"); }
    if args.has("-f") { deletes(args.operands); } else { writes(args.operands); }
    for path in args.operands {
        if is_dir(path) { writes_tree(path); }
        if path.contains("*") || path.among(":* *?* *[* *\\*") { opaque("expands a pattern itself"); }
    }
} else if !args.operands.is_empty() {
    if args.has("-f") { opaque("can overwrite a file"); }
    let sources = args.operands;
    let target = sources.pop();
    let into = sources.len() > 1 || is_dir(target) || known(target) && target.ends_with("/");
    for source in sources {
        // A move of any path below the project would count as a move of all of it.
        if !known(source) { writes([source, target]); opaque("moves files that are not known until it runs"); }
        else { moves(source, if into { target + "/" + base_name(source) } else { target }); }
    }
}
