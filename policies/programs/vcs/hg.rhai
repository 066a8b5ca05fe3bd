//! hg: Mercurial. A repository's .hg/hgrc can load code, so even queries need trust.
//! inert: --version --help -h
//> trusted  hg status -mard
//> trusted  hg log -l 5 -G
//> trusted  hg commit -m 'Explain hg purge'
//> never    hg log --config hooks.pre-log=./x
//> never    hg log -T '{envvars}'
//> never    hg push
//> never    hg revert --all --dry-run
//> ask      hg cat .env
//> ask      hg revert --all
//> ask      hg update -C
//> ask      hg purge
//> deny     hg push --force
//> never    hg id default
//> does push upstream update: hg push upstream
let outer = part.leading("-q|--quiet -v|--verbose -y --pager= --color= -R|--repository|--cwd=");
if outer.has("-R") { opaque("is pointed at another repository"); }
let command = outer.first;
let spec = switch command {
    "status" | "st" => "-m -a -r -d -u -i -c -A|--all -n|--no-status -C|--copies --rev= --change=",
    "log" | "history" | "heads" | "tip" | "parents" =>
        "-r|--rev= -l|--limit= -G|--graph -p|--patch --stat -b|--branch= -k|--keyword= -u|--user= -f|--follow",
    "diff" => "-r|--rev= -c|--change= --stat -g|--git -w -b -U|--unified=",
    "cat" | "annotate" | "blame" | "files" | "id" | "identify" => "-r|--rev= -u -n -i -b -c -l",
    "summary" | "sum" | "root" | "branches" | "tags" | "add" => " ",
    "commit" | "ci" => "-m|--message= -l|--logfile=read -A|--addremove -u|--user=",
    _ => "",
};
if spec != "" {
    let args = outer.rest.options("-q|--quiet -v|--verbose " + spec);
    loads(".");
    if args.operands.among("*:*") || command.among("id identify") && args.first != "" {
        opaque("is given a pattern or an address");
    }
    if command.among("cat annotate blame diff add") || args.has("-p") { reads(args.operands); }
    else { lists(args.operands); }
    if command == "add" { changes_repo(); }
    else if command.among("commit ci") { changes_repo("commit"); }
    else { inspects_repo(); }
    return;
}
opaque("is a use of Mercurial that is not understood in full");
let args = outer.rest.options("-f|--force -C|--clean -n|--dry-run -p|--print -h|--help -r|--rev= --no-backup");
if args.has("-n -p -h") { return; }
if command == "push" {
    for remote in if args.first == "" { [""] } else { args.operands } {
        pushes(remote, "*", if args.has("-f") { "force" } else { "update" });
    }
    if args.has("-f") { hazard("force-push"); }
}
if command.among("revert purge clean") || command.among("update up checkout co") && args.has("-C") {
    hazard("discard-work");
}
if command == "strip" && args.has("-f --no-backup") { hazard("discard-work"); }
