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
//> trusted  cargo package --list --allow-dirty
//> never    cargo audit fix
//> never    cargo search x --index https://example.com
//> never    cargo run -- --help
//> never    cargo publish
//> never    cargo add serde
//> never    cargo update
//> never    cargo install ripgrep
//> never    cargo llvm-cov test -- --logfile /home/dev/x
//> never    cargo insta test -- --logfile /home/dev/x
//> ask      cargo clean --target-dir src
//> ask      cargo sqlx database reset -y
//> ask      cargo yank --version 1.0.0
//> never    cargo expand --target /tmp/x.json
let command = part.args.at(0);
let words = part.args.from(1);
if command.among("version") || part.args.is_empty() {
    words.options("-v|--verbose");
    // rustup's shim runs whatever toolchain the project names.
    if nearest("rust-toolchain.toml") != "" || nearest("rust-toolchain") != "" { loads("."); }
    return;
}
loads(".");
if words.len() == 1 && words.among("-h --help")
    && command.among("run add remove update install uninstall publish package new init yank vendor") { return; }
let common = `-p|--package= --workspace --all --exclude= -F|--features= --all-features --no-default-features --target=load
    --all-targets --manifest-path=load --locked --frozen --offline -q|--quiet -v|--verbose --color= -h|--help `;
let targets = "--lib --bin= --bins --test= --tests --example= --release --profile= --no-fail-fast ";
switch command {
    "tree" => {
        words.options(common + `-i|--invert=? -e|--edges= --depth= --prune= --prefix= --no-dedupe -d|--duplicates
            --charset= -f|--format=`);
    }
    "metadata" | "pkgid" | "locate-project" | "verify-project" | "read-manifest" => {
        words.options(common + "--format-version= --no-deps --filter-platform= --message-format=");
    }
    "fetch" => { words.options(common); installs(); }
    "clean" => {
        let args = words.options(common + "-r|--release --profile= --doc -n|--dry-run --target-dir=");
        if !args.has("-n -h") { deletes_tree(args.values("--target-dir")); }
        task("build");
    }
    "search" | "info" => { words.options(common + "--limit="); queries("crates.io"); }
    "outdated" => { words.options(common + "-R|--root-deps-only -d|--depth= --format="); queries("crates.io"); }
    "audit" | "deny" | "machete" | "udeps" | "shear" => {
        let args = words.options(common + `--json -D|--deny= -W|--warn= -A|--allow= --ignore= -n|--no-fetch --stale
            --format= --hide-inclusion-graph --show-stats --with-metadata -L|--log-level=`);
        if args.first != "" && !args.first.among("check list") { opaque("does more than check dependencies"); }
        task("lint");
    }
    "expand" => { words.options(common + targets + "--ugly"); task("build"); }
    "insta" => {
        let args = words.options(common + targets + "--accept --check --unreferenced= --test-runner=");
        if args.first == "test" { task("test"); }
        else if args.first != "pending-snapshots" { opaque("changes snapshots"); }
        if !args.after_dashes.is_empty() { delegate("cargo:build", ["test", "--"] + args.after_dashes); }
    }
    "llvm-cov" | "tarpaulin" => {
        let args = words.options(common + targets + `--lcov --json --html --text --cobertura --summary-only --no-report
            --show-missing-lines --ignore-filename-regex= --fail-under-lines= --fail-under= --out= --skip-clean
            --timeout= --output-path=write --output-dir=write --no-clean --branch --doctests --codecov`);
        let verb = args.before_dashes.at(0);
        if verb != "" && !verb.among("test nextest report") { opaque("does more than measure tests"); }
        if !args.after_dashes.is_empty() { delegate("cargo:build", ["test", "--"] + args.after_dashes); }
        task(if args.first == "report" || args.has("-h") { "build" } else { "test" });
    }
    "miri" if words.at(0) == "test" => delegate("cargo:build", words),
    "help" if words.len() < 2 => (),
    "package" => if !words.options(common + "-l|--list --allow-dirty").has("-l") { opaque("packs a crate"); },
    "sqlx" => {
        if words.among("database db") && words.among("drop reset") && !words.among("-h --help") {
            hazard("destroy-data");
        }
        opaque("works on a database");
    }
    "yank" => {
        if !words.among("--undo -h --help") { hazard("destroy-remote"); }
        opaque("changes a published crate");
    }
    "run" | "r" => opaque("runs the application"),
    "publish" => opaque("publishes a crate"),
    "add" | "remove" | "rm" | "update" | "generate-lockfile" => opaque("changes dependencies"),
    "install" | "uninstall" => opaque("changes installed programs"),
    _ => opaque("has a subcommand that is not understood"),
}
