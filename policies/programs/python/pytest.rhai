//! pytest: runs tests. Even --help imports the project's conftest.py.
//! programs: pytest py.test
//> trusted  pytest tests/test_a.py::test_b -xvs -k 'a or b' --tb=short -p no:randomly
//> trusted  py.test --cov=src --cov-report=term-missing --cov-report=json:/tmp/cov.json -o addopts=
//> trusted  pytest --help
//> never    pytest --cov-report=html:/home/dev/out
//> never    pytest /tmp/test_a.py
//> never    pytest -p evil
//> never    pytest -o addopts=--pastebin=all
//> never    pytest --pastebin=all
//> never    pytest @options.txt
//> ask      pytest --basetemp=src
//> trusted  pytest --lf --lfnf=none --reruns 2 --reruns-delay 1 --no-cov-on-fail
//> never    pytest --junitxml=~/report.xml
//> file     package.json {"scripts":{"build":"pytest --pastebin=all"}}
//> never    npm run build
let args = part.options(`-k= -m= -x|--exitfirst -s -v|--verbose -q|--quiet -r= -l|--showlocals -p= -o|--override-ini=
    -W|--pythonwarnings= -c|--config-file=load --rootdir=load --confcutdir=load --tb= --maxfail= --capture= --color=
    --show-capture= --no-header --no-summary --full-trace --durations= --durations-min= --verbosity= --runxfail
    --disable-warnings|--disable-pytest-warnings --strict-markers --strict-config --lf|--last-failed --ff|--failed-first
    --nf|--new-first --sw|--stepwise --cache-clear --ignore= --ignore-glob= --deselect= --import-mode= --noconftest
    --continue-on-collection-errors --doctest-modules --doctest-glob= --setup-show --assert= --log-level=
    --log-cli-level= --log-file=write --junitxml|--junit-xml=write --html=write --basetemp=
    --co|--collect-only|--fixtures|--markers|--setup-plan -h|--help -V|--version
    --cov=? --cov-report= --cov-branch --cov-append --cov-fail-under= --cov-config=load --cov-context= --no-cov
    -n|--numprocesses= --dist= --maxprocesses= --forked --timeout= --timeout-method= --asyncio-mode= --reruns= --count=
    --randomly-seed= --random-order --hypothesis-seed= --hypothesis-profile= --hypothesis-show-statistics --ds=
    --reuse-db --create-db --no-migrations|--nomigrations --snapshot-update --benchmark-only --benchmark-skip
    --benchmark-disable --runslow|--run-slow --testmon --instafail --lfnf|--last-failed-no-failures= --strict
    --sw-skip|--stepwise-skip --sw-reset --no-showlocals --no-fold-skipped --code-highlight= --setup-only --log-format=
    --log-cli-format= --log-date-format= --log-file-level= --log-disable= --doctest-continue-on-failure
    --junit-prefix= --self-contained-html --no-cov-on-fail --cov-reset --reruns-delay= --only-rerun= --session-timeout=
    --max-worker-restart= --randomly-dont-reorganize --random-order-seed= --hypothesis-verbosity= --inline-snapshot=?
    --benchmark-min-rounds= --benchmark-columns= --benchmark-sort= --disable-socket --nbmake --nbval --migrations
    --slow --pastebin=`);
if args.has("--pastebin") { sends("bpa.st"); }
if !args.understood && part.args.among("-*=..* -*=/* -*=~* -*/../*") { opaque("may write outside the project"); }
delegate("py:project", []);
task(if args.has("--co --help --version") { "build" } else { "test" });
for test in args.operands { loads(if known(test) && test.contains("::") { test.split("::")[0] } else { test }); }
if part.args.among("@* ~* --*=~* $* --*=$*") { opaque("takes options from a file, or expands a path itself"); }
for plugin in args.values("-p") {
    if !plugin.among("no:* xdist pytest_cov pytest_asyncio* asyncio anyio pytester randomly timeout") {
        opaque("loads a plugin");
    }
}
for setting in args.values("-o") {
    if !setting.among("addopts= log_cli* asyncio_* filterwarnings=* timeout=* console_output_style=* xfail_strict=*") {
        opaque("overrides a setting that may write or run something");
    }
}
for report in args.values("--cov-report") {
    if report.contains(":") && !report.starts_with("term") { writes(report.sub_string(report.index_of(":") + 1)); }
}
// It empties this folder first.
deletes_tree(args.values("--basetemp"));
