//! go build, test, vet and list: work on the project's packages.
//! programs: go:build
//> trusted  go test -v -race -count=1 -tags=integration -run 'TestA|TestB' ./src/...
//> trusted  go test ./... -coverprofile=/tmp/c.out -timeout 5m
//> trusted  go build -o /dev/null -ldflags '-s -w -X main.version=1' .
//> trusted  go vet ./...
//> trusted  go list -m -f '{{.Dir}}' example.com/lib
//> trusted  go build -ldflags '-X example.com/my-team/app.Version=1.0-rc1' .
//> trusted  go test ./... -race=false -testify.m TestParse
//> never    go build -o /usr/local/bin/app .
//> never    go test -exec ./x ./...
//> never    go build -toolexec=./x
//> never    go vet -vettool=./x ./...
//> never    go build -ldflags=-extld=./x
//> never    go test /opt/other/...
//> never    go list -m example.com/lib@latest
//> never    go build -mod=mod ./...
//> never    go build -ldflags $'-X main.a=b\t-extld=./x'
//> never    go build -ldflags "-X 'a main.b='-extld=./x"
let args = part.args.from(1).options(`+go -a -n -x -v=? -race=? -msan -asan -cover -covermode= -coverpkg= -p= -tags=
    -mod= -trimpath -buildvcs=? -buildmode= -ldflags= -gcflags= -o=write -json=? -c -run= -skip= -list= -count=
    -short=? -timeout= -parallel= -cpu= -failfast -fullpath -shuffle= -vet= -bench= -benchtime= -benchmem -fuzz=
    -fuzztime= -test.v -test.run= -testify.m= -ginkgo.v -ginkgo.focus= -ginkgo.skip= -ginkgo.label-filter= -pgo=load
    -composites=? -copylocks=? -printf=? -unsafeptr=? -unreachable=? -export -compiled -retracted
    -coverprofile=write -cpuprofile=write -memprofile=write -blockprofile=write -mutexprofile=write -trace=write
    -update -m -f= -e -u -deps -test -find -versions -h|-help`);
// The compiler and linker have options of their own that start programs and write files.
for flags in args.values("-ldflags") + args.values("-gcflags") {
    let last = "";
    for flag in flags.split() {
        let value = last == "-X" && !flag.among("-* @* *'* *\"*");
        if !known(flag) || !value && flag.among("*-* *@*")
            && !flag.among("-s -w -X -N -l -m -m=1 -m=2 -e all=-N all=-l") {
            opaque("hands the toolchain an option that is not understood");
        }
        last = flag;
    }
}
if args.operands.among("*@*") || args.value("-mod") == "mod" { opaque("may fetch new modules"); }
loads(args.operands);
task(switch part.args[0] {
    "test" if !args.has("-c -n -list -h") => "test",
    "vet" => "lint",
    _ => "build",
});
