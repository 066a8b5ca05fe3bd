//! cargo's rarer subcommands: facts about the project, registry queries and common plugins.
//! programs: cargo:other
//> trusted  cargo tree -i serde -e features --depth 2
//> trusted  cargo metadata --format-version 1 --no-deps
//> trusted  cargo clean -p app
//> trusted  cargo fetch --locked
//> trusted  cargo search serde --limit 3
//> trusted  cargo deny check licenses
//> trusted  cargo audit
//> trusted  cargo insta test -p app
//> trusted  cargo llvm-cov --workspace --lcov --output-path lcov.info
//> trusted  cargo llvm-cov --no-clean -- --nocapture
//> trusted  cargo miri test --lib
//> trusted  cargo help build
//> never    cargo audit fix
//> never    cargo search x --index https://example.com
//> never    cargo run -- --help
//> never    cargo update
//> never    cargo llvm-cov test -- --logfile /home/dev/x
//> never    cargo insta test -- --logfile /home/dev/x
//> ask      cargo clean --target-dir src
//> ask      cargo sqlx database reset -y
//> never    cargo expand --target /tmp/x.json
//> trusted  cargo pkgid serde; cargo info serde; cargo expand parser; cargo llvm-cov test parser
//> never    cargo run --bin check
//> never    cargo xtask lint
//> does migrate: cargo sqlx migrate run
//> does service cargo-watch: cargo watch -x test
//> file package.json {"scripts": {"test": "cargo run --release --bin gen -- src && cargo xtask style"}}
//> trusted  npm test
//> file package.json {"scripts": {"test": "cargo run --bin db-seed"}}
//> never    npm test
let command = part.args.at(0);
let words = part.args.from(1);
if command.among("version") || part.args.is_empty() {
    words.options("-v|--verbose");
    // rustup's shim runs whatever toolchain the project names.
    if nearest("rust-toolchain.toml") != "" || nearest("rust-toolchain") != "" { loads("."); }
    return;
}
loads(".");
if words.len() == 1 && words.among("-h --help") && command.among("run remove update uninstall new init vendor") {
    return;
}
let common = `-p|--package= --workspace --all --exclude= -F|--features= --all-features --no-default-features
    --all-targets --manifest-path=load --locked --frozen --offline -q|--quiet -v|--verbose --color= -h|--help
    --target=load `;
let targets = "--lib --bin= --bins --test= --tests --example= --release --profile= --no-fail-fast ";
switch command {
    "tree" => {
        ignores(words.options(common + `-i|--invert=? -e|--edges= --depth= --prune= --prefix= --no-dedupe
            -d|--duplicates --charset= -f|--format=`).operands);
    }
    "metadata" | "pkgid" | "locate-project" | "verify-project" | "read-manifest" => {
        ignores(words.options(common + "--format-version= --no-deps --filter-platform= --message-format=").operands);
    }
    "fetch" => { words.options(common); installs(); }
    "clean" => {
        let args = words.options(common + "-r|--release --profile= --doc -n|--dry-run --target-dir=");
        if !args.has("-n -h") { deletes_tree(args.values("--target-dir")); }
        // It is no task, so that a routine name cannot vouch for a variable that moves what it deletes.
        loads(".");
    }
    "search" | "info" => {
        for name in words.options(common + "--limit=").operands { if known(name) { ignores(name); } }
        queries("crates.io");
    }
    "outdated" => { words.options(common + "-R|--root-deps-only -d|--depth= --format="); queries("crates.io"); }
    "audit" | "deny" | "machete" | "udeps" | "shear" => {
        let args = words.options(common + `--json -D|--deny= -W|--warn= -A|--allow= --ignore= -n|--no-fetch --stale
            --format= --hide-inclusion-graph --show-stats --with-metadata -L|--log-level=`);
        if args.first.among("fix init fetch") { return opaque("does more than check dependencies"); }
        if args.first.among("check list") { ignores(args.rest); }
        task("lint");
    }
    "expand" => { ignores(words.options(common + targets + "--ugly").operands); task("build"); }
    "insta" => {
        let args = words.options(common + targets + "--accept --check --unreferenced= --test-runner=");
        if args.first == "test" { ignores(args.before_dashes); task("test"); }
        else if args.first != "pending-snapshots" { return opaque("does more than test or list snapshots"); }
        if !args.after_dashes.is_empty() { delegate("cargo:build", ["test", "--"] + args.after_dashes); }
    }
    "llvm-cov" | "tarpaulin" => {
        let args = words.options(common + targets + `--lcov --json --html --text --cobertura --summary-only --no-report
            --show-missing-lines --ignore-filename-regex= --fail-under-lines= --fail-under= --out= --skip-clean
            --timeout= --output-path=write --output-dir=write --no-clean --branch --doctests --codecov`);
        let verb = args.before_dashes.at(0);
        if verb.among("test nextest report") { ignores(args.before_dashes); }
        if !args.after_dashes.is_empty() { delegate("cargo:build", ["test", "--"] + args.after_dashes); }
        task(if args.first == "report" || args.has("-h") { "build" } else { "test" });
    }
    "miri" if words.at(0) == "test" => delegate("cargo:build", words),
    "help" if words.len() < 2 => ignores(words),
    "sqlx" => {
        if words.among("-h --help") { return opaque("has a subcommand that is not understood"); }
        if words.among("database db") && words.among("drop reset") { hazard("destroy-data"); }
        if words.among("run revert create drop reset setup") { migrates(""); }
        opaque("works on a database or its migrations");
    }
    "run" | "r" => {
        let args = words.leading(common + "--bin= --example= -r|--release --profile= --target-dir=write");
        let name = args.values("-p --bin --example").joined(" ");
        task(if is_risky(name) { name } else { "run" });
        if !args.operands.is_empty() { delegate("task:args", args.operands); }
    }
    "watch" => { starts_service("cargo-watch"); opaque("runs commands when files change"); }
    "remove" | "rm" | "update" | "upgrade" | "generate-lockfile" | "vendor" | "uninstall" | "new" | "init" | "login"
        | "logout" | "owner" | "config" | "rustc" | "rustdoc" => opaque("has a subcommand that is not understood"),
    // Any other subcommand is a program of this name, or an alias of the project's.
    _ => { ignores(command); delegate("cargo-" + command, words); }
}
