//! cargo fmt: formats the project's sources.
//! programs: cargo:fmt
//> trusted  cargo fmt --all -- --check
//> trusted  cargo fmt -- src/main.rs
//> never    cargo fmt -- /opt/other/main.rs
//> never    cargo fmt -- --print-config default /home/dev/x
let args = part.options(`--all --check -p|--package= --manifest-path=load --message-format= -q|--quiet -v|--verbose
    --version -h|--help`);
ignores(args.first);
task("format");
if !args.after_dashes.is_empty() { delegate("rustfmt", args.after_dashes); }
