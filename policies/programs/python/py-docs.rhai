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
//> does service mkdocs: mkdocs serve
//> does deploy github-pages: mkdocs gh-deploy
//> does publish: twine upload dist/a.whl
//> file package.json {"scripts": {"test": "mkdocs build -d src"}}
//> never    npm test
delegate("py:project", []);
if part.args.len() == 1 && part.args.among("--version --help") { return task("build"); }
// What is not a build returns before the task, which would let a routine name vouch for it.
switch part.name {
    "mkdocs" => {
        let args = part.options(`-s|--strict -q|--quiet -v|--verbose -c|--clean --dirty -f|--config-file=load
            -d|--site-dir=`);
        if args.first == "serve" { return starts_service("mkdocs"); }
        if args.first == "gh-deploy" { deploys("github-pages"); }
        if args.first != "build" { return opaque("does more than build the site"); }
        if args.value("-f") == "-" { opaque("takes its settings, which can hold code, from standard input"); }
        for out in args.values("-d") {
            writes_tree(out);
            if !out.among("site /tmp/*") || out.contains("..") { return opaque("empties its output folder"); }
        }
    }
    "sphinx-build" => {
        let args = part.options(`-b|--builder|-M= -W|--fail-on-warning --keep-going -n|--nitpicky -q|--quiet -Q -v -T -a
            -E|--fresh-env -j|--jobs= -t= --color -N|--no-color -c=load -d=write -w=write`);
        loads(args.first);
        writes_tree(args.rest);
        if args.values("-b").among("clean") { return opaque("empties its output folder"); }
        if args.values("-b").among("linkcheck") { return opaque("visits the links in the documents"); }
    }
    _ => {
        let args = part.options("--strict");
        if !args.first.among("check upload") { return opaque("has a subcommand that is not understood"); }
        reads(args.rest);
        if args.first == "upload" { return publishes(""); }
    }
}
task("build");
