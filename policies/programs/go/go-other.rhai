//! go's rarer subcommands.
//! programs: go:other
//> allow    go version
//> allow    go env GOPATH GOMODCACHE
//> never    go env -w GOFLAGS=-x
//> never    go env GOPROXY
//> trusted  go fmt ./...
//> trusted  go doc -all net/http Client
//> trusted  go mod download
//> trusted  go mod why -m example.com/lib
//> trusted  go mod tidy -diff
//> trusted  go clean -testcache
//> trusted  go tool cover -func=coverage.out
//> trusted  go tool golangci-lint run
//> trusted  go mod edit -json
//> never    go tool cover -html=coverage.out
//> never    go clean -modcache
//> never    go mod tidy
//> never    go mod download example.com/lib@v1
//> never    go get example.com/lib
//> never    go install ./...
//> never    go mod edit -json -go=1.22
//> never    go clean -cache
//> allow    go help build
//> trusted  go tool dist list
//> does new_dependency example.com/lib: go get example.com/lib
//> does new_dependency example.com/tool@latest: go install example.com/tool@latest
//> file go.mod module app
//> trusted  go version
let words = part.args.from(1);
// A module can ask for another toolchain, which go then downloads and runs.
if nearest("go.mod") != "" || nearest("go.work") != "" { loads("."); }
switch part.args.at(0) {
    "" | "help" => ignores(words),
    "version" => reads(words.options("+go -m -v").operands),
    "env" => {
        let names = words.options("+go -json -changed").operands;
        // A proxy's address often holds a password.
        if names.is_empty() || names.among("*PROXY GOAUTH") || !known(names.joined("")) { reads_environment(); }
        ignores(names);
    }
    "fmt" | "fix" => { loads(words.options("+go -n -x -diff").operands); task("format"); }
    "generate" => { loads(words.options("+go -n -v -x -run= -skip= -tags=").operands); task("generate"); }
    "doc" => {
        let names = words.options("+go -all -c -cmd -short -src -u").operands;
        if names.among("*@*") { opaque("may fetch new modules"); }
        loads(".");
        lists(names);
    }
    "clean" => {
        let args = words.options("+go -testcache -n -x");
        loads(args.operands);
        // Its other options delete things outside the project.
        if args.understood { task("build"); }
    }
    "mod" => {
        let args = words.options("+go -m -x -v -json -diff -vendor");
        loads(".");
        if args.first.among("download vendor") && args.rest.is_empty() { installs(); }
        else if args.first == "download" { adds_dependency(args.rest); }
        else if args.first == "why" { ignores(args.rest); }
        else if !args.first.among("graph verify") && !(args.first == "tidy" && args.has("-diff"))
            && words != ["edit", "-json"] {
            opaque("does more than read the module");
        }
    }
    "tool" => {
        loads(".");
        if words.at(0) == "cover" {
            let args = words.from(1).options("+go -func=read -html=read -o=write");
            reads(args.operands);
            if args.has("-html") && !args.has("-o") { opaque("opens a browser"); }
        } else if words.at(0).among("golangci-lint staticcheck gotestsum govulncheck gofumpt goimports") {
            runs(words);
        } else if !words.is_empty() && words != ["dist", "list"] {
            opaque("runs a tool that is not understood");
        }
    }
    "get" => adds_dependency(words.options("+go").operands),
    "install" => {
        for name in words { if name.among("*@* *.*/*") && !name.among("-* .* /*") { adds_dependency(name); } }
        opaque("installs a program outside the project");
    }
    _ => opaque("has a subcommand that is not understood"),
}
