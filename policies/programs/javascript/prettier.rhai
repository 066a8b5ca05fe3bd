//! prettier: prints or checks formatted files, and rewrites them with --write.
//! inert: --version -v --help
//> trusted  prettier --check .
//> trusted  prettier -w README.md --log-level warn
//> never    prettier --plugin /tmp/x.js README.md
//> ask      prettier --parser yaml .env
let args = part.options(`-c|--check -l|--list-different -w|--write --config|--plugin= --no-config --no-editorconfig
    --ignore-path=read -u|--ignore-unknown --log-level|--loglevel= --parser= --print-width= --tab-width= --use-tabs
    --single-quote --no-semi --trailing-comma= --prose-wrap= --end-of-line= --arrow-parens= --no-bracket-spacing
    --cache --cache-strategy= --cache-location=write --no-color --no-error-on-unmatched-pattern --stdin-filepath=list
    --find-config-path=list --file-info=list --bracket-same-line --quote-props= --jsx-single-quote`);
// It prints what it formats, and --parser makes it accept any file.
if !args.has("-c -l -w") {
    for path in args.operands {
        reads_tree(path);
        if path.contains("*") || path.among("*?* *{* *[*") { opaque("prints the files that match a glob"); }
    }
}
delegate("js:project", args.values("--config"));
delegate(if args.has("--write") { "source:rewrite" } else { "source:check" }, args.operands);
