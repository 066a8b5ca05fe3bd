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
if group == "help" && !known(outer.rest.joined("")) { opaque("is asked about a command that is not known"); }
if group == "help" && outer.rest.at(0).among("api auth issue pr release repo run search workflow") { return; }
if outer.rest.len() < 3 && outer.rest.at(outer.rest.len() - 1) == "--help" && !outer.rest[0].among("-- exec")
    && known(outer.rest[0]) && group.among(`api auth cache config gist issue label pr project release repo ruleset run search secret variable
    workflow`) && (outer.rest.len() == 1 || !outer.rest[0].starts_with("-")) { return; }
if group == "api" { return delegate("gh:api", outer.rest); }
let inner = outer.rest.leading("-R|--repo=");
let words = [group + " " + inner.first];
for repo in outer.values("-R") + inner.values("-R") { words += ["-R", repo]; }
let query = group.among("search status") || words[0] == "variable get" || words[0] == "ruleset check"
    || inner.first.among("view list ls status diff checks watch item-list field-list");
delegate(if query && group != "auth" { "gh:query" } else { "gh:change" }, words + inner.rest);
