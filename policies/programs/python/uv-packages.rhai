//! uv:packages: what uv does besides `run`.
//! programs: uv:packages
//> trusted  uv sync --locked --all-extras
//> never    uv sync
//> trusted  uv lock --check
//> never    uv lock
//> trusted  uv pip list
//> trusted  uv tree --depth 1
//> trusted  uv build --wheel
//> trusted  uv venv
//> never    uv venv src
//> trusted  uv python list
//> never    uv pip install requests
//> never    uv add requests
//> never    uv version 2.0.0
//> never    uv publish
//> ask      uv auth token example.com
//> trusted  uv export --frozen --no-emit-project --no-header
//> trusted  uv add --help; uv help sync
//> never    uv tool -q run ruff --help
//> does new_dependency requests: uv add --dev requests
//> does publish: uv publish
//> file uv.lock version = 1
//> trusted  uv sync
//> never    uv sync --upgrade
let command = part.args.at(0);
if command == "pip" { return delegate("pip", part.args.from(1)); }
if command == "tool" && part.args.at(1) == "run" { return delegate("uvx", part.args.from(2)); }
let args = part.args.from(1).options(`-q|--quiet -v|--verbose --color= --offline --no-progress --no-cache --extra=
    --all-extras --no-extra= --dev --no-dev --only-dev --group= --no-group= --only-group= --all-groups --all-packages
    --no-default-groups --package= --no-install-project --no-install-workspace --no-editable --inexact --reinstall
    --reinstall-package= --locked --frozen --check --dry-run -d|--depth= --invert --outdated --no-dedupe --sdist --wheel
    -o|--out-dir|--output-file=write --no-hashes --format= --short --only-installed --seed -p|--python= -h|--help
    --no-install-package= --no-install-local --compile-bytecode --no-python-downloads --universal --show-sizes
    --no-emit-project --no-emit-workspace --no-header --no-annotate`);
if args.value("--python").contains("/") { opaque("is told which interpreter to run"); }
// After a tool's name, --help is the tool's own.
if args.has("--help") && (command != "tool" || args.rest.is_empty()) || command == "help" {
    return ignores([command] + args.operands);
}
switch command {
    "sync" => {
        if args.has("--locked --frozen --check --dry-run") || nearest("uv.lock") != "" { installs(); }
        else { adds_dependency(""); }
    }
    "add" => {
        adds_dependency(args.operands);
        if args.operands.among(".* */* *:*") { opaque("installs from a file, a folder or a URL"); }
    }
    "publish" if !args.has("--dry-run") => { reads(args.operands); publishes(""); }
    "lock" if args.has("--check --locked --dry-run") => queries("pypi"),
    "tree" | "export" => queries("pypi"),
    "build" => { loads(args.operands); task("build"); }
    "format" if args.operands.is_empty() => task("format"),
    // It replaces the folder it is given.
    "venv" if args.first == "" => writes_tree(".venv"),
    "venv" if args.first.among(".venv venv") => writes_tree(args.first),
    "version" if args.operands.is_empty() => (),
    "python" | "tool" | "cache" | "self" if args.first.among("list find dir version") && args.rest.is_empty() => (),
    _ => {
        if command == "auth" && args.first == "token" { hazard("reveal-secret"); }
        if command.among("tool python") && args.first.among("install upgrade run") { adds_dependency(args.rest); }
        opaque("is not understood with these arguments");
    }
}
