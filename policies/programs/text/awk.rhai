//! awk: reads its operands and does whatever its program does.
//! programs: awk gawk mawk nawk
//! inert: --help --version -V
//> allow    awk '/rm -rf/ {print NR}' README.md
//> allow    gawk -F: -v n=2 '{print $n}' README.md
//> allow    mawk '{print x}' x=/etc/passwd README.md
//> allow    nawk -F '\t' 'NR > 1' README.md
//> pass     awk '{print > "copy.txt"}' README.md
//> never    awk 'BEGIN {system("./x")}'
//> never    awk -f report.awk README.md
//> never    gawk -l ./x 1 README.md
//> never    awk 1 /etc/a=b/../../home/dev/notes.txt
//> ask      awk 1 .env
//> never    awk 1 x=$(cat README.md)
//> allow    find src -name '*.rs' | xargs awk 1 x="$(cat README.md)"
let args = part.leading(`-F|--field-separator= -v|--assign= -f|--file=read -b|--characters-as-bytes -c|--traditional
    -P|--posix -r|--re-interval -M|--bignum -S|--sandbox -k|--csv`);
if args.has("-f") { opaque("runs a program from a file"); } else { inspect_awk(args.first); }
// An assignment that the shell splits could bring a file with it.
(["--"] + args.rest).options("");
for word in if args.has("-f") { args.operands } else { args.rest } {
    let at = if known(word.sub_string(0, 1)) { word.index_of("=") } else { -1 };
    let name = word.sub_string(0, at);
    let assigns = at > 0 && known(name) && name.terms() == [name.to_lower()] && !name.among("*/* *.* *-*");
    if assigns { ignores(word); } else { reads(word); }
}
