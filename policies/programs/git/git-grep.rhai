//! git grep: searches tracked files, or all files with --untracked or --no-index.
//! programs: git:grep
//> allow    git grep -n 'git clean -fdx'
//> allow    git grep -in -e .env main -- '*.rs' ':!docs'
//> allow    git grep --untracked x src
//> allow    git grep --no-textconv -n main
//> never    git grep --no-index KEY
//> never    git grep --untracked KEY -- '*'
//> never    git grep -O./view.sh main
//> ask      git grep KEY -- .env
//> ask      git grep KEY HEAD:.env
//> allow    git grep -n main "$(git rev-parse HEAD)" -- src
//> does read src: git grep -l main src
let args = part.options(`-e=text -f=read -n|--line-number -i|--ignore-case -w|--word-regexp -v|--invert-match -a|--text
    -I -E|--extended-regexp -G|--basic-regexp -F|--fixed-strings -P|--perl-regexp -l|--files-with-matches|--name-only
    -L|--files-without-match -o|--only-matching -c|--count -q|--quiet -h -H -z|--null -r|--recursive -NUM
    -A|--after-context= -B|--before-context= -C|--context= -m|--max-count= --max-depth= --threads= -p|--show-function
    -W|--function-context --and --or --not --all-match --column --full-name --color=? --no-color --break --heading
    --cached --untracked --no-index --exclude-standard --no-exclude-standard --recurse-submodules --no-textconv`);
inspects_repo();
let filter = if args.has("--untracked --no-index") { #{} } else { #{ tracked: true } };
let words = if args.has("-e -f") { args.operands } else { args.rest };
let patterns = if args.has("-e -f") { args.values("-e") } else { [args.first] };
if args.has("-f") { patterns.push(any_text()); }
let lines = !args.has("-l -L -c -q");
let everything = words.is_empty();
for word in words {
    let shape = word;
    shape.replace(any_token(), "0");
    if !known(shape) || exists(shape) { searches(word, patterns, lines, filter); continue; }
    // A revision or a pattern, which can select files anywhere in the tree.
    everything = true;
    ignores(word);
    if shape.among("/* *..* :*") && args.has("--untracked --no-index") { opaque("may search beyond this folder"); }
    if word.contains(":") { delegate("git:contents", [word]); }
}
if everything { searches(".", patterns, lines, filter); }
