//! cargo build, check, test, clippy, doc, bench and fix: compile the project, and so run its build scripts.
//! programs: cargo:build
//> trusted  cargo build --release -p app --features a,b
//> trusted  cargo test --lib parser -- --nocapture --test-threads=1
//> trusted  cargo clippy --all-targets -- -D warnings -A clippy::all
//> trusted  cargo clippy --fix --allow-dirty
//> trusted  cargo doc --no-deps
//> trusted  cargo bench -- --quick --noplot
//> never    cargo doc --open
//> never    cargo clippy -- -C linker=./x
//> never    cargo build --target-dir /usr/local/x
//> never    cargo test --manifest-path /opt/other/Cargo.toml
//> never    cargo test -- --logfile /home/dev/log
//> never    cargo build --config x.toml
//> never    cargo build --target /tmp/x.json
//> trusted  cargo test -- parser lexer
let args = part.options(`-p|--package= --workspace --all --exclude= --lib --bin= --bins --example= --examples --test=
    --tests --bench= --benches --all-targets --doc -F|--features= --all-features --no-default-features -r|--release
    --profile= --target= --target-dir=write --manifest-path=load -j|--jobs= --keep-going --locked --frozen --offline
    -q|--quiet -v|--verbose --color= --message-format= --timings=? --future-incompat-report --ignore-rust-version
    --no-run --no-fail-fast --no-deps --document-private-items --fix --allow-dirty --allow-staged --allow-no-vcs
    --edition --edition-idioms --explain= -h|--help -V|--version`);
// A target given as a file names its own linker.
loads(args.values("--target"));
let tests = args.first.among("test t");
let passed = args.after_dashes.options(if tests || args.first == "bench" {
    `--nocapture|--no-capture --show-output --exact --ignored --include-ignored --skip= --list --test-threads= --test
     --bench -q|--quiet --format= --color= --report-time --shuffle --logfile=write -h|--help --quick --noplot
     --sample-size= --measurement-time= --warm-up-time= --baseline=`
} else {
    "-D|--deny= -W|--warn= -A|--allow= -F|--forbid= --force-warn= --cap-lints= --no-deps"
});
ignores(args.first);
// The operands of a test run pick tests by name.
if tests || args.first == "bench" { ignores(args.before_dashes + passed.operands); }
else if !passed.operands.is_empty() { opaque("hands the compiler another input"); }
let idle = args.has("--no-run -h") || (tests && passed.has("--list -h"));
task(if tests && !idle { "test" } else if args.first.among("clippy fix") { "lint" } else { "build" });
