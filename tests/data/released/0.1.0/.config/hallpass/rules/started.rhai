//! started: say here what this rule is for.
//! on: example-tool
//> allow example-tool status --verbose
//> deny  example-tool --quiet purge
//> pass  example-tool sync
if part.matches("example-tool purge *") { return deny("purge", "Purging is for people. Ask the user."); }
if part.matches("example-tool status *") { return allow(); }
