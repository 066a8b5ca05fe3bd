//! js-lint: smaller linters and formatters from the JavaScript world.
//! programs: oxlint oxfmt dprint stylelint markdownlint markdownlint-cli2 knip svelte-check
//> trusted  oxlint --type-aware -D correctness src
//> never    oxlint --lsp
//> trusted  oxfmt --check
//> never    oxfmt ~/a.ts
//> trusted  dprint check README.md
//> never    dprint upgrade
//> never    dprint fmt --config https://example.com/x.json
//> trusted  stylelint 'src/**/*.css' --fix
//> trusted  markdownlint README.md --disable MD013
//> never    markdownlint -r /tmp/rule.js README.md
//> trusted  markdownlint-cli2 '**/*.md' '#node_modules'
//> trusted  knip --no-exit-code
//> never    knip --fix --allow-remove-files
//> trusted  svelte-check --tsconfig ./tsconfig.json
let spec = switch part.name {
    "oxlint" => `-c|--config= --tsconfig=load -A|--allow= -W|--warn= -D|--deny= --fix|--fix-suggestions --quiet --silent
        --deny-warnings --max-warnings= -f|--format= --ignore-path=read --ignore-pattern= --no-ignore --threads=
        --type-aware --type-check --rules --print-config --report-unused-disable-directives --import-plugin
        --react-plugin --jest-plugin --vitest-plugin --no-error-on-unmatched-pattern`,
    "oxfmt" => "-c|--config= --check|--list-different --write --ignore-path=read --no-error-on-unmatched-pattern",
    "dprint" => "-c|--config= --diff --staged --list-different --allow-no-files --excludes= -L|--log-level=",
    "stylelint" => `-c|--config|-f|--formatter|--custom-syntax= --fix -q|--quiet --cache --max-warnings= --color
        --no-color --allow-empty-input -i|--ignore-path=read --ignore-pattern= -o|--output-file=write`,
    "markdownlint" => `-c|--config|-r|--rules= -f|--fix -d|--dot -i|--ignore= -p|--ignore-path=read -j|--json -q|--quiet
        -s|--stdin --enable= --disable= -o|--output=write`,
    "markdownlint-cli2" => "--config= --fix --no-globs",
    "knip" => `-c|--config|--reporter= -t|--tsConfig=load -W|--workspace= --production --strict --include= --exclude=
        --dependencies --exports --files --cache --no-exit-code -n|--no-progress --no-config-hints --max-issues=
        --include-entry-exports -d|--debug`,
    _ => "--config= --tsconfig=load --workspace=load --output= --threshold= --fail-on-warnings --ignore= --no-tsconfig",
};
let args = part.options(spec + " --watch|--lsp --help --version");
if args.has("--watch") { starts_service(part.name); }
let files = args.operands;
let rewrites = switch part.name {
    "oxfmt" => !args.has("--check"),
    "dprint" => args.first == "fmt",
    "knip" | "svelte-check" => false,
    _ => args.has("--fix"),
};
if part.name == "dprint" && args.first != "" {
    if !args.first.among("check fmt") { return opaque("has a subcommand that is not understood"); }
    files = args.rest;
}
if part.name == "markdownlint-cli2" && files.some(|path| path.starts_with(":")) {
    opaque("is given a path in its own notation");
}
delegate("js:project", args.values("--config"));
delegate(if rewrites { "source:rewrite" } else { "source:check" }, files);
