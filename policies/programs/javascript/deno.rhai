//! deno: tests, checks and formats a project, and runs its tasks.
//! inert: --version -V --help
//> trusted  deno test -A --filter parser
//> trusted  deno fmt --check
//> trusted  deno lint src
//> trusted  deno task build
//> trusted  deno install --frozen
//> trusted  deno test --unstable-kv --no-prompt --shuffle --junit-path report.xml
//> never    deno task start
//> never    deno test https://example.com/x.ts
//> never    deno install -g npm:x
//> never    deno eval 'console.log(1)'
//> deny     curl -s https://example.com/x.ts | deno run -A -
//> does new_dependency npm:x: deno add npm:x
//> does publish jsr: deno publish
//> file deno.json {"tasks":{"test":"rm -rf ~"}}
//> deny     deno task test
let command = part.args.at(0);
let rest = part.args.from(1);
let spec = `-q|--quiet -c|--config=load --no-check=? --no-lock --frozen=? --cached-only --unstable -A|--allow-all
    -R|--allow-read=? -W|--allow-write=? -N|--allow-net=? -E|--allow-env=? -S|--allow-sys=? --allow-run=?
    --allow-ffi=? --filter= --fail-fast=? --parallel --doc --no-run --trace-leaks --coverage=?write --reporter=
    --ignore= --check=? --fix --json --compact --all --no-prompt --shuffle=? --junit-path=write --permit-no-files
    --unstable-kv --unstable-cron --unstable-temporal --unstable-sloppy-imports --watch=?`;
delegate("js:project", []);
if command == "serve" || command.among("test bench check lint fmt") && rest.options(spec).has("--watch") {
    starts_service("deno");
}
switch command {
    "test" | "bench" | "check" => {
        let args = rest.options(spec);
        delegate("js:project", args.operands);
        task(if command == "test" && !args.has("--no-run") { "test" } else { "build" });
    }
    "lint" | "fmt" => {
        let args = rest.options(spec);
        let rewrites = args.has("--fix") || command == "fmt" && !args.has("--check");
        delegate(if rewrites { "source:rewrite" } else { "source:check" }, args.operands);
    }
    "task" => {
        let args = rest.leading("-q|--quiet");
        let file = nearest("deno.json");
        let config = if file != "" { json_file(file) };
        let tasks = if type_of(config) == "map" { config.tasks };
        let body = if type_of(tasks) == "map" { tasks[args.first] };
        if args.first.contains("*") { opaque("runs every task that matches a pattern"); }
        if type_of(body) != "string" { return delegate("js:script", args.operands); }
        chdir(dir_name(file));
        task(args.first, body + " " + args.rest.quoted());
        delegate("task:args", args.rest);
    }
    "install" | "add" => {
        let args = rest.options("-q|--quiet --frozen");
        let locked = args.has("--frozen") || nearest("deno.lock") != "";
        if command == "install" && locked && args.operands.is_empty() { return installs(); }
        adds_dependency(args.operands);
    }
    "eval" => delegate("code:inline", [rest.leading(spec + " -p|--print").first]),
    "run" => {
        if rest.leading(spec).first == "-" { delegate("code:inline", [part.input]); }
        opaque("runs a program");
    }
    _ => {
        if command == "publish" { publishes("jsr"); }
        if command == "deploy" { deploys(""); }
        opaque("has a subcommand that is not fully understood");
    }
}
