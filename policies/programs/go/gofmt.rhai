//! gofmt, gofumpt, goimports: read Go sources; rewrite them with -w.
//! programs: gofmt gofumpt goimports
//> allow    gofmt -s -l .
//> trusted  gofmt -s -w src/a.go src/b.go
//> trusted  gofmt -w .
//> trusted  gofumpt -extra -w src
//> trusted  goimports -local example.com -l src
//> never    gofmt -w /opt/other
//> never    gofmt -cpuprofile=x .
//> ask      gofmt .env
//> ask      gofmt README.md -r .env
//> tracked src/a.go package a
//> does write edit src/a.go: gofmt -w src/a.go
let args = part.leading("+go -l -d -e -s -w -r= -extra -lang= -modpath= -local= -format-only -version -h|-help");
reads_tree(args.operands, #{ only: ["*.go"] });
if args.has("-w") { edits(args.operands); task("format"); }
// These two start the go command, which obeys the module.
if part.name != "gofmt" { loads("."); }
