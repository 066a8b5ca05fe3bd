//! gh queries: read from GitHub.
//! programs: gh:query
//> trusted  gh pr view 12 --json title,body --jq .title
//> trusted  gh pr view https://github.com/team/project/pull/12 --comments
//> trusted  gh pr checks --watch --fail-fast
//> trusted  gh run list -w ci.yml -L 5
//> trusted  gh run view "$(gh run list -L1 --json databaseId -q '.[0].databaseId')" --log-failed
//> trusted  gh search issues 'https://example.com is down' --state open
//> trusted  gh secret list
//> never    gh pr view -w
//> never    gh pr list -R example.com/team/project
//> never    gh repo view example.com/team/project
//> never    gh issue view https://example.com/team/project/issues/1
//> never    gh pr view --json title -q env.GH_TOKEN
//> never    gh pr view --json title -q '$ENV'
//> never    gh my-extension list
//> trusted  gh pr view "$(git branch --show-current)"
let command = part.args[0];
let spec = switch command {
    "pr view" | "issue view" | "pr status" | "issue status" => "-c|--comments --conflict-status",
    "pr list" | "pr ls" | "issue list" | "issue ls" => `-s|--state= -A|--author= -a|--assignee= -l|--label= -B|--base=
        -H|--head=text -S|--search=text -m|--milestone= --mention= --app= --type= -d|--draft`,
    "pr diff" => "--name-only --patch --color= -e|--exclude=",
    "pr checks" | "run watch" => "--required --watch --fail-fast -i|--interval= --exit-status --compact",
    "run view" => "--log --log-failed -j|--job=text -a|--attempt= --exit-status -v|--verbose",
    "run list" | "run ls" => `-w|--workflow= -b|--branch=text -c|--commit=text -e|--event= -s|--status= -u|--user=
        --created= -a|--all`,
    "repo view" | "release view" => "-b|--branch=text",
    _ => "",
};
if spec == "" { return delegate("gh:catalog", part.args); }
let args = part.args.from(1).options("-R|--repo= --json= -q|--jq= -t|--template= -L|--limit= " + spec);
let repos = args.values("-R");
for word in args.operands {
    // A lone placeholder that cannot be an option is an id or a branch.
    let is_elsewhere = if known(word) { word.contains("://") && !word.starts_with("https://github.com/") }
        else { !is_placeholder(word) };
    if command == "repo view" { repos.push(word); } else if is_elsewhere { opaque("may contact another host"); }
}
ignores(args.operands);
queries("github");
if args.has("-q") || !repos.is_empty() { delegate("gh:reach", [args.value("-q")] + repos); }
if args.value("-q").among(".number .[0].number .databaseId .[0].databaseId") { prints(any_token()); }
if args.value("-q").among(".nameWithOwner .defaultBranchRef.name") { prints(any_name()); }
