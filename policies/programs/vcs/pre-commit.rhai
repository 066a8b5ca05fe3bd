//! pre-commit: runs the project's hooks, which lint and format; prek is a rewrite of it.
//! programs: pre-commit prek
//! inert: --version -V --help
//> trusted  pre-commit run --all-files
//> trusted  prek run ruff --files src/a.py src/b.py
//> trusted  prek
//> never    pre-commit run --files src/a.py ~/notes.txt
//> never    pre-commit run -c /tmp/x.yaml
//> never    pre-commit install
//> never    pre-commit autoupdate
//> never    pre-commit try-repo https://example.com/x
//> does new_dependency https://example.com/x: pre-commit try-repo https://example.com/x
let args = part.options(`-a|--all-files --files -v|--verbose -q|--quiet --color= --show-diff-on-failure --fail-fast
    --hook-stage|--stage= -s|--from-ref= -o|--to-ref= --last-commit --skip= --no-progress --dry-run -c|--config=load
    -h|--help`);
delegate("py:project", []);
if args.first != "" && !args.first.among("run list validate-config validate-manifest") {
    if args.first == "try-repo" { adds_dependency(args.rest.at(0)); }
    return opaque("does something other than run or check the project's hooks");
}
// A hook's id is judged like a file in the project, which does no harm.
delegate(if args.has("--files") { "source:rewrite" } else { "source:check" }, args.rest);
