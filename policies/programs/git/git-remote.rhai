//! git remote: lists remotes and asks them what they have.
//! programs: git:remote
//> allow    git remote -v
//> allow    git remote get-url --push origin
//> allow    git remote show -n origin
//> trusted  git remote show origin
//> trusted  git remote prune origin
//> trusted  git remote update
//> never    git remote show https://example.com/x.git
//> never    git remote set-url origin elsewhere
let args = part.options("-v|--verbose --push --all -n|--dry-run -p|--prune");
inspects_repo();
ignores(args.rest);
if args.first == "" || args.first == "get-url" || args.first == "show" && args.has("-n") { return; }
if !args.first.among("show update prune") { return opaque("may change the remotes"); }
if args.rest.among("*/* *:* .*") || !known(args.rest.joined(" ")) { opaque("may contact an address, not a remote"); }
queries("git-remote");
if args.first != "show" { changes_repo(); }
