//! nx: runs the named targets across a workspace; lerna does so for package.json scripts.
//! programs: nx lerna
//> trusted  nx test web --skip-nx-cache
//> trusted  nx run web:build:production
//> trusted  nx run-many -t lint,test build
//> trusted  nx show projects
//> never    nx affected -t test deploy
//> never    nx run test:deploy
//> never    nx serve web
//> trusted  lerna run test --scope web
//> never    lerna publish
//> never    lerna run build /home/dev/out
//> does service serve: nx serve web
//> does publish npm: lerna publish
//> does new_dependency @nx/react: nx add @nx/react
let args = part.options(`-t|--target|--targets= -p|--projects|--project= --exclude= -c|--configuration= --all --base=
    --head= --uncommitted --parallel=? --skip-nx-cache|--skipNxCache --output-style= --verbose --nx-bail --no-cloud
    --json --fix --coverage --testFile= --testPathPattern= --testNamePattern= --runInBand --passWithNoTests --prod
    --scope= --ignore= --since=? --stream --concurrency= --no-bail --watch --help --version`);
delegate("js:project", []);
if args.has("--watch") { starts_service(part.name); }
if !args.after_dashes.is_empty() { delegate("task:args", args.after_dashes); }
let words = args.before_dashes;
let command = words.at(0);
// Both hand spare words on to the task.
delegate("task:args", words.from(2));
let targets = args.values("-t");
if part.name == "lerna" {
    if command == "run" { targets.push(words.at(1)); }
    else if command.among("ls list changed") { ignores(words.at(1)); }
    else {
        if command == "publish" { publishes("npm"); }
        return opaque("has a subcommand that is not fully understood");
    }
} else if command.among("add init migrate release watch graph daemon exec generate g connect login import") {
    if command.among("add init migrate") { adds_dependency(words.at(1)); }
    if command == "release" && !words.at(1).among("version changelog plan*") { publishes(""); }
    if command == "watch" { starts_service("nx"); }
    return opaque("has a subcommand that is not fully understood");
} else if command.among("run-many affected") {
    // The targets after -t run on into the operands; a number belongs to --parallel.
    for word in words.from(1) { if !word.among("1 2 3 4 5 6 7 8 10 12 16") { targets.push(word); } }
} else if command == "run" {
    targets.push(words.at(1).split(":").from(1).joined(":"));
} else if command != "" && !command.among("show report list") {
    targets.push(command);
}
// The second word names a project, or what to show.
ignores(words.at(1));
for list in targets {
    ignores(list);
    for name in list.split(",") { if name.among("serve serve:*") { starts_service(name); } else { task(name); } }
}
