//! uvx: downloads a tool and runs it; so does `pipx run`.
//! programs: uvx pipx
//! inert: --version --help
//> never    uvx ruff check
//> ask      uvx alembic@1.13 downgrade base
//> trusted  pipx list --short
//> never    pipx install black
//> never    pipx run black .
let words = part.args;
if part.name == "pipx" {
    if words.at(0) == "list" {
        words.options("--short --json");
        return loads(".");
    }
    if words.at(0) != "run" { return opaque("changes the tools that are installed"); }
    words = words.from(1);
}
opaque("downloads and runs a package");
let args = words.leading("--from|--spec= -w|--with= -p|--python= -q|--quiet --isolated --no-cache --refresh --offline");
if args.first != "" { runs([args.first.split("@")[0]] + args.rest); }
