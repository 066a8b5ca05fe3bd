//! git merge, cherry-pick and revert: add commits, and refuse to overwrite uncommitted work.
//! programs: git:merge git:cherry-pick git:revert
//> trusted  git merge --no-ff -m 'Merge topic' topic
//> trusted  git cherry-pick -x abc123
//> trusted  git revert --no-edit -m 1 HEAD
//> never    git merge --abort
//> never    git merge --no-verify topic
//> never    git merge -s custom topic
//> does change commit: git revert HEAD
let args = part.options(`--no-edit -e|--edit --continue --quit --abort --skip --ff --no-ff --commit --no-commit -n
    --signoff -S|--gpg-sign=? -X|--strategy-option= --cleanup= ` + if part.name == "git:merge" {
    `-m|--message=text -F|--file=read --ff-only --squash --stat --no-stat --log=? -q|--quiet -v|--verbose --autostash
    --allow-unrelated-histories --no-progress -s|--strategy=`
} else {
    "-m|--mainline= -s -x --allow-empty --keep-redundant-commits --empty= --strategy="
});
if args.has("--abort --skip") { opaque("drops the conflict resolutions made so far"); }
for strategy in args.values("--strategy") {
    if !strategy.among("ort recursive resolve octopus ours subtree") { opaque("runs a custom merge strategy"); }
}
ignores(args.operands);
if part.name == "git:revert" { changes_repo("commit"); } else { changes_repo(); }
