//! mix: builds, tests, lints and formats an Elixir project.
//> trusted  MIX_ENV=test mix test test/a_test.exs:12 --trace
//> trusted  mix compile --warnings-as-errors
//> trusted  mix format --check-formatted
//> trusted  mix credo --strict
//> never    mix deps.get
//> file     mix.lock %{}
//> trusted  mix deps.get
//> trusted  mix help ecto.drop
//> never    mix deps.update --all
//> never    mix ecto.migrate
//> never    mix phx.server
//> never    mix run -e 'IO.puts(1)'
//> never    mix test.watch
//> ask      mix ecto.reset
//> ask      mix do ecto.drop, ecto.create
//> trusted  mix credo --mute-exit-status
//> trusted  mix xref graph
//> trusted  mix hex.info plug
//> does migrate: mix ecto.migrate
//> does service: mix phx.server
//> does publish: mix hex.publish
//> does new_dependency plug: mix deps.update plug
//> does task run: mix run
//> does write edit src/main.rs: mix format src/main.rs
accepts_env("MIX_ENV=test MIX_ENV=dev");
// mix.exs is code.
loads(".");
let args = part.options(`--trace --failed --stale --cover --only= --exclude= --include= --seed= --max-failures=
    --max-cases= --slowest= --timeout= --no-start --no-compile --no-deps-check --force --warnings-as-errors
    --all-warnings --check-formatted --check-locked --dry-run --strict --all --format= --color --no-color --verbose
    --partitions= --repeat-until-failure= --mute-exit-status --raise
    --quiet -v|--version -h|--help`);
let names = if args.first == "do" { args.rest } else { [args.first] };
if names.among("ecto.drop* ecto.reset*") || (names.among("ecto.rollback*") && args.has("--all")) {
    if !args.has("-h") { hazard("destroy-data"); }
}
switch args.first {
    "" => if !args.has("-v -h") { opaque("runs the default task"); },
    "help" | "deps" | "deps.tree" | "phx.routes" | "ecto.migrations" => ignores(args.rest),
    "test" => { loads(args.rest); task("test"); }
    "compile" | "deps.compile" | "clean" | "docs" | "xref" | "assets.build" => { ignores(args.rest); task("build"); }
    "format" => { edits(args.rest); task("format"); }
    "credo" | "dialyzer" | "sobelow" => { reads(args.rest); task("lint"); }
    "deps.get" => if nearest("mix.lock") != "" { installs(); } else { adds_dependency(""); },
    "hex.outdated" | "hex.info" | "hex.audit" => { ignores(args.rest); queries("hex"); }
    "deps.update" => adds_dependency(args.rest),
    "archive.install" | "escript.install" => { adds_dependency(""); opaque("installs outside the project"); }
    "hex.publish" if !args.has("--dry-run") => publishes("hex"),
    "ecto.migrate" | "ecto.rollback" | "ecto.create" | "ecto.drop" | "ecto.setup" | "ecto.reset" => migrates(""),
    "phx.server" | "test.watch" => starts_service(args.first),
    "run" => {
        task("run");
        if part.args.among("--no-halt") { starts_service("mix"); }
        if !args.rest.is_empty() { executes(args.rest[0]); }
    }
    "lint" | "check" | "precommit" => { task(args.first); delegate("task:args", args.rest); }
    _ => opaque("has a task that is not understood"),
}
