//! git's smaller read-only commands: print names, ids and counts.
//! programs: git:merge-base git:ls-tree git:describe git:shortlog git:show-ref git:for-each-ref git:name-rev
//! programs: git:check-ignore git:check-attr git:check-ref-format git:count-objects git:cherry git:fsck
//! programs: git:show-branch git:verify-commit git:verify-tag git:symbolic-ref git:help git:version git:var
//! programs: git:patch-id
//> allow    git merge-base --is-ancestor main HEAD
//> allow    git ls-tree -r --name-only HEAD src
//> allow    git describe --tags --abbrev=0
//> allow    git shortlog -sne --since='1 year ago' HEAD
//> allow    git show-ref --verify --quiet refs/heads/main
//> allow    git for-each-ref --sort=-committerdate --format='%(refname)' refs/heads
//> allow    git name-rev --name-only HEAD
//> allow    git check-ignore -v .env
//> allow    git check-attr -a README.md
//> allow    git check-ref-format --branch topic
//> allow    git count-objects -vH
//> allow    git cherry -v main
//> allow    git fsck --full --no-dangling
//> allow    git show-branch -a
//> allow    git verify-commit HEAD
//> allow    git verify-tag v1
//> allow    git symbolic-ref --short HEAD
//> allow    git help push
//> allow    git version --build-options
//> allow    git shortlog -sn -i --author=dev --pretty=%s
//> allow    git var GIT_EDITOR
//> never    git var GIT_AUTHOR_IDENT
//> allow    git show HEAD | git patch-id --stable
//> never    git symbolic-ref HEAD refs/heads/topic
//> never    git fsck --lost-found
//> never    git help --web push
//> never    git shortlog --output=x
//> never    git var -l
let args = part.options(switch part.name {
    "git:merge-base" => "-a|--all --is-ancestor --fork-point --octopus --independent",
    "git:ls-tree" => `-r -d -t -z -l|--long --name-only --name-status --object-only --full-name --full-tree --format=
        --abbrev=?`,
    "git:describe" => `--tags --all --always --long --contains --first-parent --exact-match --abbrev=? --candidates=
        --match= --exclude= --dirty=? --broken=?`,
    "git:shortlog" => `-s|--summary -n|--numbered -e|--email -c|--committer -w=? -NUM --group= --format=? --all
        --no-merges --merges --first-parent --since|--after= --until|--before= --author= --grep= --branches=?
        --pretty=? --date= -i|--regexp-ignore-case -E --reverse --remotes=? --tags=? --invert-grep`,
    "git:show-ref" => "--heads --branches --tags --head --verify --exists -q|--quiet -d -s|--hash=? --abbrev=?",
    "git:for-each-ref" => `--format= --sort= --count= --points-at= --exclude= --merged=? --no-merged=? --contains=?
        --no-contains=? --color=? --ignore-case --omit-empty`,
    "git:name-rev" => "--name-only --tags --refs= --exclude= --always --no-undefined --all",
    "git:check-ignore" => "-v|--verbose -q|--quiet -n|--non-matching -z --no-index --stdin",
    "git:check-attr" => "-a|--all --cached -z --stdin",
    "git:check-ref-format" => "--branch --normalize --allow-onelevel --refspec-pattern",
    "git:count-objects" => "-v|--verbose -H|--human-readable",
    "git:cherry" | "git:verify-commit" | "git:verify-tag" => "-v|--verbose --raw --abbrev=?",
    "git:fsck" => `--full --strict --unreachable --dangling --no-dangling --no-reflogs --connectivity-only
        --no-progress --name-objects`,
    "git:show-branch" => "-a|--all -r|--remotes --current --list --more=? --merge-base --sha1-name --no-name --topics",
    "git:symbolic-ref" => "--short -q|--quiet",
    "git:var" => "",
    "git:patch-id" => "--stable --unstable --verbatim",
    "git:help" => "-a|--all -g|--guides -c|--config",
    _ => "--build-options",
});
ignores(args.operands);
if part.name.among("git:help git:version") { return; }
inspects_repo();
switch part.name {
    "git:merge-base" => if !args.has("-a --independent") { prints(any_token()); },
    "git:describe" => if !args.has("--dirty --broken") { prints(any_name()); },
    "git:symbolic-ref" => if args.rest.is_empty() && known(args.first) { prints(any_name()); }
        else { opaque("may move a reference"); },
}
// Where no address is set, git asks DNS for this machine's name.
if part.name == "git:var" && !part.args.all(|name| name.among("*EDITOR *PAGER *BRANCH *PATH")) {
    opaque("may look up a host");
}
