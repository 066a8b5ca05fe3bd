//! go: picks the script for the subcommand.
//> trusted  CGO_ENABLED=0 GOOS=linux go build ./...
//> trusted  go -C src test ./...
//> never    go -C /opt/other test ./...
//> never    GOFLAGS=-toolexec=./x go build
//> never    GOPROXY=https://example.com go build
accepts_env(`GOOS GOARCH GOARM GOAMD64 CGO_ENABLED GO111MODULE GOMAXPROCS GOGC GOMEMLIMIT GOTRACEBACK GOEXPERIMENT
    GOWORK=off GOPROXY=off GOTOOLCHAIN=local GOTOOLCHAIN=auto GOFLAGS=-mod=vendor GOFLAGS=-mod=readonly
    GOFLAGS=-buildvcs=false GOFLAGS=-count=1`);
let args = part.leading("+go -C= -h|-help");
if args.has("-C") { chdir(args.value("-C")); }
delegate(if args.first.among("build test vet list") { "go:build" } else { "go:other" }, args.operands);
