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
//> never    pip install -r requirements.txt
//> never    pip config list
//> allow    pip install --help; pip cache dir
let args = part.options(`-q|--quiet -v|--verbose --no-color --disable-pip-version-check --format= -l|--local --user --all
    -e|--editable --exclude-editable --exclude= --not-required --files -o|--outdated -u|--uptodate --pre --json --depth=
    --no-cache-dir --no-input -h|--help`
    + if part.args.at(0) == "show" { " -f" } else { "" });
if args.has("-h") && args.rest.is_empty() || args.first == "help" || args.operands == ["cache", "dir"] { return; }
if args.first == "index" && args.rest.at(0) == "versions" && known(args.rest.joined(" ")) {
    queries("pypi");
} else if !args.first.among("list show freeze check tree") {
    opaque("changes what is installed, or does something else that is not understood");
} else if args.has("--outdated --uptodate") {
    queries("pypi");
} else if part.program != "uv" && args.first == "list" && !args.has("--disable-pip-version-check") {
    // Before 24.1, this asks for pip's latest version.
    queries("pypi");
}
