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
let outer = part.leading("-R|--repo=");
let group = outer.first;
if group == "api" { return delegate("glab:api", outer.rest); }
let verb = outer.rest.at(0);
let words = outer.rest.from(1);
if group.among("mr issue ci release repo label variable auth")
    && (outer.rest == ["--help"] || words == ["--help"] && known(verb) && !verb.starts_with("-")) { return; }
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
    return queries("gitlab");
}
opaque("changes something on GitLab or on this machine");
let args = words.options("-R|--repo= -t|--title= -d|--description= -m|--message= -N|--notes= -h|--help --dry-run");
if args.has("-h --dry-run") && group != "config" { return; }
if group == "variable" && verb.among("get export") || group == "config" && verb == "get" && words.among("*token")
    || group == "token" && verb.among("create rotate") { return hazard("reveal-secret"); }
if group.among("config alias auth") { return; }
sends("gitlab");
if verb.among("delete del remove rm") { hazard("destroy-remote"); }
if group == "snippet" { reads(args.operands); }
if group == "release" && verb.among("create upload") { for asset in args.rest { reads(asset.split("#")[0]); } }
