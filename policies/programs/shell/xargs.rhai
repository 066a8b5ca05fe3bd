//! xargs: runs a command with its input's items as further arguments.
//! programs: xargs gxargs
//! inert: --help --version
//> allow    find src -name '*.rs' -print0 | xargs -0 -n 20 wc -l
//> allow    git ls-files src | xargs -I{} head -1 {}
//> allow    cat README.md | xargs
//> never    cat README.md | xargs cat
//> never    find src | xargs -d x cat
//> pass     find src | xargs uniq
//> never    xargs -a README.md cat
//> never    find src | xargs -I{} sh -c 'cat {}'
//> ask      echo .env | xargs cat
//> ask      find src -type d | xargs rm -rf
//> deny     echo echo | xargs -I rm rm -rf ~
//> allow    cat README.md | xargs -I{} echo "$(date) {}"
//> never    for f in $(find src); do echo /etc | xargs -Isrc cat "$f"; done
let args = part.leading(`-0|--null -r|--no-run-if-empty -t|--verbose -x|--exit -n|--max-args= -L= -P|--max-procs=
    -s|--max-chars= -I= -i|--replace=? -d|--delimiter= -a|--arg-file=read`);
let words = if args.first == "" { ["echo"] } else { args.operands };
let input = part.input;
let item = if args.has("-d -a") { any_text() + input } else { input_item(args.has("-0")) };
let is_plain = input != "" && known(input) && !args.has("-0 -d -a") && !input.among("*'* *\"* *\\*");
let items = if is_plain { input.split() } else { [] };
if args.has("-I -i") {
    let marker = if args.value("-I -i") == "" { "{}" } else { args.value("-I -i") };
    if !known(marker) || args.has("-n -L") || words[0].contains(marker) {
        opaque("places its items in a way that is not followed");
    }
    if items.len() == 1 && (input == items[0] || input == items[0] + "\n") { item = items[0]; }
    // The command's own name is left as it is.
    let filled = [words.shift()];
    for word in words {
        // A word that is not known may hold the marker too, which is no matter if it is only printed.
        filled.push(if !known(word) && filled[0] == "echo" { word + item } else { word.split(marker).joined(item) });
    }
    ignores(words + [marker]);
    runs(filled);
} else if items.len() == 1 || !items.is_empty() && !args.has("-n -L -s") {
    runs(words + items);
} else {
    runs_batch(words + [item], item);
}
