//! ship-gate: no git push until a test has succeeded since the last edit.
//! on: before-tool after-tool git pushes writes deletes tasks executes
//> deny  git push
//> deny  bash -c '/usr/bin/git -C . push origin main'
//> pass  @Bash cargo test => @Bash git push
//> pass  @Edit src/main.rs => @Bash cargo test > /tmp/log 2>&1 => @Bash git push
//> deny  @Bash cargo test => @Edit src/main.rs => @Bash git push
//> deny  @Bash cargo test => @Bash echo x >> src/main.rs; git push
//> deny  @failed cargo test => @Bash git push
//> deny  @Bash cargo test => @failed cargo test => @Bash git push
//> deny  @Bash cargo test | tail => @Bash git push
//> deny  @Bash cargo test || true => @Bash git push
//> deny  @Bash cargo test --no-run => @Bash git push
//> deny  @Bash {"command": "cargo test", "run_in_background": true} => @Bash git push

// A task or script with one of these words in its name is a test, unless it has one of these options.
let test_names = "test tests spec";
let not_a_run = "--no-run --list --help -h --collect-only --co --dry-run -n --version";

fn edits(step) {
    step.effects_of("write delete").some(|effect| effect.location == "here"
        && effect.place.among("project unknown") && !effect.is_build_output)
}

if request.event == "after-tool" {
    if edits(part) { unmark("tested"); }
    for effect in part.effects_of("task execute") {
        if !part.sets_status || !effect.name.pieces().among(test_names) || part.args.among(not_a_run) { continue; }
        if request.succeeded && effect.place == "project" { mark("tested"); } else { unmark("tested"); }
    }
} else if part.has("push") || part.matches("git push *") {
    if !marked("tested") || request.parts.some(|step| edits(step)) {
        deny("untested", "No test has succeeded since the last edit. Run the tests first, in a call of their own: a test "
            + "counts only in the foreground and if it sets the call's exit status, so `cargo test | tail` does not.");
    }
}
