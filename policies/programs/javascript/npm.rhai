//! npm: runs package.json scripts and package binaries; the rest is js:packages.
//! inert: --version -v --help
//> allow    npm --version
//> trusted  npm test -- --grep parser
//> trusted  npm run -s lint
//> trusted  npm --prefix docs run build
//> trusted  npm run build -w web
//> trusted  npm run
//> trusted  npm exec -- tsc --noEmit
//> never    npm exec --yes -- tsc
//> never    npm --prefix ~/other test
//> never    npm test --script-shell=./x
//> never    npm start
//> never    npm test --prefix=~/other
let spec = `-s|--silent -q|--quiet --verbose --loglevel= --color=? --no-color --if-present --ignore-scripts
    -C|--prefix= -w|--workspace= --workspaces --include-workspace-root --offline --no|--no-install --coverage --json`;
let command = part.leading(spec).first;
if !command.among("run run-script test t start exec x") { return delegate("js:packages", part.args); }

let args = part.options(spec + if command.among("exec x") { " -y|--yes" } else { "" });
if args.has("-C") { chdir(args.value("-C")); }
if args.value("-C").starts_with("~") { opaque("expands ~ itself"); }
let elsewhere = args.has("-w --workspaces");
let words = switch command { "test" | "t" => ["test"] + args.rest, "start" => args.operands, _ => args.rest };
if words.is_empty() && command.starts_with("run") {
    delegate("js:project", []);
} else if command.among("exec x") {
    let tool = if args.has("--no") { "js:local-tool" } else { "js:tool" };
    delegate(if args.has("--yes") { "js:fetched-tool" } else if elsewhere { "js:workspace-tool" } else { tool }, words);
} else {
    delegate(if elsewhere { "js:workspace-script" } else { "js:script" }, words);
}
