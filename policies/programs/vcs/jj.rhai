//! jj: Jujutsu. Even its queries snapshot the working copy, so each one changes the repository.
//! inert: --version -V version --help -h help
//> trusted  jj
//> trusted  jj st
//> trusted  jj --no-pager log -r 'trunk()..@' --no-graph -T description -n 5
//> trusted  jj diff --git -r @- src
//> trusted  jj describe -m 'Explain jj abandon'
//> trusted  jj new main
//> trusted  jj bookmark create topic -r @
//> trusted  jj git fetch --remote origin
//> allow    jj abandon --help
//> never    jj diff --tool ./x
//> never    jj log --config ui.pager=./x
//> never    jj log -T 'config("secret")'
//> never    jj -R ~ log
//> never    jj git push -b topic
//> never    jj restore src/main.rs
//> never    jj abandon
//> ask      jj file show .env
//> ask      jj diff 'root:.env'
//> ask      jj git push --deleted
//> ask      jj op abandon ..@-
//> ask      jj util gc --expire now
//> deny     jj util exec -- rm -rf ~
//> never    jj git $(cat README.md) --help
//> does push origin refs/heads/topic update: jj git push --remote origin -b topic
const GLOBAL = "-R|--repository= --no-pager --color= --quiet --ignore-working-copy --at-operation|--at-op= ";
const DIFF = `-s|--summary --stat --types --name-only --git --color-words --context= -w|--ignore-all-space
    -b|--ignore-space-change -T|--template= `;
let outer = part.leading(GLOBAL);
let command = outer.first;
let words = outer.rest;
if command.among("git bookmark b file op operation workspace util tag") {
    command += " " + words.at(0);
    words = words.from(1);
}
if words == ["--help"] && known(command) && outer.first.among(`abandon bookmark commit describe diff edit git log new
    op rebase restore show split squash status undo`) { return ignores(command); }
let spec = switch command {
    "" | "log" | "evolog" | "op log" | "operation log" | "op show" =>
        DIFF + "-r|--revisions|--revision= -n|--limit= --reversed -G|--no-graph -p|--patch --count",
    "diff" | "show" | "interdiff" => DIFF + "-r|--revisions= -f|--from= -t|--to= --no-patch",
    "status" | "st" | "root" | "workspace root" | "workspace list" | "tag list" => " ",
    "file show" | "file list" | "file annotate" => "-r|--revision=",
    "bookmark list" | "bookmark l" | "b list" | "b l" =>
        "-a|--all-remotes|--all --remote= -t|--tracked -c|--conflicted -r|--revisions= -T|--template= --sort=",
    "bookmark create" | "bookmark set" | "bookmark move" | "bookmark track" => "-r|--revision= --from= --to= --remote=",
    "describe" | "desc" | "commit" | "ci" | "new" | "edit" =>
        "-m|--message= -r= --stdin --no-edit -A|--insert-after= -B|--insert-before=",
    "squash" => "-m|--message= -r|--revision= -f|--from= -t|--into= -u|--use-destination-message -k|--keep-emptied",
    "git fetch" => "-b|--branch= --remote= --all-remotes --tracked",
    _ => "",
};
if spec == "" {
    // The operation log can undo these, restore and abandon included, so only losing that log is a hazard.
    opaque("is a use of jj that is not understood in full");
    if command == "util exec" { return runs(words.leading("").operands); }
    if words.among("--dry-run --help -h") { return; }
    if command == "git push" {
        // Whether a bookmark moves forward, is rewritten or is deleted depends on the repository, so the doubt stays.
        let args = words.options(GLOBAL + "--remote= -b|--bookmark= --all --tracked --deleted -r= -c|--change=");
        let names = args.values("-b");
        if names.is_empty() || args.has("--all --tracked -r -c") || !args.understood { names.push("*"); }
        for name in names {
            let refspec = if name.among("*:* *?* *[* *|* *(* *~*") { "*" } else { "refs/heads/" + name };
            pushes(args.value("--remote"), refspec, "update");
        }
        if words.among("--deleted") { pushes(args.value("--remote"), "*", "remove"); hazard("destroy-remote"); }
    }
    if command.among("op*abandon") || command == "util gc" && words.among("now --expire=now") {
        hazard("drop-recovery");
    }
    if command == "restore" { writes(words.options("-f|--from= -t|--into= -c|--changes-in=").operands); }
    return;
}
let args = words.options(GLOBAL + spec);
for folder in outer.values("-R") + args.values("-R") { chdir(folder); }
if command.among("commit ci") { changes_repo("commit"); }
else if command.among("new edit") { changes_repo("switch"); }
else { changes_repo(); }
ignores(args.operands);
if command == "git fetch" { queries("git-remote"); }
if !known(args.value("-T")) || args.value("-T").terms().contains("config") { opaque("may print its settings"); }
if command.among("diff interdiff file*show file*annotate") || args.has("-p") {
    // An operand is a fileset, such as root:"a/b".
    for word in args.operands { let path = word.split(":")[-1]; path.replace("\"", ""); reads(path); }
}
