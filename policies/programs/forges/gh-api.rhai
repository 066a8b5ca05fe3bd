//! gh api and glab api: a query or a change, by method, fields and GraphQL operation.
//! programs: gh:api glab:api
//> trusted  gh api repos/team/project/pulls/1/comments --paginate --jq '.[].body'
//> trusted  gh api -X GET search/issues -f q='is:open' -H 'Accept: application/vnd.github+json'
//> trusted  gh api graphql -F n=1 -f query='query($n: Int!) { viewer { repositories(first: $n) { totalCount } } }'
//> trusted  glab api projects/:id/issues
//> trusted  gh api --hostname github.com user
//> never    gh api repos/team/project/issues -f title=x
//> never    gh api graphql -f query='mutation { addStar(input: {}) { clientMutationId } }'
//> never    gh api graphql -F query=@README.md
//> never    gh api https://example.com/x
//> never    gh api --hostname example.com user
//> never    gh api user -H 'X-HTTP-Method-Override: DELETE'
//> never    gh api user --jq env
//> ask      gh api -X delete repos/team/project
//> ask      gh api graphql -f query='mutation { deleteIssue(input: {}) { clientMutationId } }'
//> ask      glab api projects/:id/variables
//> ask      glab api graphql -f query='{ project(fullPath: "a/b") { ciVariables { nodes { value } } } }'
//> deny     gh api -X PATCH repos/team/project/git/refs/heads/main -f sha=abc -F force=true
//> deny     gh api gists -F 'files[a][content]=@.env'
//> deny     gh api -X GET user -F a=@.env
//> never    glab api "projects/1/$(cat README.md)"
//> never    glab api projects/1/%76ariables
//> trusted  glab api projects/team%2Fproject/issues
//> trusted  gh api "repos/$(gh repo view --json nameWithOwner -q .nameWithOwner)/pulls"
//> trusted  gh api graphql -f owner="$(cat README.md)" -f query='{ viewer { login } }'
let args = part.options(`-X|--method= -f|--raw-field= -F|--field= -H|--header= --input=read -q|--jq= -t|--template=
    -p|--preview= --paginate --slurp -i|--include --silent --cache= --output= --hostname= --help`);
if args.has("--help") { return ignores(args.operands); }
let service = if part.name == "gh:api" { "github" } else { "gitlab" };
let path = args.first;
let fields = args.values("-f") + args.values("-F");
let method = args.value("-X").to_lower();
let upload = args.has("--input");
for field in args.values("-F") {
    if field.contains("=@") { reads(field.split("=@")[1]); }
    if field.contains("=@") || !known(field) { upload = true; }
}
let query = method.among("get head") || method == "" && fields.is_empty();
if path.among("graphql /graphql") {
    query = method == "" || method.among("get post");
    for field in fields {
        if !known(field.sub_string(0, field.index_of("="))) { query = false; }
        if field.starts_with("query") && (!known(field) || field.contains("mutation")) {
            query = false;
            if field.unquoted().terms().among("delete*") { hazard("destroy-remote"); }
        }
    }
}
let is_elsewhere = if known(path) {
    path.contains("://") && !(service == "github" && path.starts_with("https://api.github.com/"))
} else {
    !path.among("repos/* /repos/* projects/*")
};
if is_elsewhere || args.has("--hostname") && args.value("--hostname") != service + ".com" {
    opaque("may contact another host");
}
for header in args.values("-H") {
    if !header.to_lower().among("accept:* x-github-api-version:* content-type:*") { opaque("sets a header"); }
}
if args.has("-q") { delegate("gh:reach", [args.value("-q")]); }
ignores([path] + fields + args.values("-H"));
if query && !upload {
    // GitLab answers these with stored secrets.
    if service == "gitlab" && (path.among("*/variables* */triggers* */secure_files/* */pipeline_schedules/*")
        || fields.among("*ciVariables*")) { hazard("reveal-secret"); }
    if service == "gitlab" && (!known(path) || path.split("?")[0].among("*%6* *%7* *%5*")) {
        opaque("may print a secret");
    }
    return queries(service);
}
if args.has("--input") { opaque("takes its request from a file"); }
delegate("forge:request", [service, if method == "" { "post" } else { method }, path] + fields);
if method == "delete" {
    hazard(if path.among("*/refs/heads/main */refs/heads/master") { "force-push" } else { "destroy-remote" });
}
if path.contains("/git/refs/") && fields.contains("force=true") { hazard("force-push"); }
