//! git reset, restore and clean: unstage changes, or throw them away.
//! programs: git:reset git:restore git:clean
//> trusted  git reset --soft HEAD~1
//> trusted  git reset HEAD src
//> never    git reset --merge
//> ask      git reset -q --hard
//> ask      git reset --har HEAD
//> allow    git reset --hard --help
//> trusted  git restore --staged .
//> ask      git restore src/main.rs
//> ask      git restore -SW .
//> allow    git clean -fdxn
//> ask      git clean -xdff
//> ask      git clean -f -e -n
//> ask      git clean -fn --no-dry-run
//> trusted  git reset --soft "$(git merge-base main HEAD)"
//> does change reset: git reset HEAD~1
let args = part.options("-q|--quiet -h|--help " + switch part.name {
    "git:reset" => "--soft --mixed --keep --hard -N|--intent-to-add --refresh --no-refresh",
    "git:restore" => "-S|--staged -W|--worktree -s|--source= --ours --theirs -p|--patch --progress --no-progress",
    _ => "-n|--dry-run --no-dry-run -f|--force -d -x -X -e|--exclude=",
});
ignores(args.operands);
if args.has("-h") { return; }
if part.name == "git:clean" {
    if args.has("-n") && !args.has("--no-dry-run") { return inspects_repo(); }
    // Without -f it still deletes when clean.requireForce is off.
    hazard("discard-work");
    deletes(args.operands);
} else if part.name == "git:reset" {
    if args.has("--hard") { hazard("discard-work"); }
    return changes_repo("reset");
} else if args.has("-W") || !args.has("-S") {
    hazard("discard-work");
    writes(args.operands);
}
changes_repo();
