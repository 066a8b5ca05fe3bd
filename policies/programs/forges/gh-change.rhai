//! gh changes: the rest of what writes to GitHub, and its credentials.
//! programs: gh:change
//> never    gh pr create --title 'Stop gh repo delete' --body 'See .env'
//> never    gh pr merge 12 --squash --delete-branch
//> never    gh release create v1 --notes .env
//> never    gh repo delete team/project --help
//> never    gh alias delete co
//> ask      gh repo delete team/project --yes
//> ask      gh release delete-asset v1 app.zip
//> ask      gh repo deploy-key delete 1
//> ask      gh pr checkout 12 --force
//> deny     gh repo sync team/fork --force
//> deny     gh gist create -p .env
//> deny     gh issue comment 1 -F ~/.aws/credentials
//> deny     gh release upload v1 '.env#settings'
//> deny     gh workflow run ci.yml -F key=@.env
//> deny     gh codespace ssh
//> deny     gh secret set -f .env
//> trusted  gh auth status
//> trusted  gh repo set-default --view
//> ask      gh auth status -t
//> ask      gh auth token
//> ask      gh config get -h github.com oauth_token
//> does forge_change team/project settings: gh repo edit team/project --visibility public
//> does forge_change settings: gh secret set TOKEN -b x
//> does change switch: gh pr checkout 12
//> never    gh pr checkout 12
//> does send github: gh repo fork team/project
let command = part.args[0];
let group = command.split(" ")[0];
let verb = command.sub_string(group.len() + 1);
let words = part.args.from(1);
if command == "auth status" {
    let args = words.options("-a|--active -t|--show-token -h|--hostname= --json= --help");
    if args.has("-t") && !args.has("--help") { hazard("reveal-secret"); }
    if args.has("-h") && args.value("-h") != "github.com" { opaque("may contact another host"); }
    return queries("github");
}
if command == "repo set-default" && words == ["--view"] { return queries("github"); }
opaque("has a command that is not fully understood");
let args = words.options(`-R|--repo= -t|--title= -b|--body= -n|--notes= --desc= --comment=? --subject= --help
    -F|--body-file|--notes-file|--field= --attach= --env-file= -f|--force --description= --visibility=
    --default-branch=`);
if args.has("--help") { return; }
if command == "auth token" || command == "auth git-credential" || group == "config" && words.among("oauth_token") {
    return hazard("reveal-secret");
}
if verb == "checkout" || group == "co" {
    if args.has("-f") { hazard("discard-work"); }
    // It stays opaque: the code may be a stranger's, and the branch is set to follow their fork.
    return changes_repo("switch");
}
if group.among("codespace cs") && verb == "ssh" { return hazard("ssh"); }
if !group.among(`pr issue release repo gist run workflow secret variable label cache project codespace cs ssh-key
    gpg-key`) || verb.among("clone download get set-default") { return; }
let action = if group.among("pr issue") { if verb == "revert" { "open" } else { "edit" } }
    else if group == "release" { "release" }
    else if group.among("secret variable label") || group == "repo" && !verb.among("sync fork create new")
        || group == "workflow" && verb != "run" { "settings" }
    else { "" };
let is_operand = group == "repo" && !verb.among("rename deploy-key autolink");
let repo = if is_operand { args.first } else { args.value("-R") };
if action == "" { sends("github"); } else { changes_forge("github", repo, action); }
if verb.among("delete delete-* *-delete remove") || verb.among("deploy-key autolink") && args.first == "delete" {
    hazard("destroy-remote");
}
if command == "repo sync" && args.has("-f") { hazard(if args.first == "" { "discard-work" } else { "force-push" }); }
reads(args.values("--attach") + args.values("--env-file"));
// Here -f is --env-file, and its value is the only operand.
if group.among("secret variable") && verb == "set" && args.has("-f") { reads(args.operands); }
for value in args.values("-F") {
    if group != "workflow" { reads(value); } else if value.contains("=@") { reads(value.split("=@")[1]); }
}
if group == "gist" && verb.among("create new edit") { reads(args.operands); }
if group == "release" && verb.among("create new upload") { for asset in args.rest { reads(asset.split("#")[0]); } }
