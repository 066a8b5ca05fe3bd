//! dart, flutter: analyse, test, format and build the project.
//! programs: dart flutter
//> trusted  dart analyze --fatal-infos
//> trusted  dart format --set-exit-if-changed .
//> trusted  flutter test --coverage test/a_test.dart
//> trusted  flutter pub get
//> trusted  flutter build apk --debug
//> trusted  dart format -o none --set-exit-if-changed .
//> trusted  flutter pub run build_runner build --delete-conflicting-outputs
//> trusted  dart test -p vm --chain-stack-traces
//> never    flutter pub add http
//> never    dart pub publish
//> never    flutter run
//> never    flutter analyze --watch
//> never    flutter build web -o /opt/site
//> does new_dependency http: flutter pub add http
//> does publish: dart pub publish
//> does service: flutter run
//> does task run: dart run
//> does write edit src/main.rs: dart format src/main.rs
let args = part.options(`--fatal-infos --fatal-warnings --no-fatal-infos --no-fatal-warnings --no-pub --offline
    --enforce-lockfile --set-exit-if-changed -l|--line-length= --apply --dry-run -n|--name= -N|--plain-name=
    -t|--tags= -x|--exclude-tags= -r|--reporter= -j|--concurrency= --timeout= --coverage=?write --update-goldens
    --debug --release --profile --flavor= --no-codesign --simulator --delete-conflicting-outputs -v|--verbose
    -o|--output= -p|--platform= --chain-stack-traces --machine --fail-fast --dart-define= --version -h|--help`);
// For format, -o names a mode.
if args.first != "format" { writes(args.values("-o")); }
loads(".");
if part.args.among("--watch") { starts_service(part.name); }
switch args.first {
    "" => (),
    "analyze" => { loads(args.rest); task("lint"); }
    "test" => { loads(args.rest); task(if args.has("-h") { "build" } else { "test" }); }
    "format" | "fix" => { edits(args.rest); task("format"); }
    "build" | "clean" | "gen-l10n" => { ignores(args.rest.at(0)); task("build"); }
    "run" if args.rest == ["build_runner", "build"] => task("build"),
    "pub" if args.rest == ["run", "build_runner", "build"] => task("build"),
    "pub" if args.rest == ["get"] => installs(),
    "pub" if args.rest == ["deps"] || args.rest == ["outdated"] => queries("pub.dev"),
    "pub" if args.rest.at(0).among("add upgrade") => adds_dependency(args.rest.from(1)),
    "pub" if args.rest.at(0) == "global" && args.rest.at(1) == "activate" => adds_dependency(args.rest.at(2)),
    "pub" if args.rest.at(0) == "publish" && !args.has("--dry-run") => publishes(""),
    "run" if part.name == "flutter" || args.rest.among("watch serve") => { starts_service(part.name); task("run"); }
    "run" => { task("run"); delegate("task:args", args.rest); }
    _ => opaque("has a subcommand that is not understood"),
}
