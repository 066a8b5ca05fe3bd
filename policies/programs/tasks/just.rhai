//! just: runs each recipe as a project task.
//! inert: --version -V --help -h
//> trusted  just --list
//> trusted  just lint test
//> never    just
//> never    just test deploy
//> never    just --shell ./x test
//> never    just cc=./x build
//> never    just --evaluate
//> never    just ../other/test
//> never    echo 'test: ; x' | just -f - test
//> trusted  just --dry-run deploy
//> file justfile test *args:⏎  cargo test {{args}}⏎@ship:⏎  ./ship⏎
//> trusted  just test parser --nocapture
//> never    just test ship
//> never    just test '; ./x'
let args = part.leading(`-l|--list --summary -s|--show= --dump --groups -u|--unsorted -n|--dry-run -q|--quiet
    -v|--verbose --color= --no-deps --no-dotenv --unstable --fmt --check -f|--justfile=load -d|--working-directory=`);
loads(".");
if args.value("-f") == "-" { opaque("takes its justfile from standard input"); }
if args.has("-d") { chdir(args.value("-d")); }
let file = if args.has("-f") { args.value("-f") } else { nearest("justfile") };
if file == "" { file = nearest("Justfile"); }
if args.has("--fmt") {
    if !args.has("--check") && file != "" { edits(file); }
    return task("format");
}
if args.operands.among("*=*") && args.first.contains("=") { opaque("overrides a variable"); return; }
// "folder/recipe" uses that folder's justfile.
if args.first.contains("/") { loads(args.first); }
if args.has("-l --summary -s --dump --groups") { return ignores(args.operands); }
if args.first == "" { opaque("runs the default recipe"); return; }
if args.has("-n") { ignores(args.first); task("build"); } else { task(args.first); }

// A later word is another recipe or an argument, and only the justfile can tell which.
let text = if file == "" { () } else { text_file(file) };
let whole = text != ();
text = `${"\n"}${text}`;
for keyword in ["import", "mod", "set fallback", "alias"] { if text.contains("\n" + keyword) { whole = false; } }
let passed = [];
for word in args.rest {
    let recipe = !whole && !word.among("-* */* *.*");
    for start in ["\n", "\n@"] {
        if text.contains(start + word + ":") || text.contains(start + word + " ") { recipe = true; }
    }
    if recipe { task(word); }
    passed.push(word);
}
if !passed.is_empty() { delegate("task:spliced", passed); }
