//! py-managers: Python project managers other than uv.
//! programs: poetry pdm hatch pipenv pixi
//> trusted  poetry run pytest -q
//> trusted  poetry show --tree
//> trusted  poetry check --lock
//> trusted  poetry env info
//> never    poetry install
//> never    poetry add requests
//> never    poetry version patch
//> never    poetry publish --build
//> never    poetry -C ~/other run pytest
//> ask      poetry config pypi-token.pypi
//> trusted  pdm build
//> trusted  hatch test
//> trusted  hatch fmt --check
//> trusted  pipenv sync --dev
//> trusted  pixi run -e dev pytest
//> trusted  poetry env info -p; poetry version -s; poetry show -t
//> trusted  poetry show requests
//> does new_dependency requests: poetry add requests
//> does publish: poetry publish
//> file poetry.lock #
//> trusted  poetry install --with dev --no-root
let common = "-q|--quiet -v|--verbose --no-ansi --no-interaction -h|--help -V|--version" + switch part.name {
    "poetry" => " -n -C|--directory=",
    "pixi" => " -e|--environment= --frozen --locked",
    _ => "",
};
let outer = part.leading(common);
if part.name == "poetry" && outer.has("-C") { chdir(outer.value("-C")); }
delegate("py:project", []);
let command = outer.first;
if command == "" && outer.has("--help --version") { return; }
if command == "run" {
    let spec = if part.name == "pixi" { common } else { "-q|--quiet" };
    return delegate("py:run", outer.rest.leading(spec).operands);
}
if part.name == "hatch" && command == "test" { return delegate("pytest", outer.rest); }

let args = outer.rest.options(`-q|--quiet -v|--verbose --no-ansi -n|--no-interaction --with= --without= --only=
    -E|--extras= --all-extras --all-groups -G|--group= --no-root --no-self --sync --prod --frozen --locked --deploy
    --frozen-lockfile --dry-run --check --lock --strict --tree --why --outdated --latest --top-level --json --short
    -d|--dev --path --format=` + if part.name == "poetry" { " -p -s -t -T -o -l --executable" } else { "" });
let words = ([command] + args.operands).joined("_");
if words.among("install sync") {
    let lock = if part.name == "pipenv" { "Pipfile.lock" } else { part.name + ".lock" };
    if nearest(lock) != "" || part.name == "pipenv" && command == "sync" { installs(); }
    else { adds_dependency(""); }
} else if command.among("add install") {
    adds_dependency(args.operands);
    if args.operands.among(".* */* *:*") { opaque("installs from a file, a folder or a URL"); }
} else if command == "publish" && !args.has("--dry-run") {
    reads(args.operands);
    publishes("");
} else if command == "build" {
    task("build");
} else if part.name == "hatch" && command == "fmt" {
    delegate(if args.has("--check") { "source:check" } else { "source:rewrite" }, args.operands);
} else if words.among("show list tree graph outdated") || part.name == "poetry" && command == "show" && known(words) {
    ignores(outer.operands);
    queries("pypi");
} else if words.among("check verify version info env_info env_list env_show task_list") {
    ignores(outer.operands);
} else {
    if command == "config" && args.rest.is_empty() && args.first.among("pypi-token* http-basic*") {
        hazard("reveal-secret");
    }
    if words != "lock" || !args.has("--check") { opaque("has a subcommand that is not understood"); }
}
