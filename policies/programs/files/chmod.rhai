//! chmod, chown, chgrp: change the permissions or the owner of their operands.
//! programs: chmod chown chgrp
//! inert: --help --version
//> trusted  chmod +x src/main.rs
//> trusted  chmod -x src/main.rs
//> trusted  chmod -R u+rwX,go-w docs
//> trusted  chown dev:dev README.md
//> trusted  chgrp -R staff docs
//> never    chmod 644 ~/notes.txt
//> never    chmod --reference=README.md src/main.rs
//> never    chown -RL dev docs
//> deny     chmod -R 777 .
//> never    chmod -x src/main.rs -w,o+w
//> does mode_change README.md: chmod 644 README.md
let words = [];
for word in part.args {
    // A mode may look like an option; "a-x" is the same to the checks below.
    let mode = part.program == "chmod" && word.among("-r* -w* -x* -X* -s* -t*") && words.all(|w| w.starts_with("-"));
    words.push(if mode { "a" + word } else { word });
}
let args = words.options(`-R|--recursive -c|--changes -f|--silent|--quiet -v|--verbose -h|--no-dereference -P -H
    --dereference --preserve-root --no-preserve-root --from= --reference=list`);
let paths = if args.has("--reference") { args.operands } else { args.rest };
if args.has("-R") { changes_mode_tree(paths); } else { changes_mode(paths); }
if args.has("--reference") {
    opaque("copies another file's permissions or owner");
} else if part.program == "chmod" {
    delegate("chmod:mode", [args.first]);
} else {
    ignores(args.first);
}
