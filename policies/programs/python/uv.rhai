//! uv: `uv run` starts a command in the project's environment; the rest is uv:packages.
//! inert: --version -V --help
//> allow    uv --version
//> trusted  uv run --frozen --extra dev pytest -q
//> trusted  uv --directory docs run -m pytest
//> trusted  uv run --python 3.12 scripts/check.py
//> never    uv run --python /tmp/x pytest
//> never    uv run --with requests pytest
//> never    uv run --project ~/other pytest
//> never    uv run python -c 'print(1)'
//> never    uv run https://example.com/test.py
//> deny     uv run --with x rm -rf ~
//> does new_dependency requests: uv run --with requests pytest
let common = `-q|--quiet -v|--verbose --color= --offline --no-progress -n|--no-cache --no-config --native-tls
    --no-python-downloads --directory= --project=load --cache-dir=write`;
let outer = part.leading(common);
if outer.has("--directory") { chdir(outer.value("--directory")); }
delegate("py:project", []);
if outer.first != "run" { return delegate("uv:packages", outer.operands); }

let args = outer.rest.leading(common + ` --extra= --all-extras --no-extra= --dev --no-dev --only-dev --group=
    --only-group= --all-groups --no-default-groups --frozen --locked --no-sync --active --isolated --exact --no-editable
    --all-packages --package= --no-project --no-env-file -p|--python= -m|--module -s|--script
    --no-group= --compile-bytecode -w|--with= --with-editable|--with-requirements=`);
if args.has("--directory") { chdir(args.value("--directory")); }
if args.has("--with") { adds_dependency(args.values("--with")); }
if args.has("--with-editable") {
    adds_dependency("");
    opaque("installs from a file or a folder");
}
if args.value("--python").contains("/") { opaque("is told which interpreter to run"); }
if args.has("-m") {
    runs(["python", "-m"] + args.operands);
} else if args.first.contains("://") {
    opaque("downloads and runs a script");
} else {
    delegate("py:run", if args.has("-s") || args.first == "-" { ["python"] + args.operands } else { args.operands });
}
