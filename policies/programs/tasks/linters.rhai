//! Linters and formatters of text, shell and configuration files: read their operands, and rewrite them when asked.
//! programs: shfmt yamllint actionlint hadolint typos codespell taplo clang-format
//! inert: --version --help
//> allow    shfmt -d -i 2 install.sh
//> trusted  shfmt -w install.sh
//> never    shfmt -w /opt/other/x.sh
//> trusted  yamllint -s -d relaxed .
//> trusted  actionlint -color
//> never    actionlint -shellcheck ./x
//> trusted  hadolint --ignore DL3008 Dockerfile
//> trusted  typos --format brief
//> trusted  typos -w docs
//> trusted  codespell -L teh src
//> ask      codespell .env
//> trusted  taplo fmt --check
//> never    taplo lsp stdio
//> never    taplo lint --schema https://example.com/x.json
//> trusted  clang-format -i --style=file src/a.c
//> trusted  clang-format --dry-run --Werror src/a.c
//> never    clang-format -i @files
//> ask      clang-format --style=file:.env src/a.c
//> does write edit README.md: typos -w README.md
let args = part.options(switch part.name {
    "shfmt" => `+go -w|-write -l|-list -d|-diff -s|-simplify -i|-indent= -ci|-case-indent -bn|-binary-next-line
        -sr|-space-redirects -kp|-keep-padding -fn|-func-next-line -ln|-language-dialect= -p|-posix -f|-find`,
    "yamllint" => "-c|--config-file=read -d|--config-data= -f|--format= -s|--strict --no-warnings --list-files",
    "actionlint" => "+go -color -no-color -oneline -verbose -format= -ignore= -config-file=read",
    "hadolint" => `-c|--config=read -f|--format= -t|--failure-threshold= --ignore= --no-fail --no-color
        --trusted-registry= -V|--verbose`,
    "typos" => `-w|--write-changes --diff --format= -c|--config=read --exclude= --force-exclude --isolated --files
        --locale= --color= -q|--quiet`,
    "codespell" => `-w|--write-changes -L|--ignore-words-list= -I|--ignore-words=read -S|--skip= -q|--quiet-level=
        -f|--check-filenames --builtin= --count -s|--summary --config=read --toml=read -d|--disable-colors`,
    "taplo" => "--check --diff -c|--config=read -o|--option= --no-auto-config --no-schema --colors=",
    _ => `+go -i -n|-dry-run -Werror -style= -fallback-style= -lines= -assume-filename= -dump-config -verbose
        -sort-includes -ferror-limit=`,
});
let files = args.operands;
let rewrites = switch part.name {
    "shfmt" | "typos" | "codespell" => args.has("-w"),
    "clang-format" => args.has("-i"),
    "taplo" => args.first.among("fmt format") && !args.has("--check"),
    _ => false,
};
if part.name == "taplo" {
    if !args.first.among("fmt format lint check") { return opaque("has a subcommand that is not understood"); }
    files = args.rest;
}
if part.name == "clang-format" && part.args.some(|word| word.starts_with("@")) {
    opaque("takes arguments from a file");
}
for style in args.values("-style") { if style.starts_with("file:") { reads(style.sub_string(5)); } }
reads(files);
if rewrites { edits(if files.is_empty() { ["."] } else { files }); task("format"); }
// Settings in the project can send the others to more files, or make them write.
else if part.name == "shfmt" { reads_tree(files, #{ only: ["*.sh", "*.bash"] }); }
else { task("lint"); }
