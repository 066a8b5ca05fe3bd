//! mise's subcommands other than run.
//! programs: mise:other
//> trusted  mise ls --current
//> trusted  mise which go
//> trusted  mise test
//> trusted  mise exec -c 'go vet ./...'
//> never    mise install
//> never    mise tasks run deploy
//> trusted  mise typecheck
//> never    mise test:deploy
//> never    mise test-tool jq
//> does new_dependency node@22: mise exec node@22 -- ls
let command = part.args.at(0);
let words = part.args.from(1);
// Even a listing evaluates the templates in the project's configuration.
loads(".");
if command.among("exec x") {
    let args = words.options("-c|--command= -C|--cd= -j|--jobs= -q|--quiet --raw");
    if args.has("-C") { chdir(args.value("-C")); loads("."); }
    if !args.before_dashes.is_empty() { adds_dependency(args.before_dashes); }
    for text in args.values("-c") { runs_shell(text); }
    if !args.after_dashes.is_empty() { runs(args.after_dashes); }
} else if command.among("ls list current which where version help bin-paths tasks") {
    let args = words.options("-c|--current -i|--installed -J|--json -x|--extended --hidden --no-header -h|--help");
    if command == "tasks" && args.first != "" && !args.first.among("ls info deps") {
        opaque("has a subcommand that is not understood");
    }
    ignores(args.operands);
} else if is_routine(command) && !command.among("fmt test-tool") {
    // A name that is no subcommand is a task.
    delegate("mise", ["run"] + part.args);
} else if command.among("env e") {
    reads_environment();
} else {
    if command.among("install i use u upgrade up") { adds_dependency(""); }
    if command.among("watch w") { starts_service("mise"); }
    opaque("has a subcommand that is not understood");
}
