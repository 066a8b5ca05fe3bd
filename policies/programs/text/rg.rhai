//! rg: searches a tree, leaving out hidden and ignored files unless an option brings them back.
//! inert: --help -h --version -V --type-list --pcre2-version
//> allow    rg -n KEY
//> allow    rg -t rust -C 2 --glob '!*.snap' 'async fn' src
//> allow    rg -g '**/*.rs' KEY
//> allow    rg --files --hidden
//> allow    rg --hidden -g '!.env' KEY
//> allow    rg -l TODO src | xargs wc -l
//> never    rg --hidden KEY
//> never    rg -uu KEY
//> never    rg -g '*' KEY
//> never    rg -g '!.env' -g '.e*' KEY
//> never    rg -g '{.env,src/x}' KEY
//> never    rg --iglob .ENV KEY
//> never    rg -t sh KEY
//> never    rg --pre ./x KEY src
//> never    rg --hostname-bin ./x KEY src
//> ask      rg KEY .env
//> allow    rg -l -0 TODO src | xargs -0 wc -l
//> allow    rg --no-follow --no-ignore-messages KEY
//> never    rg --hidden -g '#x' KEY
//> never    rg --hidden -g '' KEY
//> never    rg -g '.env ' KEY
//> never    rg -g '.en[/v]' KEY
//> never    rg -t "s$(cat README.md)" KEY
//> allow    rg -t json KEY
//> allow    rg -e "$(cat README.md)" -g "*.$(cat README.md)" -t "r$(cat README.md)" src
//> file     src/.env.json {}
//> never    rg -t json KEY
//> file     docs/api/config/.env KEY=1
//> never    rg --hidden -g '!config/**' KEY docs
//> allow    rg --hidden -g '!**/config/**' KEY docs
let args = part.options(`-e|--regexp=text -f|--file=read -A|--after-context= -B|--before-context= -C|--context=
    -g|--glob=text --iglob= --glob-case-insensitive -t|--type= -T|--type-not= --type-add= --type-clear=
    -.|--hidden --no-hidden -u|--unrestricted -L|--follow --ignore-file=read
    --no-ignore|--no-ignore-vcs|--no-ignore-dot|--no-ignore-parent
    --no-ignore-exclude|--no-ignore-global --no-ignore-files --no-require-git --files -l|--files-with-matches
    --files-without-match -c|--count --count-matches -n|--line-number -N|--no-line-number -i|--ignore-case
    -s|--case-sensitive -S|--smart-case -F|--fixed-strings -w|--word-regexp -x|--line-regexp -v|--invert-match
    -o|--only-matching -r|--replace= -m|--max-count= -M|--max-columns= --max-columns-preview -d|--max-depth|--maxdepth=
    --max-filesize= -U|--multiline --multiline-dotall -P|--pcre2 --engine= -E|--encoding= -a|--text --binary
    -H|--with-filename -I|--no-filename --heading --no-heading --column --no-column -b|--byte-offset --color= --colors=
    -p|--pretty -q|--quiet -0|--null --null-data --json --vimgrep --stats --trim --passthru|--passthrough --sort=
    --sortr= --sort-files -j|--threads= -z|--search-zip --crlf --no-config --no-messages --no-unicode --mmap --no-mmap
    --line-buffered --block-buffered --include-zero --one-file-system --context-separator= --no-context-separator
    --field-match-separator= --field-context-separator= --regex-size-limit= --dfa-size-limit= --debug
    --no-ignore-messages --no-multiline --no-text --no-binary --no-stats --no-trim --no-pcre2 --no-fixed-strings
    --no-encoding --no-crlf --no-search-zip --auto-hybrid-regex --stop-on-nonmatch --no-follow`);
let paths = if args.has("-e -f --files") { args.operands } else { args.rest };
if paths.is_empty() { paths.push("."); }
let patterns = if args.has("-e -f --files") { args.values("-e") } else { [args.first] };
if args.has("-f") { patterns.push(any_text()); }
let lines = args.has("--json") || !args.has("--files -l --files-without-match -c --count-matches -q");

// A file that a type or a positive glob selects is searched even if hidden, and the sh type selects .env.
let types = args.values("-t").filter(|name| known(name));
let hidden = args.has("-. -u --no-ignore --no-ignore-exclude --ignore-file --type-add")
    || types.among("sh all") || !known(args.values("-t").joined(""));
if types.among("json yaml toml config") {
    searches(paths, patterns, lines, #{ only: ".*.json .*.y*ml .*.toml .*.c*f* .*.ini".split(" ") });
}
let only = [];
let skip = [];
for glob in args.values("-g") {
    if known(glob) && glob.starts_with("!") {
        let name = glob.sub_string(if glob.starts_with("!**/") { 4 } else { 1 });
        if glob.starts_with("!**/") && name.ends_with("/**") { name = name.sub_string(0, name.len() - 2); }
        if !name.among("*/*/* /*") && (!name.contains("/") || name.ends_with("/")) { skip.push(name); }
    } else {
        // It drops trailing blanks, and skips an empty glob or a comment.
        glob.trim();
        let is_plain = known(glob) && glob != "" && !glob.among("*{*/* *[*/* */ #*");
        only.push(if is_plain { glob.split("/").pop() } else { "*" });
        skip = []; // A later glob overrides earlier ones.
    }
}
let filter = #{ hidden: hidden || !only.is_empty(), links: args.has("-L"), skip: skip };
if args.has("--iglob --glob-case-insensitive") {
    filter = #{ links: args.has("-L") };
} else if !only.is_empty() {
    filter.only = only;
}

ignores(args.values("-t -g"));
filter.nul = args.has("-0");
if args.has("--files") && !args.has("-L") { lists(paths); } else { searches(paths, patterns, lines, filter); }
if args.has("--files -l") && !args.has("-c --count-matches --json --stats --color -p --vimgrep") && paths.len() == 1 {
    prints(any_path(paths[0], filter));
}
