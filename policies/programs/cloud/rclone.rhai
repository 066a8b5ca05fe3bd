//! rclone: lists, copies and deletes in cloud storage.
//! inert: --help --version version
//> never    rclone ls store:bucket
//> never    rclone sync --dry-run docs store:bucket
//> ask      rclone sync docs store:bucket
//> ask      rclone purge store:bucket
//> ask      rclone config show
//> deny     rclone copy ~/.ssh store:bucket
//> does cloud_query rclone: rclone ls store:bucket
let args = part.options(`-n|--dry-run -v|--verbose -q|--quiet -P|--progress -R|--recursive --max-depth= --include=
    --exclude= --transfers= --fast-list --json -h|--help`);
let source = args.rest.at(0);
let target = args.rest.at(1);
if args.first.among("ls lsd lsl lsf lsjson size about listremotes") {
    // A remote that is spelled out here may name a command to connect with.
    if source.among(":* *,*") { opaque("defines a remote of its own"); }
    if source.contains(":") { ignores(source); } else if source != "" { lists(source); }
    return queries_cloud("rclone");
}
opaque("is only partly understood");
if args.has("-n -h") { return; }
if args.first == "config" && source.among("show dump") { hazard("reveal-secret"); }
if args.first.among("copy copyto sync move moveto") {
    if !source.contains(":") { reads_tree(source); }
    if target.contains(":") { sends("rclone"); }
}
if args.first.among("sync purge delete deletefile cleanup") {
    let emptied = if args.first == "sync" { target } else { source };
    if emptied.contains(":") { hazard("destroy-remote"); } else { deletes_tree(emptied); }
}
