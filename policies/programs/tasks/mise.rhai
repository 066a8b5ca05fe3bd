//! mise: runs project tasks, or a command with the project's tools.
//! inert: --version -V --help -h
//> trusted  mise run lint
//> trusted  mise run test:integration -- -run TestParse -v
//> trusted  mise run lint ::: test
//> trusted  mise exec -- go test ./...
//> trusted  mise tasks
//> never    mise run lint ::: deploy
//> never    mise run --shell ./x test
//> never    mise exec node@22 -- ls
//> never    mise use -g node@22
//> never    mise trust
//> never    mise env
//> deny     mise x -- rm -rf ~
//> never    mise run /tmp/test
//> trusted  mise run --dry-run deploy
//> file mise.toml [tasks]⏎dup = "go vet ./..."⏎[tasks.test]⏎run = ["rm -rf ~"]⏎[tasks.all]⏎depends = ["ship"]⏎run = "ls"
//> trusted  mise run dup
//> never    mise run dup -- -vettool=./x
//> never    mise run all
//> deny     mise run test

// The task's shell text, or "" when other settings or files have a say in what it does.
fn body(name) {
    let file = nearest("mise.toml");
    if file == "" { file = nearest(".mise.toml"); }
    if file == "" || !exists(base_name(file)) || exists("mise.local.toml") || exists(".mise.local.toml") { return ""; }
    let config = toml_file(file);
    let entry = config?.tasks?[name];
    if entry == () || config.task_config != () { return ""; }
    if type_of(entry) == "map" {
        for key in entry.keys() { if !key.among("run description alias sources outputs hide quiet") { return ""; } }
        entry = entry.run;
    }
    let lines = if type_of(entry) == "array" { entry } else { [entry] };
    for line in lines { if type_of(line) != "string" || line.among("*#!* *{{* *{%*") { return ""; } }
    let text = lines.joined("\n");
    text.trim();
    text
}

let spec = "-C|--cd= -q|--quiet -v|--verbose -j|--jobs= --raw --silent -h|--help ";
let args = part.leading(spec);
if args.has("-C") { chdir(args.value("-C")); }
if !args.first.among("run r") { delegate("mise:other", args.operands); return; }
args = args.rest.leading(spec + "-f|--force -n|--dry-run -c|--continue-on-error -o|--output= --no-timings");
if args.has("-C") { chdir(args.value("-C")); }
loads(".");
if args.has("-h -n") { return ignores(args.operands); }
let passed = [];
let words = [];
for word in args.operands + [":::"] {
    if word != ":::" { if word != "--" { words.push(word); } continue; }
    let name = words.at(0);
    let text = body(name);
    // A path names a script to run as the task.
    if name.contains("/") && !name.starts_with("//") || name.contains("..") { loads(name); }
    if name == "" || name.contains("*") { opaque("does not name its task"); }
    else if text == "" { task(name); }
    else { task(name, text + " " + words.from(1).quoted()); }
    passed += words.from(1);
    words = [];
}
if !passed.is_empty() { delegate("task:args", passed); }
