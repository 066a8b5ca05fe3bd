//! git fetch, pull and ls-remote: talk to a remote that the repository names.
//! programs: git:fetch git:pull git:ls-remote
//> trusted  git fetch --all --prune --tags
//> trusted  git fetch origin main:main
//> trusted  git pull --ff-only origin main
//> trusted  git ls-remote --tags origin 'v*'
//> trusted  git pull
//> trusted  git fetch -p origin '+refs/heads/*:refs/remotes/origin/*'
//> trusted  git pull --no-ff --no-edit
//> never    git pull --ff-only --rebase
//> never    git fetch origin +main:topic
//> never    git fetch https://example.com/x.git
//> never    git fetch --upload-pack=./x origin
//> never    git ls-remote host:repo
//> never    git fetch -j 4 https://example.com/x.git
//> never    git fetch --prune origin 'refs/heads/*:refs/heads/*'
//> never    git fetch --tags --force
//> never    git fetch -f origin tag v1
//> never    git fetch origin "+$(cat README.md)"
//> trusted  git pull origin "$(git branch --show-current)"
let args = part.options("-q|--quiet -t|--tags " + if part.name == "git:ls-remote" {
    "-h|--heads -b|--branches --refs --symref --exit-code --get-url --sort="
} else {
    `-v|--verbose --all -p|--prune --no-prune -n --no-tags --progress --no-progress --depth= --deepen= --unshallow
    --shallow-since= --filter= --dry-run --atomic --no-recurse-submodules -f|--force --ff-only --no-edit
    --stat --no-stat --no-rebase --autostash --ff --no-ff --refetch --no-write-fetch-head --no-auto-gc
    -j|--jobs=` + if part.name == "git:pull" { "?" } else { "" }
});
let remote = args.first;
if !known(remote) || remote.among("*/* *:* .*") { opaque("may contact an address instead of a named remote"); }
if args.has("-f") && (args.has("-t") || "tag" in args.rest) { opaque("can overwrite a local tag"); }
if part.name != "git:ls-remote" {
    for refspec in args.rest {
        // A branch's name holds no refspec syntax.
        let shape = refspec;
        shape.replace(any_name(), "0");
        // Pruning deletes whatever a pattern's destination holds and the remote does not.
        let forced = shape.starts_with("+") || args.has("-f") || shape.contains("*");
        if forced && (!known(refspec) || refspec.contains(":") && !refspec.among("*:refs/remotes/*")) {
            opaque("can overwrite or delete a local branch");
        }
    }
}
ignores(args.operands);
queries("git-remote");
if part.name == "git:ls-remote" { inspects_repo(); } else { changes_repo(); }
