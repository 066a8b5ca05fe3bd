//! git ls-files: lists names in the index or the working tree.
//! programs: git:ls-files
//> allow    git ls-files --others --exclude-standard
//> allow    git ls-files --error-unmatch .env
//> allow    git ls-files '*.rs' | xargs wc -l
//> allow    git ls-files --sparse
//> never    git ls-files -o | xargs cat
let args = part.options(`-c|--cached -m|--modified -d|--deleted -z --deduplicate --error-unmatch --exclude-standard
    -x|--exclude= -X|--exclude-from=read -o|--others -i|--ignored -k|--killed --directory --no-empty-directory
    -s|--stage -u|--unmerged -t -v -f --eol --full-name --abbrev=? --format= --recurse-submodules --sparse`);
inspects_repo();
ignores(args.operands);
let plain = !args.has("-s -u -t -v -f --eol --full-name --format --recurse-submodules");
if plain && known(args.operands.joined(" ")) && !args.operands.among("/* :/* :(top* *..*") {
    prints(any_path(".", if args.has("-o -k") { #{} } else { #{ tracked: true } }));
}
