//! git reflog, gc, prune and filter-repo: show, or destroy, the means of recovering lost commits.
//! programs: git:reflog git:gc git:prune git:filter-repo git:update-ref
//> allow    git reflog -n 10
//> allow    git reflog show --date=iso main
//> never    git reflog expire --dry-run --all
//> ask      git reflog expire --expire=now --all
//> ask      git reflog delete 'HEAD@{1}'
//> never    git gc --aggressive
//> ask      git gc --prune=now
//> never    git prune -n
//> ask      git prune
//> never    git filter-repo --analyze
//> ask      git filter-repo --invert-paths --path big.bin
//> never    git update-ref -d refs/heads/topic
//> ask      git update-ref -d refs/stash
let first = part.args.at(0);
if part.name == "git:reflog" && !first.among("expire delete drop write") {
    if !known(first) { opaque("is given a word that may be a subcommand"); }
    return delegate("git:log", part.args);
}
opaque("is a command that can rewrite the repository's records");
if part.args.among("-n --dry-run --analyze -h --help --version") { return; }
let loses = switch part.name {
    "git:gc" => part.args.among("--prune=now --prune=all --prune=0*"),
    "git:update-ref" => part.args.among("-d") && part.args.among("refs/stash"),
    _ => first != "write",
};
if loses { hazard("drop-recovery"); }
