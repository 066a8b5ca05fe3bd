//! svn: Subversion; queries may ask the working copy's server.
//! inert: --version --help -h help
//> trusted  svn status -q
//> trusted  svn log -l 5 -v
//> trusted  svn diff -r 10:12 src
//> never    svn diff --diff-cmd ./x
//> never    svn cat https://example.com/repo/file
//> never    svn commit -m 'svn revert'
//> ask      svn cat .env
//> ask      svn revert -R .
//> ask      svn cleanup --remove-unversioned
//> ask      svn rm -m gone https://example.com/repo/trunk
//> ask      svn auth --show-passwords
//> does push update: svn commit -m x
let args = part.options(`-q|--quiet -v|--verbose -u|--show-updates -r|--revision= -c|--change= -l|--limit= --depth=
    -R|--recursive --xml --summarize --stop-on-copy --show-item= --no-ignore --non-interactive -m|--message= --force
    --remove-unversioned --remove-ignored --show-passwords -h|--help`);
let command = args.first;
if args.has("-h") { return ignores(args.operands); }
let remote = args.rest.among("*://* ^/*");
if command.among("status stat st info log list ls diff di cat blame annotate praise") {
    if remote || !known(args.rest.joined(" ")) { opaque("may contact an address"); }
    inspects_repo();
    queries("svn-remote");
    // PATH@REV names a revision of the path.
    for word in args.rest {
        let path = word.split("@")[0];
        if command.among("status stat st info log list ls") { lists(path); } else { reads(path); }
    }
    return;
}
opaque("is a use of Subversion that is not understood in full");
let removes = command.among("delete del remove rm");
if command.among("commit ci import") { pushes("", "*", "update"); }
if removes && remote { pushes(args.rest.at(0), "*", "remove"); hazard("destroy-remote"); }
if command == "revert" || removes && args.has("--force") || args.has("--remove-unversioned --remove-ignored") {
    hazard("discard-work");
}
if args.has("--show-passwords") { hazard("reveal-secret"); }
