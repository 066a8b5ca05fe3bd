//! pip: lists and describes what is installed. Installing is never allowed, since it may be global.
//! programs: pip pip3 pip3.*
//! inert: --version -V --help
//> allow    pip list --format=json --disable-pip-version-check
//> trusted  pip list
//> allow    pip3 show -f requests
//> allow    pip3.12 freeze
//> trusted  pip list --outdated
//> trusted  pip index versions requests
//> never    pip index versions requests -i https://example.com
//> never    pip list --python ./x
//> never    pip list --log out.txt
//> never    pip show --local out.txt requests
//> allow    pip freeze --local
//> never    pip install -r requirements.txt
//> never    pip config list
//> allow    pip install --help; pip cache dir
//> allow    pip help install
//> does new_dependency requests: pip install -U requests
if part.args.at(0) == "install" && !part.args.among("-h --help") {
    let args = part.args.from(1).options(`-q|--quiet -v|--verbose -U|--upgrade --pre --no-deps --no-cache-dir --no-input
        --disable-pip-version-check -r|--requirement= -c|--constraint= -e|--editable=`);
    if args.has("-r -c -e") || args.operands.among(".* */* *:*") { opaque("installs from a file, a folder or a URL"); }
    return adds_dependency(args.operands);
}
let args = part.options(`-q|--quiet -v|--verbose --no-color --disable-pip-version-check --format= --user
    -e|--editable --exclude-editable --exclude= --not-required --files -o|--outdated -u|--uptodate --pre --json --depth=
    --all --no-cache-dir --no-input -h|--help`
    // Where it is not an option, pip takes --local for --local-log, which writes a file.
    + switch part.args.at(0) { "show" => " -f", "list" | "freeze" => " -l|--local", _ => "" });
if args.has("-h") && args.rest.is_empty() || args.first == "help" || args.operands == ["cache", "dir"] {
    return ignores(args.operands);
}
if args.first == "index" && args.rest.at(0) == "versions" && known(args.rest.joined(" ")) {
    ignores(args.rest);
    queries("pypi");
} else if args.first == "show" {
    ignores(args.rest);
} else if !args.first.among("list freeze check tree") {
    if args.first.among("install download wheel sync") { adds_dependency(""); }
    opaque("is not understood as a way to look at packages");
} else if args.has("--outdated --uptodate") {
    queries("pypi");
} else if part.program != "uv" && args.first == "list" && !args.has("--disable-pip-version-check") {
    // Before 24.1, this asks for pip's latest version.
    queries("pypi");
}
