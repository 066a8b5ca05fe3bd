//! py:run: runs a command, a Python file or a project task in a managed environment.
//! programs: py:run
//> trusted  poetry run ruff check .
//> trusted  pdm run test -q
//> trusted  hatch run lint:check
//> never    hatch run docs:deploy
//> never    uv run my-tool
//> never    pixi run echo 'a; touch b'
//> never    hatch run test:python -c 'print(1)'
//> never    hatch run test:pip install x
//> ask      hatch run lint:rm -rf src
let name = part.args.at(0);
let extra = part.args.from(1);
if part.program.among("hatch pixi conda mamba micromamba") {
    for symbol in [";", "&", "|", "<", ">", "$", "`", "{", "\n"] {
        if part.args.joined(" ").contains(symbol) { opaque("hands its arguments to a shell"); }
    }
}
if name == "" {
    opaque("is given no command");
} else if name.ends_with(".py") {
    runs(["python"] + part.args);
} else if part.program == "hatch" && name.contains(":") && !name.split(":")[1].among(`test* cov* lint* fmt format
    check* build style typing types all run`) {
    // What follows the environment's name is any command, unless a script is so named.
    opaque("runs a command in another environment");
    runs([name.split(":")[1]] + extra);
} else if name.among("test tests lint format fmt build check typecheck test-* lint-* *:*") && !name.contains("/") {
    task(name);
    if !extra.is_empty() { delegate("task:args", extra); }
} else {
    runs(part.args);
}
