//! cargo: picks the script for the subcommand.
//> trusted  CARGO_TARGET_DIR=/tmp/out RUSTFLAGS="-D warnings" cargo test
//> ask      CARGO_TARGET_DIR=/tmp/../etc/out cargo test
//> never    RUSTFLAGS="-D warnings -C linker=./x" cargo test
//> allow    cargo --version
//> trusted  cargo +nightly build
//> trusted  cargo -q --locked test
//> trusted  cargo publish --help
//> trusted  RUST_BACKTRACE=1 CARGO_INCREMENTAL=0 cargo test
//> never    cargo +/tmp/toolchain build
//> never    cargo --config 'build.rustc-wrapper="./x"' build
//> never    RUSTC_WRAPPER=./x cargo build
//> never    RUSTFLAGS='-C linker=./x' cargo build
//> never    CARGO_TARGET_DIR=src cargo clean
//> file rust-toolchain.toml [toolchain]
//> trusted  cargo --version
let words = part.args;
if words.at(0).among("+stable +beta +nightly* +1.*") && !words[0].contains("/") {
    loads(".");
    words = words.from(1);
}
// These two empty the folder.
if !words.among("clean tarpaulin") { writes_env("CARGO_TARGET_DIR"); }
accepts_env(`RUST_BACKTRACE RUST_LIB_BACKTRACE RUST_LOG RUST_TEST_* RUST_MIN_STACK CARGO_TERM_* CARGO_INCREMENTAL
    CARGO_BUILD_JOBS CARGO_NET_OFFLINE CARGO_PROFILE_*_DEBUG SQLX_OFFLINE INSTA_UPDATE UPDATE_EXPECT PROPTEST_CASES
    RUSTFLAGS=-Dwarnings RUSTFLAGS=-Awarnings RUSTDOCFLAGS=-Dwarnings RUSTFLAGS=-D␣warnings
    RUSTFLAGS=-A␣warnings RUSTDOCFLAGS=-D␣warnings`);
let args = words.leading(`-q|--quiet -v|--verbose --color= --locked --frozen --offline -V|--version -h|--help --list
    --explain=`);
if args.first.starts_with("+") { return opaque("names a toolchain that is not understood"); }
let script = switch args.first {
    "build" | "b" | "check" | "c" | "test" | "t" | "clippy" | "doc" | "d" | "bench" | "fix" => "cargo:build",
    "fmt" => "cargo:fmt",
    "nextest" => "cargo:nextest",
    "add" | "install" | "binstall" | "publish" | "yank" | "package" => "cargo:packages",
    _ => "cargo:other",
};
delegate(script, args.operands);
