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
//> never    git push
//> deny     git push -f origin "$(cat README.md)"
//> deny     git push origin "+$(git branch --show-current)"
//> ask      git push origin ":$(git branch --show-current)"
//> does push origin refs/heads/topic update: git push origin topic
//> does push origin refs/heads/main update: git push -u origin HEAD
//> does push origin refs/heads/main update: git push origin topic topic:main
//> does push origin refs/heads/topic force: git push origin +topic
//> does push origin refs/heads/topic force: git push --force-with-lease origin topic
//> does push origin refs/heads/topic remove: git push origin :topic
//> does push origin refs/tags/v1 remove: git push -d origin tag v1
//> does push origin update: git push --tags origin
//> does push origin update: git switch topic && git push origin
let args = part.options(`-u|--set-upstream -q|--quiet -v|--verbose --all|--branches --tags --follow-tags --atomic
    --no-verify --porcelain --progress -o|--push-option= --repo= --receive-pack|--exec= -n|--dry-run --no-dry-run
    -f|--force --force-with-lease=? --force-if-includes --mirror --prune -d|--delete -h|--help`);
if args.has("-h") { return ignores(args.operands); }
if args.has("--no-verify") { opaque("skips the push hook"); }
if args.has("--exec") { opaque("names the program that receives the push"); }
if args.has("-o") { opaque("gives the server an option whose meaning is not known"); }
let remote = if args.first == "" { args.value("--repo") } else { args.first };
// A path's repository runs its own hooks on this machine, and an address can name a helper program.
if !known(remote) || remote.among("*/* *:* .*") { opaque("may contact an address instead of a named remote"); }
ignores(args.operands);
if args.has("-n") && !args.has("--no-dry-run") {
    opaque("is a dry run that contacts the remote");
    return sends("git-remote");
}

let lease = args.has("--force-with-lease");
let usual = if args.has("-d") { "remove" } else if lease || args.has("-f --mirror") { "force" } else { "update" };
if args.has("--all --tags --mirror --follow-tags") { pushes(remote, "*", usual); }
if args.has("--mirror --prune") { pushes(remote, "*", "remove"); }
if args.rest.is_empty() && !args.has("--all --tags --mirror") { pushes(remote, "", usual); }
let is_tag = false;
for word in args.rest {
    if word == "tag" && !is_tag { is_tag = true; continue; }
    let forced = word.starts_with("+");
    let refspec = if is_tag { "refs/tags/" + word } else if forced { word.sub_string(1) } else { word };
    is_tag = false;
    // Where the file system ignores case, git takes "head" for HEAD.
    if refspec.to_upper() == "HEAD" { refspec = "HEAD"; }
    let removes = args.has("-d") || refspec.starts_with(":") && refspec != ":";
    pushes(remote, refspec, if removes { "remove" } else if forced { "force" } else { usual });
}
if is_tag { pushes(remote, "*", usual); }

if args.has("-f --mirror") || args.operands.among("+*") { return hazard("force-push"); }
if args.has("--prune") { hazard("destroy-remote"); }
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
