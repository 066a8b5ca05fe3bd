//! coverage: runs Python under measurement, and reports on it.
//> trusted  coverage run --branch -m pytest -q
//> trusted  coverage report -m --fail-under=80
//> trusted  coverage xml -o /tmp/cov.xml
//> trusted  coverage html --title App --show-contexts --no-skip-covered
//> never    coverage run app.py
//> never    coverage html -d ~/out
//> never    coverage debug sys
let command = part.args.at(0);
let spec = "--rcfile=load --data-file=write --include= --omit= -a|--append -q|--quiet ";
delegate("py:project", []);
if command == "run" {
    let args = part.args.from(1).leading(spec + "-m|--module --branch --source= -p|--parallel-mode --context=");
    runs((if args.has("-m") { ["python", "-m"] } else { ["python"] }) + args.operands);
} else if command.among("report html xml json lcov combine erase --version --help") {
    let args = part.args.from(1).options(spec + `-m|--show-missing --fail-under= --skip-covered --skip-empty --sort=
        --precision= --format= -i|--ignore-errors --pretty-print --keep -o=write -d|--directory=write --title=
        --no-skip-covered --contexts= --show-contexts`);
    // Combining removes the files it has merged.
    if command == "combine" && !args.operands.is_empty() { opaque("removes the data files it is given"); }
    loads(args.operands);
    task("build");
} else {
    opaque("has a command that is not understood");
}
