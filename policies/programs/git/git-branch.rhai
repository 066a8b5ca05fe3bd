//! git branch: lists branches, or creates, renames and deletes them.
//! programs: git:branch
//> allow    git branch -avv --sort=-committerdate
//> allow    git branch -r --contains HEAD
//> allow    git branch --merged
//> allow    git branch --list 'fix/*'
//> allow    git log "origin/$(git branch --show-current)..HEAD"
//> trusted  git branch -v topic
//> trusted  git branch -d topic
//> trusted  git branch --unset-upstream
//> never    git branch -D topic
//> never    git branch -df topic
//> never    git branch --edit-description
//> does change switch: git branch -m trunk
let args = part.options(`-a|--all -r|--remotes -v|--verbose -q|--quiet -l|--list -i|--ignore-case --show-current
    --contains=? --no-contains=? --merged=? --no-merged=? --points-at= --sort= --format= --color=? --no-color
    --column=? --no-column --abbrev=? --no-abbrev --omit-empty -t|--track=? --no-track -u|--set-upstream-to=
    --unset-upstream -d|--delete -m|--move -c|--copy -D -M -C -f|--force`);
if args.has("-D -M -C -f") { opaque("can drop a branch's commits"); }
let listing = args.operands.is_empty() || args.has("-l --contains --no-contains --merged --no-merged --points-at");
if listing && !args.has("-d -m -M -c -u --unset-upstream") { inspects_repo(); }
// Renaming may give the current branch another name.
else if args.has("-m -M") { changes_repo("switch"); }
else { changes_repo(); }
ignores(args.operands);
if part.args == ["--show-current"] { prints(any_name()); }
