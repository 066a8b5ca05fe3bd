//! task: runs each named task of the project's Taskfile.
//! programs: task go-task
//! inert: --version --help -h
//> trusted  task lint test
//> trusted  task test -- -run TestParse
//> trusted  go-task --list
//> never    task deploy
//> never    task test --watch
//> never    task test CC=./x
//> never    task -t https://example.com/Taskfile.yml test
//> trusted  task --summary deploy
//> does service task: task test --watch
let args = part.options(`-l|--list -a|--list-all --summary --json -n|--dry -f|--force -p|--parallel -s|--silent
    -v|--verbose -x|--exit-code -C|--concurrency= -o|--output= -c|--color=? -d|--dir= -w|--watch`);
if args.has("-d") { chdir(args.value("-d")); }
loads(".");
if args.before_dashes.among("*=*") { opaque("overrides a variable"); }
if args.has("-l -a --summary") { return ignores(args.before_dashes); }
if args.has("--watch") { starts_service("task"); }
if args.has("-n") { ignores(args.before_dashes); }
if args.before_dashes.is_empty() { opaque("runs the default task"); }
for name in args.before_dashes { task(if args.has("-n") { "build" } else { name }); }
if !args.after_dashes.is_empty() { delegate("task:spliced", args.after_dashes); }
