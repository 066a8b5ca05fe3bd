//! git fetch, pull and ls-remote: talk to a remote that the repository names.
//! programs: git:fetch git:pull git:ls-remote
//> trusted  git fetch --all --prune --tags
//> trusted  git fetch origin main:main
//> trusted  git pull --ff-only origin main
//> trusted  git ls-remote --tags origin 'v*'
//> trusted  git pull
//> never    git pull --ff-only --rebase
//> never    git fetch origin +main:topic
//> never    git fetch https://example.com/x.git
//> never    git fetch --upload-pack=./x origin
//> never    git ls-remote host:repo
let args = part.options("-q|--quiet -t|--tags " + if part.name == "git:ls-remote" {
    "-h|--heads -b|--branches --refs --symref --exit-code --get-url --sort="
} else {
    `-v|--verbose --all -p|--prune --no-prune -n --no-tags --progress --no-progress --depth= --deepen= --unshallow
    --shallow-since= --filter= -j|--jobs=? --dry-run --atomic --no-recurse-submodules -f|--force --ff-only --no-edit
    --stat --no-stat --no-rebase --autostash`
});
let remote = args.first;
if !known(remote) || remote.among("*/* *:* .*") { opaque("contacts an address instead of a named remote"); }
if args.rest.among("+*:*") && !args.rest.among("+*:refs/remotes/*") || args.has("-f") && args.rest.among("*:*")
    || args.rest.among("+*:refs/remotes/*") && args.rest.len() > 1 {
    opaque("can overwrite a local branch");
}
queries("git-remote");
if part.name == "git:ls-remote" { inspects_repo(); } else { changes_repo(); }
