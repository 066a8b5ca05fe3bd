//! py-docs: documentation builders, and twine's check of a built package.
//! programs: mkdocs sphinx-build twine
//> trusted  mkdocs build --strict
//> never    mkdocs build -d src
//> never    mkdocs serve
//> never    mkdocs gh-deploy
//> trusted  sphinx-build -W -b html docs docs/_build
//> never    sphinx-build docs ~/out
//> never    sphinx-build -M clean docs src
//> trusted  twine check dist/a.whl
//> never    twine upload dist/a.whl
//> never    echo x | mkdocs build -f -
delegate("py:project", []);
task("build");
if part.args.len() == 1 && part.args.among("--version --help") { return; }
switch part.name {
    "mkdocs" => {
        let args = part.options("-s|--strict -q|--quiet -v|--verbose -c|--clean --dirty -f|--config-file=load -d|--site-dir=");
        if args.operands != ["build"] { opaque("serves or publishes the site"); }
        if args.value("-f") == "-" { opaque("takes its settings, which can hold code, from standard input"); }
        for out in args.values("-d") {
            writes_tree(out);
            if !out.among("site /tmp/*") || out.contains("..") { opaque("empties its output folder"); }
        }
    }
    "sphinx-build" => {
        let args = part.options(`-b|--builder|-M= -W|--fail-on-warning --keep-going -n|--nitpicky -q|--quiet -Q -v -T -a
            -E|--fresh-env -j|--jobs= -t= --color -N|--no-color -c=load -d=write -w=write`);
        if args.values("-b").among("clean linkcheck") { opaque("empties its output folder or visits links"); }
        loads(args.first);
        writes_tree(args.rest);
    }
    _ => {
        let args = part.options("--strict");
        if args.first == "check" { reads(args.rest); } else { opaque("publishes a package"); }
    }
}
