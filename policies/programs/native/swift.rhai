//! swift, swiftlint, swiftformat: build, test, lint and format a Swift package.
//! programs: swift swiftlint swiftformat
//! inert: --version -version --help -h
//> trusted  swift build -c release
//> trusted  swift test --filter ParserTests --parallel
//> trusted  swift package resolve
//> trusted  swift format -i -r src
//> never    swift package update
//> never    swift build -Xswiftc -load-plugin-executable
//> never    swift run
//> trusted  swiftlint lint --strict --quiet
//> never    swiftlint --fix /opt/other
//> trusted  swiftformat --lint .
//> trusted  swift test --skip-update --disable-xctest
//> does task run: swift run app
//> does new_dependency: swift package update
//> does publish: swift package-registry publish acme.app 1.0.0
//> does write edit src/main.rs: swiftformat src/main.rs
if part.name != "swift" || part.args.at(0) == "format" {
    let args = part.options(`--strict --quiet --verbose --fix|--autocorrect --lint --dryrun --no-cache --reporter=
        --config|--configuration=load --swiftversion|--swift-version= -i|--in-place -r|--recursive -p|--parallel`);
    if args.values("--config").among("*://*") { opaque("downloads its settings"); }
    let files = if args.first.among("lint format version rules") { args.rest } else { args.operands };
    if args.has("--fix -i") || (part.name == "swiftformat" && !args.has("--lint --dryrun")) {
        edits(files);
        task("format");
    } else {
        reads(files);
        task("lint");
    }
    return;
}
let args = part.options(`-c|--configuration= --product= --target= --build-tests --show-bin-path --package-path=load
    --scratch-path|--build-path=write -j|--jobs= --arch= --filter= --skip= --parallel --no-parallel --skip-build
    --enable-code-coverage -l|--list-tests --type= --format= -v|--verbose -q|--quiet -h|--help
    --skip-update --disable-automatic-resolution --enable-swift-testing --disable-swift-testing --disable-xctest
    --num-workers= --sanitize= --show-codecov-path --xunit-output=write`);
switch args.first {
    "build" => task("build"),
    "test" => task(if args.has("-l -h") || args.rest == ["list"] { "build" } else { "test" }),
    "package" if args.rest == ["resolve"] => installs(),
    "package" if args.rest.at(0).among("clean describe dump-package show-dependencies") => task("build"),
    "package" if args.rest.at(0).among("update add-dependency") => adds_dependency(args.rest.from(1)),
    "package-registry" if args.rest.at(0) == "publish" => publishes(""),
    "run" => { task("run"); delegate("task:args", args.rest); }
    _ => opaque("has a subcommand that is not understood"),
}
