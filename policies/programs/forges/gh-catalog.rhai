//! gh's rarer queries: search, and list releases, workflows, labels and the like.
//! programs: gh:catalog
//> trusted  gh release list --exclude-drafts -L 3
//> trusted  gh workflow view ci.yml --yaml
//> trusted  gh search code 'fn main' --language rust
//> trusted  gh project item-list 1 --owner team --format json
//> trusted  gh status
//> trusted  gh variable get REGION --env staging
//> trusted  gh search repos parser --forks '>10' --include-forks true
//> trusted  gh ruleset check main
//> never    gh search repos x --web
//> never    gh gist view https://example.com/1
let command = part.args[0];
let spec = switch command {
    "release list" | "release ls" => "--exclude-drafts --exclude-pre-releases -O|--order=",
    "workflow list" | "workflow ls" | "workflow view" => "-a|--all -y|--yaml -r|--ref=",
    "repo list" | "repo ls" => "--archived --no-archived --fork --source -l|--language= --topic= --visibility=",
    "label list" | "label ls" => "-S|--search= --sort= --order=",
    "secret list" | "secret ls" | "variable list" | "variable ls" | "variable get" =>
        "-a|--app= -e|--env= -o|--org= -u|--user",
    "cache list" | "cache ls" => "-k|--key= -r|--ref= -S|--sort= -O|--order=",
    "gist list" | "gist view" => "--public --secret --filter= -f|--filename= --files -r|--raw",
    "ruleset list" | "ruleset view" | "ruleset check" | "org list" | "status " =>
        "-o|--org= -p|--parents -e|--exclude= --default",
    "project list" | "project view" | "project item-list" | "project field-list" =>
        "--owner= --format= --closed --query=",
    "search code" | "search commits" | "search issues" | "search prs" | "search repos" => `--owner= --language= --match=
        --sort= --order= --state= --author= --assignee= --label= --created= --updated= --closed= --merged-at=
        --commenter= --involves= --mentions= --milestone= --review= --review-requested= --reviewed-by= --checks=
        -B|--base= -H|--head= --extension= --filename= --size= --stars= --topic= --license= --visibility= --hash=
        --author-date= --committer= --committer-date= --app= --archived --draft --merged --merge --include-prs
        --no-assignee --no-label --no-milestone --no-project --locked --forks= --include-forks= --followers=
        --author-name= --author-email= --comments= --reactions= --interactions= --project= --team-mentions=`,
    _ => "",
};
if spec == "" { return opaque("has a command that is not known"); }
let args = part.args.from(1).options("-R|--repo= --json= -q|--jq= -t|--template= -L|--limit= " + spec);
ignores(args.operands);
queries("github");
let targets = if command.starts_with("search") { [] } else { args.operands };
delegate("gh:reach", [args.value("-q")] + args.values("-R") + targets);
