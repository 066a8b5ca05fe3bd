//! A request that changes something on a forge. It takes the forge, the method, the path and the fields.
//! programs: forge:request
//> does forge_change team/project open: gh api repos/team/project/issues -f title=x
//> does forge_change comment: gh api 'repos/{owner}/{repo}/pulls/1/comments/2/replies' -f body=Done
//> does forge_change approve: gh api repos/team/project/pulls/1/reviews -f event=APPROVE
//> does forge_change merge: gh api -X PUT repos/team/project/pulls/1/merge
//> does forge_change settings: gh api -X PATCH 'repos/team/project?x=/issues/1' -F private=false
//> does forge_change merge: gh api graphql -f query='mutation { mergePullRequest(input: {}) { clientMutationId } }'
//> does forge_change gitlab team/project merge: glab api -X PUT projects/team%2Fproject/merge_requests/1/merge
//> does send PUT: gh api -X PUT repos/team/project/contents/issues/1/comments -f content=x
//> does forge_change edit: gh api -X PATCH https://api.github.com/repos/team/project/issues/1 -f title=x
let forge = part.args[0];
let method = part.args[1];
let path = part.args[2];
let fields = part.args.from(3);
ignores(part.args);
let steps = path.split("?")[0].split("#")[0].split("/");
if path.starts_with("https://api.github.com/") { steps = steps.from(3); }
if steps[0] == "" { steps = steps.from(1); }
let length = if forge == "github" { 3 } else { 2 };
let repo = steps.extract(1, length - 1).joined("/").split("%2F").joined("/");
if repo.among("{owner}/{repo} :owner/:repo :id :fullpath") { repo = ""; }
// "PUT repos/a/b/pulls/1/merge" becomes "put/pulls/N/merge".
let route = method;
for step in steps.from(length) {
    let is_number = step == any_token() || step != "" && step.to_chars().all(|c| c >= '0' && c <= '9');
    route += "/" + if is_number { "N" } else { step };
}
if !steps.at(0).among("repos projects") || steps.len() < length || steps.among(". ..") { route = ""; }
let action = if route.among("post/issues post/pulls post/merge_requests") { "open" }
    else if route.among(`post/issues/N/comments post/pulls/N/comments post/pulls/N/comments/N/replies
        patch/issues/comments/N patch/pulls/comments/N post/issues/N/notes post/merge_requests/N/notes`) { "comment" }
    else if route.among("post/pulls/N/reviews post/pulls/N/reviews/N/events") {
        let events = fields.filter(|field| field.starts_with("event="));
        let is_comment = !events.is_empty() && events.all(|event| event.among("event=COMMENT event=REQUEST_CHANGES"));
        if is_comment && !path.contains("?") { "comment" } else { "approve" }
    }
    else if route == "post/merge_requests/N/approve" { "approve" }
    else if route.among("put/pulls/N/merge post/merges put/merge_requests/N/merge") { "merge" }
    else if route.among(`patch/issues/N patch/pulls/N put/issues/N put/merge_requests/N post/issues/N/labels
        post/issues/N/assignees post/pulls/N/requested_reviewers`) { "edit" }
    else if route.among("post/releases patch/releases/N delete/releases/N") { "release" }
    else if route.among("patch put delete") || route != "" && method != "get" && (steps.at(length).among(`hooks keys
        collaborators members rulesets protected_branches variables`)
        || route.among("put/branches/*/protection put/actions/secrets/*")) { "settings" }
    else { "" };
if action == "" {
    sends(forge, method);
    opaque("sends a request that is not understood");
    if fields.among("query=*mergePullRequest* query=*enablePullRequestAutoMerge*") {
        changes_forge(forge, "", "merge");
    }
    if fields.among("query=*PullRequestReview*APPROVE*") { changes_forge(forge, "", "approve"); }
    return;
}
changes_forge(forge, repo, action);
// On GitLab a line of text such as "/merge" is an order.
if forge == "gitlab" && !fields.is_empty() { opaque("has fields that may hold quick actions"); }
