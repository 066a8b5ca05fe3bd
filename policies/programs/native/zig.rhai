//! zig: builds, tests and formats the project.
//! inert: version help --help -h
//> trusted  zig build test -Doptimize=Debug --summary all
//> trusted  zig test src/main.zig
//> trusted  zig fmt --check src
//> never    zig build run
//> never    zig build --prefix /usr/local
//> never    zig test src/main.zig --test-cmd ./x
//> trusted  zig build test -freference-trace
let args = part.options(`-D= -O= -j= --summary= --release=? --verbose --check --test-filter= -p|--prefix=write -h|--help
    -freference-trace=? --color= --seed=`);
for setting in args.values("-D") {
    if !setting.among("optimize=* target=* cpu=* test-filter=* *=true *=false") { opaque("has an unknown setting"); }
}
switch args.first {
    "build" => { task("build"); for step in args.rest { task(step); } }
    "test" => { loads(args.rest); task("test"); }
    "ast-check" => reads(args.rest),
    "fmt" => { if args.has("--check") { reads(args.rest); } else { writes(args.rest); } task("format"); }
    _ => opaque("does more than build, test or format"),
}
