//! gh: the GitHub client; sorts its commands into queries and changes.
//! inert: --version version --help -h help
//> trusted  gh -R team/project pr view 12
//> trusted  gh pr -R team/project list
//> trusted  GH_PAGER=cat gh issue list
//> allow    gh pr merge --help
//> allow    gh help pr
//> never    GH_HOST=example.com gh pr list
//> never    gh my-extension --help
//> never    gh pr $(cat README.md) --help
//> never    gh help pr $(cat README.md)
accepts_env("GH_PAGER=cat PAGER=cat GH_PROMPT_DISABLED GH_NO_UPDATE_NOTIFIER GH_FORCE_TTY");
let outer = part.leading("-R|--repo=");
let group = outer.first;
let rest = outer.rest;
if group == "help" && !known(rest.joined("")) { opaque("is asked about a command that is not known"); }
if group == "help" && rest.at(0).among("api auth issue pr release repo run search workflow") { return ignores(rest); }
if rest.len() < 3 && known(rest.joined("")) && rest.at(rest.len() - 1) == "--help"
    && (rest.len() == 1 || !rest[0].among("-* exec")) && group.among(`api auth cache config gist issue label pr project
    release repo ruleset run search secret variable workflow`) { return ignores(rest); }
if group == "api" { return delegate("gh:api", rest); }
let inner = rest.leading("-R|--repo=");
let words = [group + " " + inner.first];
for repo in outer.values("-R") + inner.values("-R") { words += ["-R", repo]; }
let query = group.among("search status") || words[0] == "variable get" || words[0] == "ruleset check"
    || inner.first.among("view list ls status diff checks watch item-list field-list");
let edit = words[0].split().joined(".").among(`pr.create pr.new pr.comment pr.edit pr.review pr.merge pr.close
    pr.reopen pr.ready issue.create issue.new issue.comment issue.edit issue.close issue.reopen release.create
    release.new release.edit release.upload`);
let script = if edit { "gh:edit" } else if query && group != "auth" { "gh:query" } else { "gh:change" };
delegate(script, words + inner.rest);
