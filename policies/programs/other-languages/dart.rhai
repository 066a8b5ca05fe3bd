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
let args = part.options(`--fatal-infos --fatal-warnings --no-fatal-infos --no-fatal-warnings --no-pub --offline
    --enforce-lockfile --set-exit-if-changed -l|--line-length= --apply --dry-run -n|--name= -N|--plain-name=
    -t|--tags= -x|--exclude-tags= -r|--reporter= -j|--concurrency= --timeout= --coverage=?write --update-goldens
    --debug --release --profile --flavor= --no-codesign --simulator --delete-conflicting-outputs -v|--verbose
    -o|--output= -p|--platform= --chain-stack-traces --machine --fail-fast --dart-define= --version -h|--help`);
// For format, -o names a mode.
if args.first != "format" { writes(args.values("-o")); }
loads(".");
switch args.first {
    "" => (),
    "analyze" => { loads(args.rest); task("lint"); }
    "test" => { loads(args.rest); task(if args.has("-h") { "build" } else { "test" }); }
    "format" | "fix" => { writes(args.rest); task("format"); }
    "build" | "clean" | "gen-l10n" => task("build"),
    "run" if args.rest == ["build_runner", "build"] => task("build"),
    "pub" if args.rest == ["run", "build_runner", "build"] => task("build"),
    "pub" if args.rest == ["get"] => installs(),
    "pub" if args.rest == ["deps"] || args.rest == ["outdated"] => queries("pub.dev"),
    _ => opaque("does more than analyse, test, format or build"),
}
