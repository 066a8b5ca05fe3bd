//! glab: the GitLab client; queries read, and everything else changes something.
//! inert: --version -v version --help -h help
//> trusted  glab mr list --assignee=@me -P 5
//> trusted  glab mr view 12 -c -R group/team/project
//> trusted  glab ci trace 1234
//> trusted  glab auth status
//> allow    glab repo delete --help
//> never    glab mr view 12 --web
//> never    glab issue view https://example.com/a/b/-/issues/1
//> never    glab mr list -R example.com/team/project
//> never    glab ci get --with-variables
//> never    glab mr create --title delete --fill
//> ask      glab repo delete team/project
//> ask      glab auth status --show-token
//> ask      glab variable get KEY
//> ask      glab config get token
//> deny     glab snippet create -t x .env
//> never    glab mr $(cat README.md) --help
//> does forge_change gitlab team/project merge: glab mr merge 12 -d -R team/project
//> does forge_change comment: glab mr note 12 -m Done
//> does push update: glab mr create --fill
//> does change switch: glab mr checkout 12
//> deny     glab release create v1 -F .env
let outer = part.leading("-R|--repo=");
let group = outer.first;
if group == "api" { return delegate("glab:api", outer.rest); }
let verb = outer.rest.at(0);
let words = outer.rest.from(1);
if group.among("mr issue ci release repo label variable auth")
    && (outer.rest == ["--help"] || words == ["--help"] && known(verb) && !verb.starts_with("-")) {
    return ignores(outer.rest);
}
let spec = switch group + " " + verb {
    "mr list" | "mr ls" | "issue list" | "issue ls" => `-A|--all -c|--closed -M|--merged -d|--draft --not-draft
        -C|--confidential -a|--assignee= --author= -r|--reviewer= -l|--label= --not-label= -m|--milestone= -g|--group=
        --search= --in= -s|--source-branch= -t|--target-branch= -o|--order= -S|--sort= -O= --created-after=
        --created-before= -p|--page=`,
    "mr view" | "issue view" => "-c|--comments -s|--system-logs --resolved --unresolved -p|--page=",
    "mr diff" => "--raw --color=",
    "ci list" => "-s|--status= -r|--ref= --sha= --source= --scope= -u|--username= -o|--order= --sort= -p|--page=",
    "ci status" | "ci get" | "ci trace" => "-b|--branch= -p|--pipeline-id= -c|--compact -d|--with-job-details",
    "repo view" | "release view" | "release list" | "label list" => "-b|--branch= -p|--page=",
    "auth status" => "-a|--all -t|--show-token",
    _ => "",
};
if spec != "" {
    let args = words.options("-R|--repo= -F|--output= -P|--per-page= " + spec);
    if group == "auth" && args.has("-t") { hazard("reveal-secret"); }
    let repos = outer.values("-R") + args.values("-R") + if group == "repo" { args.operands } else { [] };
    for word in repos + args.operands {
        let host = word.contains(":") || repos.contains(word) && word.split("/")[0].contains(".");
        if !known(word) || host && !word.starts_with("https://gitlab.com/") { opaque("may contact another host"); }
    }
    ignores(args.operands);
    return queries("gitlab");
}
// It stays opaque, since a line of text such as "/merge" is an order to GitLab.
opaque("has a command that is not fully understood");
let args = words.options("-R|--repo= -t|--title= -m|--message= -N|--notes= -h|--help --dry-run "
    + if verb.among("merge accept") { "-d" } else { "-d|--description=" }
    + if group == "release" { " -F|--notes-file=read" } else { "" });
if args.has("-h --dry-run") && group != "config" { return; }
if group == "variable" && verb.among("get export") || group == "config" && verb == "get" && words.among("*token")
    || group == "token" && verb.among("create rotate") { return hazard("reveal-secret"); }
if group.among("config alias auth") { return; }
if group == "mr" && verb == "checkout" { return changes_repo("switch"); }
let action = switch group {
    "mr" | "issue" => switch verb {
        "create" | "new" | "for" => "open",
        "note" | "comment" => if args.first == "list" { "" } else { "comment" },
        "approve" => "approve",
        "merge" | "accept" => "merge",
        _ => if verb.among("update close reopen delete del rebase revoke") { "edit" } else { "" },
    },
    "release" => if verb.among("create upload delete") { "release" } else { "" },
    "repo" | "variable" | "label" => if verb.among("create update edit set delete transfer") { "settings" } else { "" },
    _ => "",
};
let repo = if group == "repo" { args.first } else if args.has("-R") { args.value("-R") } else { outer.value("-R") };
if args.first.contains("://") { repo = args.first.split("/-/")[0].split("https://gitlab.com/").pop(); }
if action == "" { sends("gitlab"); } else { changes_forge("gitlab", repo, action); }
if group == "mr" && action == "open" && words.among("--auto-merge") { changes_forge("gitlab", repo, "merge"); }
if group == "mr" && action == "open" && words.among("--push --fill -f") { pushes("", "", "update"); }
if verb.among("delete del remove rm") { hazard("destroy-remote"); }
if group == "snippet" { reads(args.operands); }
if group == "release" && verb.among("create upload") { for asset in args.rest { reads(asset.split("#")[0]); } }
