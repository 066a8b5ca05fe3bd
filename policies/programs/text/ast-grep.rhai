//! ast-grep: searches source files by syntax, and rewrites them with -U. A project's sgconfig.yml can load parsers.
//! inert: --help -h --version -V
//> trusted  ast-grep -p 'foo($A)' -l rust src
//> trusted  ast-grep run -p 'foo($A)' -r 'bar($A)' -U src
//> never    ast-grep -p x ~/other
//> never    ast-grep new project
//> never    ast-grep scan -r /home/dev/notes.txt
let args = part.options(`-p|--pattern= -r|--rewrite|--rule= -l|--lang= --json=? --globs= --strictness=
    --selector= --color= -A|--after= -B|--before= -C|--context= --heading= -U|--update-all --inline-rules= --filter=
    --report-style=`);
let command = if known(args.first) { args.first } else { "" };
if command.among("new test lsp completions") { opaque("has a subcommand that is not understood"); }
let paths = if command.among("run scan") { args.rest } else { args.operands };
if paths.is_empty() { paths.push("."); }
loads(".");
if command == "scan" { reads(args.values("-r")); }
reads_tree(paths, #{ hidden: args.has("--globs") });
if args.has("-U") { edits_tree(paths); }
