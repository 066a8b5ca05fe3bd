//! go build, test, vet, list and run: work on the project's packages.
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
//> trusted  go build -mod=vendor ./...
//> never    go build -mod="$(cat README.md)" ./...
//> never    go run .
//> never    go run ./cmd/check
//> does new_dependency example.com/tool@v1: go run example.com/tool@v1
//> file package.json {"scripts": {"test": "go run ./cmd/gen -v src"}}
//> trusted  npm test
//> file package.json {"scripts": {"test": "go run ./cmd/migrate up"}}
//> never    npm test
//> file package.json {"scripts": {"test": "go build -mod=\"$(cat README.md)\" ./..."}}
//> never    npm test
let command = part.args[0];
let words = part.args.from(1);
let spec = `+go -a -n -x -v=? -race=? -msan -asan -cover -covermode= -coverpkg= -p= -tags=
    -mod= -trimpath -buildvcs=? -buildmode= -ldflags= -gcflags= -o=write -json=? -c -run= -skip= -list= -count=
    -short=? -timeout= -parallel= -cpu= -failfast -fullpath -shuffle= -vet= -bench= -benchtime= -benchmem -fuzz=
    -fuzztime= -test.v -test.run= -testify.m= -ginkgo.v -ginkgo.focus= -ginkgo.skip= -ginkgo.label-filter= -pgo=load
    -composites=? -copylocks=? -printf=? -unsafeptr=? -unreachable=? -export -compiled -retracted
    -coverprofile=write -cpuprofile=write -memprofile=write -blockprofile=write -mutexprofile=write -trace=write
    -update -m -f= -e -u -deps -test -find -versions -h|-help`;
let args = if command == "run" { words.leading(spec) } else { words.options(spec) };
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
let mode = args.value("-mod");
// This returns before the task, so that no routine name vouches for it.
if !known(mode) { return opaque("has a -mod that is not known until it runs"); }
if mode == "mod" { adds_dependency(""); }
// After an option that is not understood, any word may be the package to run.
let packages = if command == "run" && args.understood { [args.first] } else { args.operands };
for name in packages { if name.contains("@") { adds_dependency(name); } else { loads(name); } }
if command == "run" {
    for name in args.operands {
        if !name.ends_with(".go") { break; }
        executes(name);
    }
    if !args.rest.is_empty() { delegate("task:args", args.rest); }
}
ignores(command);
task(switch command {
    "test" if !args.has("-c -n -list -h") => "test",
    "vet" => "lint",
    "run" => if is_risky(args.first) { args.first } else { "run" },
    _ => "build",
});
