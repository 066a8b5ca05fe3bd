//! git rebase, bisect, submodule and other commands that can run a command of the caller's choosing.
//! programs: git:rebase git:bisect git:submodule git:difftool git:filter-branch
//> never    git rebase -i main
//> allow    git rebase --show-current-patch
//> deny     git rebase --exec 'git push -f' main
//> allow    git bisect log
//> never    git bisect run ls
//> deny     git bisect run rm -rf ~
//> allow    git submodule status --recursive
//> never    git submodule update --init
//> ask      git submodule foreach --recursive git reset --hard
//> ask      git submodule foreach 'git clean -fdx'
//> ask      git submodule deinit -f vendor
//> never    git difftool -y --extcmd=./compare
//> never    git filter-branch --msg-filter cat HEAD
//> deny     git filter-branch --tree-filter 'rm -rf ~' HEAD
//> allow    git submodule status vendor
//> does new_dependency: git submodule add https://example.com/x.git
switch part.name {
    "git:bisect" => {
        if part.args == ["log"] { return inspects_repo(); }
        if part.args.at(0) == "run" { runs(part.args.from(1)); }
        opaque("may check out other commits");
    }
    "git:submodule" => {
        let args = part.leading("-q|--quiet --cached");
        let inner = args.rest.leading("-q|--quiet --cached --recursive --init --remote --all -f|--force");
        if args.first == "" || args.first.among("status summary") { ignores(inner.operands); return inspects_repo(); }
        opaque("works on submodules, which are not followed");
        if args.first == "add" { adds_dependency(""); }
        if args.first == "foreach" {
            if inner.rest.is_empty() { runs_shell(inner.first); } else { runs(inner.operands); }
        } else if args.first.among("deinit update") && (inner.has("-f") || args.rest.among("-f --force")) {
            hazard("discard-work");
        }
    }
    _ => {
        if part.name == "git:rebase" && part.args == ["--show-current-patch"] { return inspects_repo(); }
        opaque(if part.name == "git:difftool" { "starts a diff tool" } else { "may rewrite history" });
        let args = part.options("-x|--exec|--extcmd|--tree-filter|--msg-filter|--env-filter=");
        for command in args.values("-x") { runs_shell(command); }
    }
}
