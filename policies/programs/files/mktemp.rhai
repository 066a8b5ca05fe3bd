//! mktemp: creates a file or folder with a random name, and prints the name.
//! inert: --help --version
//> allow    mktemp -u
//> trusted  d=$(mktemp -d); touch "$d/a"; rm -rf "$d"
//> trusted  mktemp -t build
//> trusted  f=$(mktemp /tmp/out.XXXXXX.json); ls > "$f"
//> never    mktemp -p ~
//> never    mktemp ~/x.XXXXXX
//> never    mktemp -t ../etc/x.XXXXXX
//> deny     cd "$(mktemp -d -t build)" && rm -rf ./*
//> ask      d=$(mktemp -d /tmp/missing/x.XXXXXX); rm -rf "$d/home"
//> ask      d=$(mktemp -d --suffix=.d); rm -rf "$d/home"
let args = part.options("-d|--directory -u|--dry-run -q|--quiet --suffix= -p= --tmpdir=? -t");
if args.operands.len() > 1 { opaque("has several templates"); }
let folder = if args.has("-p") { args.value("-p") } else { args.value("--tmpdir") };
if folder == "" && (args.first == "" || args.has("-t -p --tmpdir")) { folder = "/tmp"; }

let template = if args.first == "" { "tmp.XXX" } else { args.first };
// GNU or BSD rejects these, and then prints nothing.
let fails = !template.contains("XXX") || folder != "" && template.contains("/")
    || args.has("-d") && args.has("--suffix");
if !template.contains("XXX") { template += ".XXX"; }
let pieces = template.split("XXX");
let ending = pieces.pop();
while ending.starts_with("X") { ending = ending.sub_string(1); }
let stem = pieces.joined("XXX");
while stem.ends_with("X") { stem.pop(); }
let path = stem + any_token() + ending + args.value("--suffix");
if folder != "" { path = folder + "/" + path; }
// The path stands for the template.
ignores([args.first, path]);
if !args.has("-u") {
    if args.has("-d") { makes_folder(path); } else { writes(path); }
}
if !fails && is_dir(dir_name(path)) { prints(path); }
