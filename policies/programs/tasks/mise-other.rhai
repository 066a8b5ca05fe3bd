//! mise's subcommands other than run.
//! programs: mise:other
//> trusted  mise ls --current
//> trusted  mise which go
//> trusted  mise test
//> trusted  mise exec -c 'go vet ./...'
//> never    mise install
//> never    mise tasks run deploy
let command = part.args.at(0);
let words = part.args.from(1);
// Even a listing evaluates the templates in the project's configuration.
loads(".");
if command.among("exec x") {
    let args = words.options("-c|--command= -C|--cd= -j|--jobs= -q|--quiet --raw");
    if args.has("-C") { chdir(args.value("-C")); loads("."); }
    if !args.before_dashes.is_empty() { opaque("may install the tools it names"); }
    for text in args.values("-c") { runs_shell(text); }
    if !args.after_dashes.is_empty() { runs(args.after_dashes); }
} else if command.among("ls list current which where version help bin-paths tasks") {
    let args = words.options("-c|--current -i|--installed -J|--json -x|--extended --hidden --no-header -h|--help");
    if command == "tasks" && args.first != "" && !args.first.among("ls info deps") { opaque("changes or runs tasks"); }
} else if command.among("test test:* lint lint:* build build:* check format") {
    // A name that is no subcommand is a task.
    delegate("mise", ["run"] + part.args);
} else if command.among("env e") {
    reads_environment();
} else {
    opaque("has a subcommand that is not understood");
}
