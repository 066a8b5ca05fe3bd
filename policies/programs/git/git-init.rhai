//! git init: makes a repository in a folder.
//! programs: git:init
//> trusted  git init -q -b main /tmp/scratch
//> never    git init ~/other
//> never    git init --template=./hooks
//> never    git init --bare vendor
let args = part.options("-q|--quiet -b|--initial-branch=");
edits(if args.first == "" { "." } else { args.first });
