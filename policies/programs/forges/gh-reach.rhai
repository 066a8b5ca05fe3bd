//! gh filters and repositories: a jq filter, then repositories, that must not reach the environment or another host.
//! programs: gh:reach
//> trusted  gh pr list -R github.com/team/project --json title -q '.[].title'
//> never    gh pr list -R git@example.com:team/project
//> never    gh pr list --json title -q '"\(env)"'
ignores(part.args);
let filter = part.args[0];
if filter.terms().contains("env") { opaque("has a filter that may print the environment"); }
for repo in part.args.from(1) {
    if !known(repo) || repo.among("*/*/* *:* *@*") && !repo.among("github.com/* https://github.com/*") {
        opaque("may contact another host");
    }
}
