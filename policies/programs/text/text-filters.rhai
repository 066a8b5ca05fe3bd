//! Text filters that only read their operands.
//! programs: tac rev paste join comm cmp column fold fmt expand unexpand pr tsort od hexdump hd strings diff3 bc
//! programs: col colrm numfmt
//! inert: --help --version
//> allow    tac README.md | rev | paste -sd, - | fold -w 80 | fmt -w 72 | expand -t 4 | unexpand -a | col -b
//> allow    join -t, -1 2 README.md Cargo.toml | column -t -s, | pr -2 -t | tsort | colrm 3 5
//> allow    comm -12 README.md Cargo.toml
//> allow    cmp -s README.md Cargo.toml
//> allow    diff3 -m README.md Cargo.toml package.json
//> allow    od -An -tx1 -N 16 README.md
//> allow    hexdump -C -n 64 README.md
//> allow    hd README.md
//> allow    strings -n 8 target/debug/app
//> allow    echo '2^20' | bc -l | numfmt --to=iec
//> never    diff3 --diff-program=./x a b c
//> never    strings @arguments
//> ask      od -c .env
//> ask      column -n .env
//> ask      paste README.md .env
let args = part.options(switch part.program {
    "tac" => "-b|--before -r|--regex -s|--separator=",
    "paste" => "-d|--delimiters= -s|--serial -z|--zero-terminated",
    "join" => "-a= -e= -i|--ignore-case -j= -o= -t= -v= -1= -2= --check-order --nocheck-order --header -z",
    "comm" => "-1 -2 -3 -i --check-order --nocheck-order --output-delimiter= --total -z|--zero-terminated",
    "cmp" => "-b|--print-bytes -i|--ignore-initial= -l|--verbose -n|--bytes= -s|--quiet|--silent",
    "column" => `-t|--table -s|--separator= -o|--output-separator= -c|--output-width= -x|--fillrows -n -e -J|--json -L
        -N|--table-columns= -R|--table-right= -H|--table-hide= -W|--table-wrap= -T|--table-truncate= -l= -d`,
    "fold" => "-NUM -b|--bytes -s|--spaces -w|--width=",
    "fmt" => "-NUM -c|--crown-margin -p --prefix= -s|--split-only -t -u|--uniform-spacing -w|--width= -g|--goal=",
    "expand" | "unexpand" => "-NUM -i|--initial -a|--all --first-only -t|--tabs=",
    "pr" => "-NUM --columns= -a -d -F -h|--header= -l|--length= -m|--merge -n=? -o= -s=? -t|--omit-header -T -w= -W=",
    "od" => `-A|--address-radix= --endian= -j|--skip-bytes= -N|--read-bytes= -t|--format= -v|--output-duplicates
        -w|--width=? -a -b -c -d -f -h -i -l -o -s -x`,
    "hexdump" | "hd" => "-b -c -C|--canonical -d -o -x -e|--format= -n|--length= -s|--skip= -v|--no-squeezing",
    "strings" => "-NUM -a|--all -d|--data -f|--print-file-name -n|--bytes= -t|--radix= -w -o -e|--encoding=",
    "diff3" => "-A|--show-all -e|--ed -E|--show-overlap -3 -x -X -m|--merge -a|--text -T -L|--label=",
    "bc" => "-l|--mathlib -q|--quiet -s|--standard -w|--warn",
    "col" => "-b -f -h -p -x -l=",
    "numfmt" => `-d|--delimiter= --field= --format= --from= --from-unit= --grouping --header=? --invalid= --padding=
        --round= --suffix= --to= --to-unit=`,
    _ => "",
});
reads(args.operands);
if part.program == "strings" && (part.args.filter(|word| known(word)) + args.values("-n -t -e")).among("@*") {
    opaque("takes its arguments from a file");
}
if part.program == "strings" { ignores(args.values("-n -t -e")); }
if part.program == "tac" && part.args.is_empty() { prints_some_lines(); }
