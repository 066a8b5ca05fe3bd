//! bun: a runtime, test runner, bundler and package manager.
//! inert: --version -v --revision --help
//> allow    bun --version
//> trusted  bun test src/a.test.ts --timeout 5000
//> trusted  bun run typecheck
//> trusted  bun run --filter '*' build
//> trusted  bun x tsc --noEmit
//> trusted  bun install --frozen-lockfile
//> trusted  bun pm ls
//> never    bun src/index.ts
//> never    bun run --watch test
//> never    bun -e 'console.log(1)'
//> never    bun add left-pad
//> never    bun --cwd ~/other test
//> does new_dependency left-pad: bun add left-pad
let spec = `--silent -b|--bun --cwd= -F|--filter= --workspaces --if-present --elide-lines= --smol -e|--eval|-p|--print=
    --watch|--hot`;
let args = part.leading(spec);
let command = args.first;
if args.has("-e") { return delegate("code:inline", [args.value("-e")]); }
// After an option that is not understood, the first operand may be its value.
if !args.understood && args.rest.among("add install i update x create publish")
    || command.among(`install i ci add a remove rm update outdated audit info why link unlink publish patch pm init
    create c upgrade repl exec`) {
    return delegate("js:packages", part.args);
}
let inner = if command == "run" { args.rest.leading(spec) } else { args };
if inner.has("--cwd") { chdir(inner.value("--cwd")); } else if args.has("--cwd") { chdir(args.value("--cwd")); }
if args.has("--watch") || inner.has("--watch") { starts_service("bun"); }
if inner.has("-e") {
    delegate("code:inline", [inner.value("-e")]);
} else if args.has("-F --workspaces") || inner.has("-F --workspaces") {
    delegate("js:workspace-script", inner.operands);
} else if command.among("test build") {
    delegate("bun:" + command, args.rest);
} else if command == "x" {
    delegate("bunx", args.rest);
} else if inner.first.among("- */* *.ts *.tsx *.mts *.js *.jsx *.mjs *.cjs") || inner.first == "" {
    delegate("node", inner.operands);
} else {
    delegate("js:script-or-tool", inner.operands);
}
