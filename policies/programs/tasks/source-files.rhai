//! source:check: a linter reads these files, folders or quoted globs; source:rewrite: a formatter also changes them.
//! programs: source:check source:rewrite
//> trusted  prettier --write . 'src/**/*.{ts,tsx}'
//> never    prettier --write '{..,src}/*.md'
//> never    prettier --write ~/notes.txt
//> never    black ~
//> ask      ruff check .env
//> does write edit README.md: prettier --write README.md
//> does write edit docs: prettier --write docs
//> trusted  git ls-files | xargs prettier --check
//> never    prettier --write "$(cat README.md)"
let rewrites = part.name == "source:rewrite";
task(if rewrites { "format" } else { "lint" });
if rewrites && part.args.is_empty() { edits("."); }
for path in part.args {
    // A lone placeholder stands for paths that are judged as files.
    if !is_placeholder(path) && path.among("*{*..* *..*}* *{/* *,/* *(*..* @*") {
        opaque("is given a pattern or list that could name any file");
    }
    // In a folder these tools open only source files, and obey the configuration they find there.
    if is_dir(path) { loads(path); } else { reads(path); }
    // As a whole tree, a folder would take in .git and the other files that a formatter leaves alone.
    if rewrites && path != "-" { edits(path); }
}
