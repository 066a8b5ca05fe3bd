//! uvx: downloads a tool and runs it; so does `pipx run`.
//! programs: uvx pipx
//! inert: --version --help
//> never    uvx ruff check
//> ask      uvx alembic@1.13 downgrade base
//> trusted  pipx list --short
//> never    pipx install black
//> never    pipx run black .
//> does new_dependency ruff: uvx ruff check
//> does new_dependency black: pipx install black
let words = part.args;
if part.name == "pipx" {
    if words.at(0) == "list" {
        words.options("--short --json");
        return loads(".");
    }
    if words.at(0).among("install* inject upgrade* reinstall*") { adds_dependency(words.from(1).options("").operands); }
    if words.at(0) != "run" { return opaque("does more than list or run tools"); }
    words = words.from(1);
}
let args = words.leading("--from|--spec= -w|--with= -p|--python= -q|--quiet --isolated --no-cache --refresh --offline");
if args.first == "" { return opaque("is given no tool"); }
let packages = (if args.has("--from") { args.values("--from") } else { [args.first] }) + args.values("--with");
adds_dependency(packages);
if (packages + args.values("--python")).among(".* */* *:*") { opaque("runs code from a file, a folder or a URL"); }
ignores(args.first);
runs([args.first.split("@")[0]] + args.rest);
