//! golangci-lint, staticcheck, govulncheck, gotestsum: check or test the project's Go packages.
//! programs: golangci-lint staticcheck govulncheck gotestsum
//! inert: --version -version --help -h
//> trusted  GOLANGCI_LINT_CACHE=/tmp/lint golangci-lint run
//> trusted  golangci-lint run --timeout=30m --new=false -E dupl ./...
//> trusted  golangci-lint run --fix
//> allow    golangci-lint version
//> never    golangci-lint custom
//> never    golangci-lint run --out-format json:/home/dev/x
//> never    golangci-lint run -c /tmp/lint.yml
//> trusted  staticcheck -checks all ./...
//> trusted  govulncheck ./...
//> never    govulncheck -db https://example.com ./...
//> trusted  gotestsum --format testname -- -race ./...
//> trusted  gotestsum --format dots ./...
//> trusted  golangci-lint run --modules-download-mode=readonly --sort-results
//> never    gotestsum -- -exec ./x ./...
//> never    gotestsum --post-run-command ./x
//> never    gotestsum --watch
//> never    gotestsum tool slowest
//> never    golangci-lint run --modules-download-mode=mod
//> trusted  golangci-lint config verify; golangci-lint cache status
//> does service gotestsum: gotestsum --watch
writes_env("GOCACHE GOMODCACHE GOTMPDIR GOLANGCI_LINT_CACHE STATICCHECK_CACHE");
accepts_env("GOOS GOARCH CGO_ENABLED GOMAXPROCS GOGC GOWORK=off GOTOOLCHAIN=local GOTOOLCHAIN=auto");
switch part.name {
    "golangci-lint" => {
        let args = part.options(`-c|--config=load --no-config -E|--enable= -D|--disable= --enable-only= --enable-all
            --disable-all --default= --fast --fast-only --fix -d|--diff -n|--new=? --new-from-rev= --whole-files
            --new-from-merge-base= --timeout= --build-tags= --tests=? -j|--concurrency= --issues-exit-code=
            --max-issues-per-linter= --max-same-issues= --uniq-by-line=? --out-format= --print-issued-lines=?
            --show-stats=? --output.text.path=write --output.json.path=write --output.text.print-issued-lines=?
            --allow-parallel-runners --allow-serial-runners --path-prefix= --color= --debug --short -v|--verbose
            --modules-download-mode= --sort-results --new-from-patch=read --output.tab.path=write -h|--help`);
        if args.value("--modules-download-mode") == "mod" { adds_dependency(""); }
        if args.first.among("version help") { return ignores(args.rest); }
        for format in args.values("--out-format") {
            if format.contains(":") { writes(format.split(":")[1]); opaque("names an output file"); }
        }
        if args.first.among("run fmt") { loads(args.rest); }
        else if args.first.among("linters formatters config") { ignores(args.rest); }
        else if args.operands != ["cache", "status"] { return opaque("has a subcommand that is not understood"); }
        task(if args.first == "fmt" { "format" } else { "lint" });
    }
    "gotestsum" => {
        let args = part.options(`-f|--format= --format-hide-empty-pkg --format-icons= --hide-summary= --no-color
            --junitfile=write --jsonfile=write --rerun-fails=? --max-fails= --packages= --watch`);
        if args.has("--watch") { starts_service("gotestsum"); }
        for word in args.before_dashes {
            if !word.among(". ./*") { opaque("has a subcommand that is not understood"); }
        }
        for names in args.values("--packages") { loads(names.split(" ")); }
        delegate("go:build", ["test"] + args.operands);
    }
    _ => {
        let args = part.options(`+go -checks= -fail= -f= -go= -tags= -tests=? -explain= -list-checks -test -json -show=
            -format= -scan=`);
        loads(args.operands);
        task("lint");
    }
}
