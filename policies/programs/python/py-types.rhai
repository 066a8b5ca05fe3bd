//! py-types: Python type checkers. They run the project's interpreter or plugins.
//! programs: mypy pyright basedpyright ty pyrefly
//> trusted  mypy --strict --ignore-missing-imports src
//> trusted  mypy -p app --no-error-summary
//> never    mypy --install-types
//> never    mypy --python-executable /tmp/x src
//> never    mypy @options.txt
//> trusted  pyright --outputjson src
//> trusted  basedpyright
//> never    pyright --watch
//> trusted  ty check src
//> never    ty server
//> trusted  pyrefly check
//> trusted  mypy --color-output --local-partial-types src
//> never    mypy --cache-dir=~/cache src
//> does new_dependency: mypy --install-types
//> does service pyright: pyright --watch
let spec = switch part.name {
    "mypy" => `--config-file=load --cache-dir=write --junit-xml=write -p|--package= -m|--module= -O|--output= --exclude=
        --python-version= --platform= --follow-imports= --enable-error-code= --disable-error-code= -n|--num-workers=
        --tb|--show-traceback --color-output --local-partial-types --sqlite-cache --cache-fine-grained --always-true=
        --always-false= --enable-incomplete-feature= --exclude-gitignore --install-types`,
    "pyright" | "basedpyright" => `-p|--project=load --pythonpath=load --outputjson --level= --warnings --stats
        --pythonversion= --pythonplatform= --skipunannotated --threads --verifytypes= --ignoreexternal --watch`,
    _ => `--project=load --python=load --python-version= --output-format= --error= --warn= --ignore= --exclude= --color=
        --python-platform= --error-on-warning --exit-zero -q|--quiet --summarize-errors --watch`,
};
// mypy has well over a hundred switches in these families, none of which takes a value.
let words = [];
for word in part.args {
    let plain = part.name == "mypy" && known(word) && word.among(`--strict* --no-* --warn-* --disallow-* --allow-*
        --show-* --hide-* --check-untyped-defs --ignore-missing-imports --follow-untyped-imports --implicit-* --pretty
        --explicit-package-bases --namespace-packages --extra-checks --incremental --scripts-are-modules`);
    if !plain { words.push(word); }
}
let args = words.options(spec + " -v|--verbose -h|--help -V|--version");
let files = args.operands;
if args.has("--install-types") { adds_dependency(""); }
if args.has("--watch") { starts_service(part.name); }
if part.args.among("@* ~* --*=~*") { opaque("takes options from a file, or expands ~ itself"); }
if part.name.among("ty pyrefly") && args.first != "" {
    if args.first.among("server lsp") { starts_service(part.name); }
    if !args.first.among("check version") { return opaque("does more than check types"); }
    files = args.rest;
}
delegate("py:project", []);
delegate("source:check", files);
