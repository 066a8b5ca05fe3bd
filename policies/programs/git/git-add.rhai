//! git add: stages files.
//! programs: git:add git:stage
//> trusted  git add -A
//> trusted  git add . src/main.rs
//> trusted  git stage README.md
//> trusted  git add -f docs
//> allow    git add --dry-run .env
//> never    git add -f .
//> never    git add -e
//> ask      git add .env
//> never    git add -f '.e*'
//> never    git add -f :/
let args = part.options(`-A|--all -u|--update -f|--force -n|--dry-run -v|--verbose -p|--patch -N|--intent-to-add
    --renormalize --refresh --ignore-errors --ignore-missing --ignore-removal --no-all --sparse --chmod=`);
if args.has("-n") && !args.has("-p") { ignores(args.operands); return inspects_repo(); }
changes_repo();
// Forcing takes in ignored files, which is where secrets are kept.
if !args.has("-f") { return reads(args.operands); }
reads_tree(if args.operands.is_empty() { ["."] } else { args.operands });
for path in args.operands {
    if path.contains("*") || path.among(":* *?* *[* *\\*") { opaque("expands a pattern itself"); }
}
