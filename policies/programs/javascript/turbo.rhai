//! turbo: runs the named tasks across a workspace.
//> trusted  turbo run build lint --filter=web... --force
//> trusted  turbo web#typecheck
//> trusted  turbo ls
//> trusted  turbo --version
//> never    turbo run build deploy
//> never    turbo watch build
//> never    turbo build --api https://example.com
//> trusted  turbo ls web
//> does service turbo: turbo watch build
let args = part.options(`-F|--filter= --affected --force=? --no-cache --cache= --continue=? --concurrency= --parallel
    --only --dry-run|--dry=? --output-logs= --log-order= --log-prefix= --ui= --env-mode= --summarize=? --no-daemon
    --color --no-color --no-update-notifier --single-package --cwd= -h|--help --version`);
if args.has("--cwd") { chdir(args.value("--cwd")); }
delegate("js:project", []);
if args.first.among("ls info") { return ignores(args.rest); }
if args.first == "watch" { starts_service("turbo"); }
if args.first.among("watch prune gen generate login logout link unlink daemon telemetry") {
    return opaque("does something other than run tasks once");
}
for name in args.before_dashes.from(if args.first == "run" { 1 } else { 0 }) {
    task(name.sub_string(name.index_of("#") + 1));
}
if !args.after_dashes.is_empty() { delegate("task:args", args.after_dashes); }
