//! git push: sends commits; forcing or deleting overwrites what others share.
//! programs: git:push
//> never    git push -u origin topic
//> never    git push --force --dry-run
//> never    git push -o -f origin topic
//> allow    git push -f --help
//> deny     git push -uf origin topic
//> deny     git push origin topic --force
//> deny     git push --mirror
//> deny     git push origin +topic
//> deny     git push origin :refs/heads/main
//> deny     git push origin --delete master
//> deny     git push --force-with-lease
//> deny     git push --force-with-lease origin HEAD
//> deny     git push --force-with-lease origin topic:main
//> ask      git push --force-with-lease origin topic
//> ask      git push -d origin topic
//> ask      git push --prune origin
let args = part.options(`-u|--set-upstream -q|--quiet -v|--verbose --all|--branches --tags --follow-tags --atomic
    --no-verify --porcelain --progress -o|--push-option= --repo= --receive-pack|--exec= -n|--dry-run --no-dry-run
    -f|--force --force-with-lease=? --force-if-includes --mirror --prune -d|--delete -h|--help`);
if args.has("-h") { return; }
sends("git-remote");
opaque("sends commits to a remote");
if args.has("-n") && !args.has("--no-dry-run") { return; }
if args.has("-f --mirror") || args.operands.among("+*") { return hazard("force-push"); }
if args.has("--prune") { hazard("destroy-remote"); }
let lease = args.has("--force-with-lease");
if !lease && !args.has("-d") && !args.rest.among(":*") { return; }
for refspec in if args.rest.is_empty() { ["HEAD"] } else { args.rest } {
    let branch = refspec.split(":")[-1];
    for prefix in ["refs/", "heads/"] { if branch.starts_with(prefix) { branch = branch.sub_string(prefix.len()); } }
    if branch.among("HEAD @") { branch = current_branch(); }
    let every = args.has("--all") || refspec == ":" || branch == "*";
    let trunk = every || branch.among("main master") || branch != "" && branch == default_branch();
    if args.has("-d") || refspec.starts_with(":") && refspec != ":" {
        hazard(if trunk { "force-push" } else { "destroy-remote" });
    } else if lease {
        hazard(if trunk { "force-push" } else { "force-with-lease" });
    }
}
