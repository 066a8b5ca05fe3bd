//! eslint: lints JavaScript, and rewrites it with --fix.
//! inert: --version -v --help
//> trusted  eslint . --ext .ts,.tsx --max-warnings=0
//> trusted  eslint --fix src/a.ts --rule 'no-console: error' -f json
//> trusted  eslint --flag v10_config_lookup_from_file --pass-on-no-patterns src
//> never    eslint -c /tmp/x.js src
//> never    eslint --fix ~/a.js
//> never    eslint --init
let args = part.options(`-c|--config|-f|--format|--parser|--plugin|--rulesdir= --fix --fix-dry-run --fix-type= --ext=
    --rule= --global= --env= --quiet --max-warnings= --no-config-lookup --no-eslintrc --no-ignore --ignore-pattern=
    --ignore-path=read --stdin --stdin-filename= --color --no-color --no-inline-config --no-warn-ignored --cache
    --no-cache --cache-strategy= --cache-location=write --report-unused-disable-directives --debug --stats
    --report-unused-disable-directives-severity= --no-error-on-unmatched-pattern --exit-on-fatal-error --concurrency=
    --prune-suppressions --print-config=list -o|--output-file=write --flag= --pass-on-no-patterns
    --pass-on-unpruned-suppressions`);
delegate("js:project", args.values("--config"));
delegate(if args.has("--fix") { "source:rewrite" } else { "source:check" }, args.operands);
