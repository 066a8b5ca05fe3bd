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
//> never    uv run coverage run app.py
//> never    uv run pip-compile
//> never    hatch run lint:style
//> file pyproject.toml [tool.hatch.envs.lint.scripts]⏎style = "ruff check ."
//> trusted  hatch run lint:style
// The routine word has to come first, since programs have names such as pip-compile. And coverage is a program.
fn names_task(name) {
    known(name) && !name.among("coverage *.* */*") && is_routine(name.pieces().at(0))
}

fn defines(file, keys) {
    let table = toml_file(file);
    for key in keys {
        if type_of(table) != "map" || !(key in table) { return false; }
        table = table[key];
    }
    true
}

fn is_hatch_script(env, name) {
    let keys = ["envs", env, "scripts", name];
    defines("hatch.toml", keys) || defines("pyproject.toml", ["tool", "hatch"] + keys)
}

let name = part.args.at(0);
let pair = name.split(":");
let extra = part.args.from(1);
let is_plain = true;
if part.program.among("hatch pixi conda mamba micromamba") {
    for symbol in [";", "&", "|", "<", ">", "$", "`", "{", "\n"] {
        if part.args.joined(" ").contains(symbol) { is_plain = false; }
    }
}
if !is_plain { opaque("hands its arguments to a shell"); }
if name == "" {
    opaque("is given no command");
} else if name.ends_with(".py") {
    runs(["python"] + part.args);
} else if part.program == "hatch" && pair.len() > 1 && !names_task(pair[1]) && !is_hatch_script(pair[0], pair[1]) {
    // What follows the environment's name is any command, unless a script is so named.
    opaque("runs a command in another environment");
    runs([pair[1]] + extra);
} else if names_task(name) || pair.len() > 1 && !name.contains("/") {
    // Without the task, no routine name vouches for the shell text.
    if is_plain { task(name); }
    if !extra.is_empty() { delegate("task:args", extra); }
} else {
    runs(part.args);
}
