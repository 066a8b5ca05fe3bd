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
    "help" | "deps" | "deps.tree" | "phx.routes" | "ecto.migrations" => (),
    "test" => { loads(args.rest); task("test"); }
    "compile" | "deps.compile" | "clean" | "docs" | "xref" | "assets.build" => task("build"),
    "format" => { writes(args.rest); task("format"); }
    "credo" | "dialyzer" | "sobelow" => { reads(args.rest); task("lint"); }
    "deps.get" => if nearest("mix.lock") != "" { installs(); } else { opaque("installs packages that no lockfile names"); },
    "hex.outdated" | "hex.info" | "hex.audit" => queries("hex"),
    "lint" | "check" | "precommit" => { task(args.first); delegate("task:args", args.rest); }
    _ => opaque("has a task that does more than build, test, lint or format"),
}
