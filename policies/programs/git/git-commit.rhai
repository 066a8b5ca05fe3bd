//! git commit: records a commit, unless it skips the hooks.
//! programs: git:commit
//> trusted  git commit -qam 'Never run git reset --hard'
//> trusted  git commit --amend --no-edit
//> trusted  git commit -F - <<'EOF'⏎Subject⏎EOF
//> never    git commit --no-verify -m x
//> never    git commit -nm x
//> ask      git commit -F .env
//> does change commit: git commit -m x
let args = part.options(`-m|--message=text -F|--file=read -t|--template=read -a|--all -q|--quiet -v|--verbose
    -s|--signoff --amend --no-edit -e|--edit --allow-empty --allow-empty-message --author= --date= --reset-author
    --fixup= --squash= -C|--reuse-message= -c|--reedit-message= --trailer= --cleanup= -S|--gpg-sign=? -i|--include
    -o|--only --no-signoff -u|--untracked-files=? --dry-run --short --porcelain --status --no-status --verify
    -n|--no-verify`);
if args.has("-n") { opaque("skips the commit hooks"); }
changes_repo("commit");
reads(args.operands);
