//! git tag: lists or creates tags.
//! programs: git:tag
//> allow    git tag --sort=-v:refname
//> allow    git tag -n5 -l 'v1.*'
//> trusted  git tag -a v1 -m Release
//> never    git tag -d v1
//> never    git tag -f v1
//> does change tag: git tag v1
let args = part.options(`-l|--list -n=? -i|--ignore-case --contains=? --no-contains=? --merged=? --no-merged=?
    --points-at=? --sort= --format= --color=? --column=? --no-column --omit-empty -v|--verify -a|--annotate -s|--sign
    -m|--message=text -F|--file=read -u|--local-user= --cleanup= --trailer= -d|--delete -f|--force`);
if args.has("-d -f") { opaque("removes or moves a tag"); }
let listing = args.has("-l -n -v --contains --no-contains --merged --no-merged --points-at");
if listing || args.operands.is_empty() { inspects_repo(); } else { changes_repo("tag"); }
ignores(args.operands);
