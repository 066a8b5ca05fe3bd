//! vitest: runs tests; without a terminal it runs them once.
//! inert: --version -v --help
//> trusted  vitest run src/a.test.ts:12 -t 'parses: a' --reporter=verbose --coverage
//> trusted  vitest list
//> never    vitest watch
//> never    vitest --ui
//> never    vitest run --config /tmp/x.ts
//> never    vitest run --outputFile ~/out.json
//> does service vitest: vitest watch
let args = part.options(`--run --no-watch --watch=? -c|--config|--reporter|--environment|--pool= -r|--root=load
    --dir=load -t|--testNamePattern= -u|--update --project= --mode= --exclude= --shard= --bail= --retry= --changed=?
    --silent=? --coverage=? --no-coverage --coverage.enabled=? --coverage.include= --coverage.exclude=
    --coverage.reporter|--coverage.provider= --coverage.all=? --globals --dom --typecheck --typecheck.only
    --passWithNoTests --allowOnly --hideSkippedTests --logHeapUsage --no-color --color --no-cache --isolate=?
    --no-isolate --fileParallelism=? --no-file-parallelism --maxWorkers|--max-workers= --minWorkers= --maxConcurrency=
    --testTimeout|--test-timeout= --hookTimeout= --teardownTimeout= --sequence.shuffle=? --sequence.seed= --no-threads
    --poolOptions.forks.singleFork=? --poolOptions.threads.singleThread=? --browser.headless=? --expandSnapshotDiff
    --disableConsoleIntercept|--disable-console-intercept --printConsoleTrace --outputFile=write -h|--help
    --no-silent --test-name-pattern= --pass-with-no-tests --typecheck.enabled=? --sequence.concurrent=?
    --coverage.thresholds.lines= --coverage.thresholds.branches= --coverage.thresholds.functions= --ui`);
if !args.understood && part.args.among("-*=..* -*=/* -*=~* -*/../*") { opaque("may write outside the project"); }
if args.first == "init" { return opaque("sets up a project"); }
if args.first.among("watch dev") || args.has("--ui") || args.has("--watch") && args.value("--watch") != "false" {
    starts_service("vitest");
}
if args.has("--root") && args.has("--outputFile") { opaque("writes relative to another folder"); }
loads(args.operands);
delegate("js:project", args.values("--config") + args.values("--coverage.reporter"));
task(if args.first == "list" || args.has("--help") { "build" } else { "test" });
