//! git stash: shelves work and brings it back; dropping a stash loses it.
//! programs: git:stash
//> allow    git stash list --date=relative
//> allow    git stash show -p 'stash@{1}'
//> trusted  git stash
//> trusted  git stash -u -m clear
//> trusted  git stash push -m 'before git reset --hard' -- src/main.rs
//> trusted  git stash save work in progress
//> trusted  git stash pop --index
//> never    git stash --all
//> never    git stash list --ext-diff
//> allow    git stash drop --help
//> ask      git stash drop
//> ask      git stash clear
//> does change switch: git stash branch topic
let named = !part.args.is_empty() && !part.args[0].starts_with("-");
let verb = if named { part.args[0] } else { "push" };
let rest = part.args.from(if named { 1 } else { 0 });
if verb.among("list show") { return delegate("git:log", rest); }
let args = rest.options(`-m|--message=text -u|--include-untracked -k|--keep-index --no-keep-index -S|--staged -q|--quiet
    --index -h|--help`);
// These two take every word as a message, --help included.
if verb.among("create store") { return opaque("builds a stash by hand"); }
ignores(args.operands);
if args.has("-h") { return ignores(verb); }
if verb == "branch" { changes_repo("switch"); } else { changes_repo(); }
switch verb {
    "push" => edits(args.operands),
    "save" | "pop" | "apply" | "branch" => (),
    "drop" | "clear" => hazard("drop-recovery"),
    _ => opaque("has a stash command that is not known"),
}
