//! buf, protoc: check Protocol Buffers definitions and generate code from them.
//! programs: buf protoc
//! inert: --version --help -h
//> trusted  buf lint
//> trusted  buf format -w
//> trusted  buf breaking --against '.git#branch=main'
//> never    buf breaking --against https://example.com/x.git
//> never    buf lint buf.build/someone/api
//> never    buf push
//> trusted  protoc -I src --go_out=. --go_opt=paths=source_relative src/a.proto
//> never    protoc --plugin=protoc-gen-go=./x --go_out=. a.proto
//> never    protoc --python_out=/opt/other a.proto
//> does publish: buf push
if part.name == "buf" {
    let args = part.options("-w|--write -d|--diff --exit-code --error-format= --path= --exclude-path= --against=");
    if args.first == "push" { publishes(""); }
    // An input that is not a local path is a module or repository to download.
    for input in args.rest {
        if exists(input) { loads(input); } else if args.understood { return opaque("may use a remote input"); }
    }
    for input in args.values("--against") { if !input.among(".git#*") { return opaque("may use a remote input"); } }
    if args.first == "format" && args.has("-w") { edits(if args.rest.is_empty() { ["."] } else { args.rest }); }
    switch args.first {
        "lint" | "breaking" => task("lint"),
        "format" => task("format"),
        "build" | "ls-files" => task("build"),
        "generate" => task("generate"),
        _ => opaque("has a subcommand that is not fully understood"),
    }
    return;
}
let languages = ["go", "go-grpc", "python", "pyi", "grpc_python", "cpp", "java", "kotlin", "csharp", "ruby", "php"];
let spec = "-I|--proto_path=list -o|--descriptor_set_out=write --include_imports --include_source_info";
for language in languages { spec += ` --${language}_out=write --${language}_opt=`; }
let args = part.options(spec);
// In "options:folder" the folder is not the path that was judged.
if part.args.some(|word| !is_placeholder(word) && word.among("@* *:*")) {
    opaque("has an argument that is not understood");
}
reads(args.operands);
task("build");
