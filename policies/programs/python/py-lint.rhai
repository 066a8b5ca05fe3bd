//! py-lint: Python linters and formatters. Most import plugins that the project's configuration names.
//! programs: black isort flake8 pyflakes pycodestyle pylint bandit vulture
//> trusted  black -l 100 src
//> trusted  isort --check-only --profile black .
//> never    isort ~/a.py
//> trusted  flake8 src --max-line-length=100 --select=E9,F
//> never    flake8 --output-file ~/out.txt
//> trusted  pyflakes src
//> trusted  pycodestyle src
//> trusted  pylint src --disable=C -f json
//> never    pylint --init-hook 'import os' src
//> never    pylint -f json:/etc/out src
//> trusted  bandit -r src -ll
//> trusted  vulture src --min-confidence 80
//> trusted  isort . --check --df -m 3
let spec = switch part.name {
    "black" => `--check --diff -l|--line-length= -t|--target-version= -S|--skip-string-normalization --preview --fast
        -C|--skip-magic-trailing-comma --safe --color --no-color --exclude= --extend-exclude= --force-exclude=
        --line-ranges= -W|--workers= --no-cache --config=load --include= --pyi --required-version=`,
    "isort" => `-c|--check|--check-only --diff|--df --profile= -l|--line-length= -s|--skip= --skip-glob= --atomic
        --skip-gitignore -m|--multi-line= --filter-files --settings-path|--settings-file=load`,
    "pylint" => `-d|--disable= -e|--enable= -E|--errors-only -j|--jobs= -f|--output-format= -r|--reports= -s|--score=
        --fail-under= --fail-on= --ignore= --ignore-paths= --ignore-patterns= --recursive= --max-line-length=
        --exit-zero --py-version= --persistent= --msg-template= --rcfile=load --output=write`,
    "bandit" => `-r|--recursive -l|--level -i|--confidence -f|--format= -s|--skip= -t|--tests= -x|--exclude= --exit-zero
        -n|--number= --severity-level= --confidence-level= -c|--configfile=load -b|--baseline=read -o|--output=write`,
    "vulture" => "--min-confidence= --exclude= --ignore-names= --ignore-decorators= --sort-by-size --config=load",
    _ => `--select= --ignore= --extend-select= --extend-ignore= --exclude= --extend-exclude= --per-file-ignores= --count
        --max-line-length= --max-complexity= --statistics --show-source --format= --exit-zero --isolated -j|--jobs=
        --max-doc-length= --disable-noqa --benchmark --color= --config=load --output-file=write`,
};
let args = part.options(spec + " -q|--quiet -v|--verbose -h|--help --version");
if part.name == "pylint" {
    for format in args.values("-f") {
        if format.contains(":") { return opaque("names an output file"); }
        if !format.among("text parseable colorized json json2 github") { opaque("loads a reporter"); }
    }
}
let rewrites = part.name.among("black isort") && !args.has("--check --diff");
delegate("py:project", []);
delegate(if rewrites { "source:rewrite" } else { "source:check" }, args.operands);
