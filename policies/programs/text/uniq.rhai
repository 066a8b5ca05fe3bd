//! uniq: reads its first operand and writes its second.
//! inert: --help --version
//> allow    sort README.md | uniq -c
//> allow    uniq -f 1 README.md -
//> trusted  uniq README.md out.txt
//> ask      uniq .env
//> never    uniq README.md -c
// Outside GNU, even an option after the input names the output.
let args = part.leading(`-c|--count -d|--repeated -D --all-repeated=? -f|--skip-fields= --group=? -i|--ignore-case
    -s|--skip-chars= -u|--unique -z|--zero-terminated -w|--check-chars=`);
if !args.operands.is_empty() {
    reads(args.first);
    // One unknown word may stand for several, the second of which is the output.
    if !known(args.first) { writes(args.first); }
} else if !args.has("-c") {
    prints_some_lines();
}
for file in args.rest { if file != "-" { writes(file); } }
