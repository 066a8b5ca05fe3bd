//! ag: searches a tree, leaving out hidden and ignored files unless an option brings them back.
//! inert: --help -h --version --list-file-types
//> allow    ag -i --rust todo src
//> allow    ag -g '\.rs$'
//> never    ag -u KEY
//> never    ag --pager ./x KEY
//> never    ag -u -A 3 -B 3 KEY
//> ask      ag KEY .env
let args = part.options(`-A|--after=? -B|--before=? -C|--context=? -c|--count --color --nocolor --column --nofilename
    -H|--heading --noheading --group --nogroup --nobreak -g= -l|--files-with-matches -L|--files-without-matches
    --numbers --nonumbers -o|--only-matching --silent --stats --vimgrep -0|--null -a|--all-types -t|--all-text --depth=
    -f|--follow -F|-Q|--literal|--fixed-strings -G|--file-search-regex= --hidden -i|--ignore-case --ignore= -n -r
    --ignore-dir= -m|--max-count= -s|--case-sensitive -S|--smart-case -u|--unrestricted -U|--skip-vcs-ignores
    -v|--invert-match -w|--word-regexp -W|--width= --rust --python --js --ts --go --java --ruby --cpp --cc --markdown`);
let paths = if args.has("-g") { args.operands } else { args.rest };
// A count after -A, -B or -C may stand apart and shift the pattern here, which leaves the current folder as the path.
let shifted = args.has("-A -B -C") && args.operands.among("0* 1* 2* 3* 4* 5* 6* 7* 8* 9* +*");
if paths.is_empty() || shifted { paths.push("."); }
if args.has("-g") {
    lists(paths);
} else {
    let filter = #{ hidden: args.has("--hidden -u -U -a -t"), links: args.has("-f") };
    searches(paths, if shifted { args.operands } else { [args.first] }, !args.has("-l -L -c"), filter);
}
