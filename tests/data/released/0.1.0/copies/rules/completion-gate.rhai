//! completion-gate: at stop, sends the agent back if it edited source and no test has succeeded since.
//! on: after-tool stop writes deletes tasks executes
//> pass  @stop
//> pass  @Edit README.md => @stop
//> deny  @Edit src/main.rs => @stop
//> deny  @Bash sed -i 1d src/lib.rs => @failed cargo test => @stop
//> deny  @Edit src/main.rs => @Bash cargo test | tail => @stop
//> pass  @Edit src/main.rs => @Bash cargo test => @stop
//> deny  @Edit src/main.rs => @stop => @stop => @stop
//> pass  @Edit src/main.rs => @stop => @stop => @stop => @stop

// What counts as source.
let source = "*.rs *.go *.py *.ts *.tsx *.js *.jsx *.java *.kt *.cs *.rb *.php *.ex *.swift *.c *.h *.cc *.cpp";
// A task or script with one of these words in its name is a test, unless it has one of these options.
let test_names = "test tests spec";
let not_a_run = "--no-run --list --help -h --collect-only --co --dry-run --version";

if request.event == "stop" && marked("untested") {
    send_back("You edited source, and no test has succeeded since. Run the tests in the foreground, not piped.");
}
for effect in part.effects {
    if effect.place != "project" { continue; }
    if effect.kind.among("write delete") && effect.is_named(source) {
        // A command that fails may have written first; a file tool that fails has not.
        if !request.failed || part.kind != "tool" { mark("untested"); }
    } else if effect.kind.among("task execute") && effect.name.pieces().among(test_names) {
        if !request.failed && part.sets_status && !part.args.among(not_a_run) { unmark("untested"); }
    }
}
