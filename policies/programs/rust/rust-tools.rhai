//! rustc, rustfmt, rustup: the Rust toolchain, reached through a shim that the project can redirect.
//! programs: rustc rustfmt rustup
//> allow    rustc --version --verbose
//> allow    rustc --explain E0308
//> trusted  rustc --edition 2021 -O src/main.rs -o /tmp/app
//> never    rustc -C linker=./x src/main.rs
//> never    rustc src/main.rs -o /usr/local/bin/app
//> trusted  rustfmt --edition 2021 --check src/main.rs
//> never    rustfmt /opt/other/main.rs
//> allow    rustup target list --installed
//> trusted  rustup run stable cargo test
//> never    rustup update
//> never    rustup component add clippy
//> never    rustup run /tmp/toolchain cargo test
//> never    rustc +/tmp/toolchain src/main.rs
//> never    rustc --target /tmp/x.json src/main.rs
//> allow    rustup show active-toolchain; rustup which cargo; rustup default
//> does write edit src/main.rs: rustfmt src/main.rs
//> does new_dependency: rustup component add clippy
//> file rust-toolchain.toml [toolchain]
//> trusted  rustc --version
if nearest("rust-toolchain.toml") != "" || nearest("rust-toolchain") != "" { loads("."); }
if part.args.at(0).among("+*/*") { return opaque("names a toolchain by its path"); }
if part.name == "rustfmt" {
    let args = part.options(`--check --edition= --style-edition= --emit= --config= --config-path=read --color=
        -l|--files-with-diff -q|--quiet -v|--verbose -V|--version -h|--help`);
    if args.has("-V -h") { return; }
    if args.has("--check") { reads(args.operands); } else { edits(args.operands); }
    task("format");
} else if part.name == "rustc" {
    let args = part.options(`-V|--version -v|--verbose -h|--help --explain= --print= --edition= --crate-type=
        --crate-name= --target= --cfg= --test -O -g -A= -W= -D= -C|--codegen= --emit= --error-format= --color=
        -o=write --out-dir=write`);
    for setting in args.values("-C") {
        if !setting.among(`opt-level=* debuginfo=* target-cpu=* panic=* lto lto=* overflow-checks=*
            debug-assertions* codegen-units=* strip=* target-feature=*`) {
            opaque("has a code generation option that is not understood");
        }
    }
    for kind in args.values("--emit") + args.values("--print") {
        if kind.contains("=") { writes(kind.split("=")[1]); opaque("names an output file"); }
    }
    // A target's JSON file names the linker.
    for target in args.values("--target") { if target.among("*/* *.json") || !known(target) { loads(target); } }
    if args.operands.among("- @*") || part.args.among("@*") { opaque("takes its input from elsewhere"); }
    if !args.operands.is_empty() { loads(args.operands); task("build"); }
} else {
    let args = part.leading("-V|--version -h|--help -v|--verbose -q|--quiet");
    if args.first == "run" {
        let toolchain = args.rest.at(0);
        if !toolchain.among("stable beta nightly* 1.*") || toolchain.contains("/") { opaque("names a toolchain"); }
        loads(".");
        runs(args.rest.from(1));
    } else if args.first == "" || args.first.among("show which") || args.operands == ["default"]
        || (args.first.among("toolchain target component override") && args.rest.at(0) == "list") {
        ignores(args.rest.options("--installed -v|--verbose -q|--quiet -h|--help").operands);
    } else {
        if args.operands.among("add install update") { adds_dependency(""); }
        opaque("does more than list toolchains");
    }
}
