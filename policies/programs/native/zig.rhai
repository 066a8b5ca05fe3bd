//! zig: builds, tests and formats the project.
//! inert: version help --help -h
//> trusted  zig build test -Doptimize=Debug --summary all
//> trusted  zig test src/main.zig
//> trusted  zig fmt --check src
//> never    zig build run
//> never    zig build --prefix /usr/local
//> never    zig test src/main.zig --test-cmd ./x
//> trusted  zig build test -freference-trace
//> never    zig run src/main.zig
//> does new_dependency: zig fetch --save https://example.com/a.tar.gz
//> does service: zig build --watch
//> does write edit src/main.rs: zig fmt src/main.rs
let args = part.options(`-D= -O= -j= --summary= --release=? --verbose --check --test-filter= -p|--prefix=write -h|--help
    -freference-trace=? --color= --seed=`);
for setting in args.values("-D") {
    if !setting.among("optimize=* target=* cpu=* test-filter=* *=true *=false") {
        if setting.contains("/") || is_risky(setting) { opaque("has a setting that may do more than build"); }
        else { ["-D" + setting].options("+go"); }
    }
}
if part.args.among("--watch") { starts_service("zig"); }
switch args.first {
    "build" => { task("build"); for step in args.rest { task(step); } }
    "test" => { loads(args.rest); task("test"); }
    "ast-check" => reads(args.rest),
    "fmt" => { if args.has("--check") { reads(args.rest); } else { edits(args.rest); } task("format"); }
    "run" => { loads(args.before_dashes.from(1)); task("run"); }
    "fetch" => adds_dependency(args.rest),
    _ => opaque("has a subcommand that is not understood"),
}
