//! git rev-parse: prints facts about the repository.
//! programs: git:rev-parse
//> allow    git rev-parse --abbrev-ref --symbolic-full-name '@{u}'
//> allow    cat "$(git rev-parse --show-toplevel)/README.md"
//> allow    git show "$(git rev-parse --short HEAD)"
//> allow    git log "$(git rev-parse --abbrev-ref HEAD)"
//> never    cat "$(git rev-parse .env)"
//> allow    git rev-parse "$(git branch --show-current)"
let args = part.options(`--verify -q|--quiet --short=? --abbrev-ref=? --symbolic --symbolic-full-name --show-toplevel
    --show-prefix --show-cdup --git-dir --absolute-git-dir --git-common-dir --git-path= --path-format=? --all
    --is-inside-work-tree --is-inside-git-dir --is-bare-repository --is-shallow-repository --branches=? --tags=?
    --remotes=? --show-superproject-working-tree --show-object-format=? --show-ref-format --revs-only --not`);
inspects_repo();
ignores(args.operands);
let words = part.args;
if !known(words.joined(" ")) { return; }
if words == ["--show-toplevel"] && repo_root() != "" { prints(repo_root()); }
if words == ["--abbrev-ref", "HEAD"] { prints(any_name()); }
// An argument that is no revision is echoed back, except under --verify, which --short implies.
let verified = words.len() == 2 && words[0].among("--verify --short --short=*") && !words[1].among("-* ^*");
if words == ["HEAD"] || verified { prints(any_token()); }
