//! git: takes the global options and hands each subcommand to its own script.
//! inert: --version -v version --help -h help --exec-path
//> allow    git --no-pager -C src log -1
//> allow    GIT_PAGER=cat git log
//> allow    git push --help
//> allow    git commit -h
//> allow    GIT_SEQUENCE_EDITOR=true git --no-lazy-fetch log
//> never    git -C /home/dev status
//> never    GIT_EXTERNAL_DIFF=./x git diff
//> never    git --exec-path=. status
//> never    git --git-dir=../other/.git log
//> never    git my-alias -h
//> ask      git --git-dir=.git --work-tree=. reset --hard
let args = part.leading(`-C= -c= -P|--no-pager --no-optional-locks --no-replace-objects --literal-pathspecs --no-advice
    --no-lazy-fetch --git-dir= --work-tree= --namespace= --config-env= --exec-path=?`);
accepts_env(`GIT_PAGER=cat PAGER=cat GIT_EDITOR=true GIT_EDITOR=: EDITOR=true GIT_TERMINAL_PROMPT GIT_OPTIONAL_LOCKS
    GIT_SEQUENCE_EDITOR=true GIT_SEQUENCE_EDITOR=: GIT_MERGE_AUTOEDIT GIT_AUTHOR_* GIT_COMMITTER_*`);
if args.has("--git-dir --work-tree --namespace --config-env --exec-path") { opaque("is pointed at other files"); }
for folder in args.values("-C") { chdir(folder); }
let sub = args.first;
let rest = args.rest;
if args.has("-c") { delegate("git:-c", [sub, rest.quoted()] + args.values("-c")); }
// Git turns --help into "git help", whose viewer the repository can choose. An alias would be run with -h.
if sub == "help" || rest.at(0) == "--help" { inspects_repo(); }
if rest == ["--help"] { return ignores(sub); }
if rest == ["-h"] && sub.among(`add branch checkout clean commit diff fetch log merge pull push rebase reset restore
    rm show stash status switch tag worktree`) { return; }
delegate("git:" + sub, rest);
