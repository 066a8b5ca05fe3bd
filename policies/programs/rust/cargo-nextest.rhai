//! cargo nextest: runs or lists the project's tests.
//! programs: cargo:nextest
//> trusted  cargo nextest run --workspace -E 'test(parse)' --no-fail-fast
//> trusted  cargo nextest list
//> never    cargo nextest self update
//> never    cargo nextest run --debugger ./x
//> never    cargo nextest run --target /tmp/x.json
//> trusted  cargo nextest run parser -- lexer
let args = part.options(`-p|--package= --workspace --all --exclude= --lib --bin= --bins --example= --examples --test=
    --tests --bench= --benches --all-targets -F|--features= --all-features --no-default-features -r|--release
    --cargo-profile= -P|--profile= --target=load --target-dir=write --manifest-path=load --config-file=load --locked
    --frozen --offline -j|--jobs|--test-threads= --build-jobs= -E|--filterset|--filter-expr= --run-ignored=
    --partition= --retries= --fail-fast --no-fail-fast --max-fail= --no-capture|--nocapture --no-run --no-tests=
    --failure-output= --success-output= --status-level= --final-status-level= --hide-progress-bar --show-progress=
    --ignore-default-filter --cargo-quiet --cargo-verbose -T|--message-format= --color= -v|--verbose -h|--help
    -V|--version`);
let passed = args.after_dashes.options("--nocapture|--no-capture --exact --ignored --include-ignored --skip=");
// The operands after the subcommand pick tests by name.
ignores(args.before_dashes + passed.operands);
switch args.rest.at(0) {
    "run" | "r" => task(if args.has("--no-run -h") { "build" } else { "test" }),
    "list" | "" => task("build"),
    _ => opaque("has a subcommand that is not understood"),
}
