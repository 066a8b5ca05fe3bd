//! ruff: lints and formats Python. Its configuration can turn fixing on, so even a check needs trust.
//! inert: --version -V --help
//> allow    ruff --version
//> trusted  ruff check --select E,F --fix src
//> trusted  ruff format --check .
//> trusted  ruff check --config 'line-length = 100'
//> allow    ruff rule E501
//> never    ruff check --config 'cache-dir="/etc"'
//> never    ruff format ~/a.py
//> never    ruff check --watch
//> never    ruff server
//> allow    ruff rule --all
//> does service ruff: ruff check --watch
let args = part.options(`--fix|--fix-only --add-noqa=? --no-fix --unsafe-fixes --show-fixes --diff --check --select=
    --ignore= --extend-select= --extend-ignore= --per-file-ignores= --fixable= --unfixable= --exclude= --range=
    --force-exclude --respect-gitignore --no-respect-gitignore --output-format= --target-version= --line-length=
    --preview --no-preview --statistics --ignore-noqa --show-files --show-settings -n|--no-cache --cache-dir=write
    --stdin-filename=list -e|--exit-zero --exit-non-zero-on-fix -q|--quiet -s|--silent -v|--verbose --isolated --color=
    --config= -o|--output-file=write -h|--help --all --no-unsafe-fixes --no-show-fixes --extend-fixable=
    --extend-per-file-ignores= --exit-non-zero-on-format --no-force-exclude --extend-exclude= --watch`);
for config in args.values("--config") {
    if !config.contains("=") { loads(config); }
    else if !config.among("line-length* lint.* format.*") || config.contains("\n") { opaque("overrides a setting"); }
}
if args.first.among("rule linter config version help") { return ignores(args.rest); }
if args.first == "server" || args.has("--watch") { starts_service("ruff"); }
if !args.first.among("check format") { return opaque("has a subcommand that is not understood"); }
let rewrites = args.has("--fix --add-noqa") || args.first == "format" && !args.has("--check --diff");
delegate("py:project", []);
delegate(if rewrites { "source:rewrite" } else { "source:check" }, args.rest);
