//! git worktree: lists, adds and removes working trees.
//! programs: git:worktree
//> allow    git worktree list --porcelain
//> trusted  git worktree add .worktrees/topic -b topic origin/main
//> trusted  git worktree prune
//> never    git worktree add ~/elsewhere
//> never    git worktree add -B topic .worktrees/topic
//> never    git worktree remove .worktrees/topic
//> ask      git worktree remove --force .worktrees/topic
//> trusted  git worktree lock .worktrees/topic
let args = part.options(`-b=text -d|--detach -q|--quiet --track --no-track --checkout --no-checkout --guess-remote
    --lock --reason= --porcelain -v|--verbose -z -n|--dry-run -f|--force -h|--help`);
ignores(args.operands);
if args.first == "list" || args.has("-h") || args.first == "prune" && args.has("-n") { return inspects_repo(); }
// A later command in the new folder is on another branch than the one that can be seen now.
if args.first == "add" { changes_repo("switch"); } else { changes_repo(); }
switch args.first {
    "add" => writes_tree(args.rest.at(0)),
    "prune" | "lock" | "unlock" => (),
    "remove" => {
        opaque("removes a working tree with its ignored files");
        deletes(args.rest);
        if args.has("-f") { hazard("discard-work"); }
    }
    _ => opaque("has a worktree command that is not understood"),
}
