//! biome: lints and formats; ultracite is a preset that runs it.
//! programs: biome ultracite
//! inert: --version --help
//> trusted  biome check --write --max-diagnostics=200 src
//> trusted  biome ci .
//> trusted  ultracite fix src/a.ts
//> never    ultracite init
//> never    biome format --write ~/a.ts
//> never    biome check --watch
//> never    biome migrate --write
let args = part.options(`--write|--fix|--apply|--apply-unsafe --unsafe --staged --changed --since= --only= --skip=
    --max-diagnostics= --diagnostic-level= --reporter= --colors= --verbose --log-level= --error-on-warnings
    --no-errors-on-unmatched --skip-parse-errors --files-ignore-unknown= --formatter-enabled= --linter-enabled=
    --assist-enabled= --organize-imports-enabled= --enforce-assist= --vcs-enabled= --vcs-use-ignore-file=
    --indent-style= --indent-width= --line-width= --type-aware --stdin-file-path=list --config-path=load
    --reporter-file=write --watch -h|--help`);
if args.has("--watch") { starts_service(part.name); }
if !args.first.among("check lint format ci fix explain version") { return opaque("is not told to lint or format"); }
let rewrites = args.has("--write") || args.first == "fix" || part.name == "ultracite" && args.first == "format";
delegate("js:project", []);
delegate(if rewrites { "source:rewrite" } else { "source:check" }, args.rest);
