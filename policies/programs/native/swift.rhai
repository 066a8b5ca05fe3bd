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
if part.name != "swift" || part.args.at(0) == "format" {
    let args = part.options(`--strict --quiet --verbose --fix|--autocorrect --lint --dryrun --no-cache --reporter=
        --config|--configuration=load --swiftversion|--swift-version= -i|--in-place -r|--recursive -p|--parallel`);
    if args.values("--config").among("*://*") { opaque("downloads its settings"); }
    let files = if args.first.among("lint format version rules") { args.rest } else { args.operands };
    if args.has("--fix -i") || (part.name == "swiftformat" && !args.has("--lint --dryrun")) {
        writes(files);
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
    _ => opaque("does more than build or test"),
}
