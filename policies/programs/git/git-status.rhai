//! git status: inspects the repository.
//! programs: git:status
//> allow    git status -sb -uall -- src
//> allow    git status --porcelain=v2 --ignored .env
//> never    git status --unheard-of
let args = part.options(`-s|--short -b|--branch -v|--verbose -z|--null -u|--untracked-files=? -M|--find-renames=?
    --porcelain=? --long --show-stash --ignored=? --ignore-submodules=? --column=? --no-column --renames --no-renames
    --ahead-behind --no-ahead-behind`);
inspects_repo();
ignores(args.operands);
