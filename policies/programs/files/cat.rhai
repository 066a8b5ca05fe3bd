//! cat: prints its operands, or its input.
//! programs: cat gcat
//! inert: --help --version
//> allow    cat README.md
//> allow    gcat -n src/main.rs - src/lib.rs
//> allow    echo README.md | cat | xargs wc -l
//> ask      cat .env
//> ask      cat -A -- ~/.ssh/id_rsa
//> never    cat ~/notes.txt
let args = part.options(`-A|--show-all -b|--number-nonblank -e -E|--show-ends -n|--number -s|--squeeze-blank -t
    -T|--show-tabs -u -v|--show-nonprinting`);
reads(args.operands);
if part.args.is_empty() || part.args == ["-"] {
    prints_input();
} else if args.operands.len() == 1 && args.first != "-" && !args.has("-A -b -e -E -n -s -t -T -v") {
    prints_file(args.first);
}
