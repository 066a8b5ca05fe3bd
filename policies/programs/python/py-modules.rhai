//! py-modules: modules that are run only as `python -m NAME`.
//! programs: py:json.tool py:py_compile py:compileall py:unittest py:doctest py:venv py:build
//> trusted  cat package.json | python3 -m json.tool --indent 2
//> never    python3 -m json.tool package.json ~/out.json
//> ask      python3 -m json.tool ~/.aws/credentials
//> trusted  python3 -m py_compile src/a.py
//> trusted  python3 -m compileall -q src
//> trusted  python3 -m unittest discover -s tests -p 'test_*.py' -v
//> never    python3 -m unittest discover -s /tmp/x
//> trusted  python3 -m doctest README.md
//> trusted  python3 -m venv .venv
//> never    python3 -m venv --clear src
//> trusted  python3 -m build --wheel
switch part.name {
    "py:json.tool" => {
        let args = part.options("--indent= --sort-keys --compact --tab --no-indent --no-ensure-ascii --json-lines");
        if args.first != "" { reads(args.first); }
        writes(args.rest);
    }
    "py:py_compile" | "py:compileall" => {
        let args = part.options("-q -f -l -j= -x=");
        if args.operands.among("-") { opaque("takes file names from its input"); }
        delegate("source:check", args.operands);
    }
    "py:unittest" | "py:doctest" => {
        let args = part.options(`-v|--verbose -q|--quiet -f|--failfast -b|--buffer -c|--catch --locals --durations= -k=
            -s|--start-directory=load -t|--top-level-directory=load -p|--pattern= -o=`);
        loads(args.operands);
        task("test");
    }
    "py:venv" => writes_tree(part.options("--system-site-packages --without-pip --copies --prompt=").operands),
    _ => {
        loads(part.options("-s|--sdist -w|--wheel -n|--no-isolation -v|--verbose -o|--outdir=write").operands);
        task("build");
    }
}
