//! git log, diff, show and their kin: inspect history, and print the contents of files in a patch.
//! programs: git:log git:diff git:show git:whatchanged git:rev-list git:diff-tree git:diff-index git:diff-files
//! programs: git:range-diff
//> allow    git log --oneline --graph -20 --since='2 weeks ago' main..HEAD
//> allow    git log --all --oneline -- .env
//> allow    git log -S'rm -rf ~' -p -- src
//> allow    git diff --stat -U0 main...HEAD -- . ':!*.lock' ':(exclude).env'
//> allow    git diff --name-only -- .env
//> allow    git diff "$(git merge-base main HEAD)"..HEAD
//> allow    git diff --no-index README.md docs/guide.md
//> allow    git show HEAD~1:src/main.rs
//> allow    git whatchanged -3
//> allow    git rev-list --left-right --count main...HEAD
//> allow    git diff-tree --no-commit-id --name-only -r HEAD
//> allow    git diff-index --quiet HEAD --
//> allow    git diff-files --quiet
//> allow    git range-diff main topic other
//> allow    git diff --default-prefix --no-color-moved --indent-heuristic -l0
//> allow    git rev-list --objects --all --disk-usage
//> allow    git stash show --include-untracked --stat
//> trusted  git diff --output=changes.patch
//> never    git log -in --output=README.md
//> never    git diff --ext-diff
//> ask      git log -p -- .env
//> ask      git log -L1,5:.env
//> ask      git show --stat HEAD:.env
//> ask      git diff .env
//> never    git log -p --submodule=diff
//> never    git log -p --submodule="d$(cat README.md)"
//> never    git diff ".$(cat README.md)" README.md
//> allow    git diff "origin/$(git branch --show-current)" -- src
//> allow    git diff "$(git merge-base main HEAD)..$(git rev-parse HEAD)"
//> allow    git show --stat "$(git branch --show-current)"
//> allow    git log --author "$(git config user.name)"
let args = part.options(`-NUM -n|--max-count= --skip= --since|--after=text --until|--before=text --author=text
    --committer=text --grep=text -S=text -G=text -L= -I|--ignore-matching-lines= --date= --diff-filter= --exclude=
    --glob= --output=write -p|-u|--patch -U|--unified=? -W|--function-context -c --cc --binary --patch-with-stat
    --patch-with-raw --word-diff=? --word-diff-regex=? --color-words=? --diff-merges=? --remerge-diff --check --stat=?
    --numstat --shortstat --dirstat=? --summary --compact-summary --name-only --name-status --raw --quiet -s|--no-patch
    --no-stat --stat-width=? --stat-name-width=? --stat-count=? --stat-graph-width=? --oneline --format=? --pretty=?
    --graph --decorate=? --no-decorate --decorate-refs= --abbrev=? --no-abbrev --abbrev-commit --no-abbrev-commit
    --relative-date --color=? --no-color --color-moved=? --color-moved-ws=? --all --branches=? --tags=? --remotes=?
    --not --reflog -g|--walk-reflogs --no-walk=? --source --follow --reverse --merges --no-merges --merge --first-parent
    --min-parents=? --max-parents=? --ancestry-path=? --full-history --simplify-by-decoration --simplify-merges
    --topo-order --date-order --author-date-order --left-right --left-only --right-only --cherry --cherry-pick
    --cherry-mark --boundary --parents --children --count --objects --root -i|--regexp-ignore-case -E|--extended-regexp
    -F|--fixed-strings -P|--perl-regexp --all-match --invert-grep --pickaxe-all --pickaxe-regex --find-object=?
    --show-signature --no-show-signature --notes=? --no-notes --use-mailmap --mailmap --encoding=? --cached|--staged
    --merge-base --no-index --exit-code --relative=? -w|--ignore-all-space -b|--ignore-space-change
    --ignore-space-at-eol --ignore-cr-at-eol --ignore-blank-lines -M|--find-renames=? -C|--find-copies=?
    -B|--break-rewrites=? --find-copies-harder --no-renames -D -R -a|--text -m -r -t -z --minimal --patience --histogram
    --diff-algorithm=? --inter-hunk-context=? --full-index --full-diff --no-prefix --src-prefix= --dst-prefix=
    --no-ext-diff --no-textconv --submodule=? --ignore-submodules=? --ws-error-highlight=? --no-commit-id
    --creation-factor=? --ours --theirs --base --default-prefix --no-relative --no-color-moved --indent-heuristic
    --no-indent-heuristic --anchored= -l=? --cumulative --dirstat-by-file=? --output-indicator-new=?
    --output-indicator-old=? --output-indicator-context=? --textconv --no-diff-merges --since-as-filter= --grep-reflog=
    --show-notes=? --no-mailmap --no-use-mailmap --expand-tabs=? --no-expand-tabs --no-min-parents --no-max-parents
    --decorate-refs-exclude= --show-pulls --sparse --dense --basic-regexp --no-graph --timestamp --disk-usage=?
    --no-commit-header --include-untracked --only-untracked`);
inspects_repo();
if !(args.value("--submodule") in ["", "log", "short"]) { opaque("may obey the settings of other repositories"); }
let patch = args.has("-p -U -W -c --cc --binary --patch-with-stat --patch-with-raw --word-diff --word-diff-regex")
    || args.has("--color-words --diff-merges --remerge-diff --check")
    || part.name.among("git:diff git:show") && !args.has("--stat --numstat --shortstat --name-only --name-status -s");
let words = args.operands;
ignores(words);
let files = args.has("--no-index");
let blobs = false;
for word in if part.name.among("git:diff git:show") { words } else { [] } {
    // An id or a branch's name holds no path syntax, but a name alone could be a file's.
    let shape = word;
    shape.replace(any_token(), "0");
    let is_alone = is_placeholder(shape);
    shape.replace(any_name(), "0");
    if part.name == "git:show" { blobs = blobs || !patch && shape.contains(":"); }
    // A path outside the repository implies --no-index.
    else { files = files || is_alone || !known(shape) || shape.among("/* .. ../* */.. */../*"); }
}
if files { return delegate("git:files", [if args.has("--no-index") { "--no-index" } else { "--" }] + words); }
if args.has("-L") { delegate("git:contents", args.values("-L")); }
if patch && !words.is_empty() || blobs {
    delegate("git:contents", args.before_dashes + ["--"] + args.after_dashes);
}
if part.name == "git:rev-list" && args.has("--count") && !args.has("--left-right --cherry-mark --cherry") {
    prints(any_token());
}
if part.name == "git:diff" && args.has("--name-only") { prints(any_path(".", #{})); }
