//! gh's everyday changes to pull requests, issues and releases.
//! programs: gh:edit
//> does forge_change github open: gh pr create --title Fix --body Done --draft
//> does forge_change team/project comment: gh issue comment 1 -R github.com/team/project -b Done
//> does read docs/guide.md: gh pr comment 12 --body-file docs/guide.md
//> does forge_change edit: gh pr edit 12 --add-label bug
//> does forge_change approve: gh pr review 12 -a
//> does forge_change comment: gh pr review 12 -r -b 'Needs a test'
//> does forge_change team/other merge: gh pr merge https://github.com/team/other/pull/12 --squash
//> does forge_change release: gh release create v1 --generate-notes
//> never    gh pr comment 12 -b Done
//> deny     gh pr create --fill -T .env
//> deny     gh pr comment 12 --attach '.env#picture'
let command = part.args[0];
let text = "-b|--body=text -F|--body-file=read --attach= ";
let opening = text + "-t|--title=text -a|--assignee= -l|--label= -m|--milestone= -p|--project= ";
// The action, and the options that do nothing beyond it.
let entry = switch command {
    "pr create" | "pr new" => ["open", opening + `-B|--base= -H|--head= -d|--draft -f|--fill --fill-first --fill-verbose
        -r|--reviewer= --no-maintainer-edit -T|--template=read`],
    "issue create" | "issue new" => ["open", opening + "-T|--template= --type="],
    "pr comment" | "issue comment" => ["comment", text + "--edit-last --create-if-none"],
    "pr edit" | "issue edit" => ["edit", text + `-t|--title=text -B|--base= -m|--milestone= --remove-milestone
        --add-assignee= --add-label= --add-project= --add-reviewer= --remove-assignee= --remove-label=
        --remove-project= --remove-reviewer=`],
    "pr close" | "pr reopen" | "pr ready" | "issue close" | "issue reopen" =>
        ["edit", "-c|--comment=text -r|--reason= --undo -d|--delete-branch"],
    "pr review" => ["comment", text + "-a|--approve -c|--comment -r|--request-changes"],
    "pr merge" => ["merge", text + `-t|--subject=text -m|--merge -r|--rebase -s|--squash --auto --match-head-commit=
        -A|--author-email= -d|--delete-branch`],
    _ => ["release", `-t|--title=text -n|--notes=text -F|--notes-file=read -d|--draft -p|--prerelease --latest=?
        --generate-notes --notes-from-tag --notes-start-tag= --target= --tag= --verify-tag --clobber`],
};
let args = part.args.from(1).options("-R|--repo= --help " + entry[1]);
if args.has("--help") { return opaque("asks for help among other arguments"); }
let action = if args.has("--approve") { "approve" } else { entry[0] };
if args.has("--delete-branch") {
    changes_repo("switch");
    opaque("also deletes the branch, here and on GitHub");
}
let files = args.values("--attach") + if action == "release" { args.rest } else { [] };
for file in files { reads(file.split("#")[0]); }
// A URL takes the place of the repository that would be used otherwise.
let named = args.values("-R");
let repos = [];
for word in if action == "release" || args.first == "" { [""] } else { args.operands } {
    repos.push(if word.contains("://") { word } else { named.at(named.len() - 1) });
}
ignores([command] + args.operands);
for repo in repos {
    let steps = repo.split("://").pop().split("/");
    if steps.len() > 2 && steps[0] == "github.com" { steps = steps.extract(1, 2); }
    if steps.len() > 2 || repo.contains("@") { opaque("may contact another host"); }
    changes_forge("github", steps.joined("/"), action);
    if action == "edit" && args.has("--comment") { changes_forge("github", steps.joined("/"), "comment"); }
}
