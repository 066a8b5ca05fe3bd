//! bazel: builds, tests or queries the workspace.
//! programs: bazel bazelisk
//> never    bazel test --config=deploy //...
//> trusted  bazel test //src/... --test_output=errors -c opt
//> trusted  bazelisk query 'deps(//src:app)'
//> trusted  bazel aquery --noshow_loading_progress --show_result=0 //src:app
//> never    bazel run //src:app
//> never    bazel test --run_under=./x //...
//> never    bazel --bazelrc=/tmp/x build //...
let args = part.options(`-c|--compilation_mode= --config= -j|--jobs= -k|--keep_going -s|--subcommands --verbose_failures
    --test_output= --test_filter= --test_summary= --test_timeout= --test_tag_filters= --build_tag_filters=
    --runs_per_test= --cache_test_results=? --nocache_test_results --build_tests_only --nobuild --noshow_progress
    --color= --curses= --output= --noshow_loading_progress --show_result= --flaky_test_attempts=
    --test_size_filters= --test_verbose_timeout_warnings --version -h|--help`);
for name in args.values("--config") { if is_risky(name) { return opaque("picks settings that may deploy"); } }
ignores(args.rest);
switch args.first {
    "test" | "coverage" => task(if args.has("--nobuild -h") { "build" } else { "test" }),
    "" | "build" | "query" | "cquery" | "aquery" | "clean" | "version" | "help" => task("build"),
    "info" if !args.rest.among("client-env") => task("build"),
    _ => opaque("has a subcommand that is not understood"),
}
