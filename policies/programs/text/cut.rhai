//! cut: prints parts of the lines of its operands.
//! inert: --help --version
//> allow    cut -d/ -f1,3 README.md
//> ask      cut -d= -f2 .env
reads(part.options(`-b|--bytes= -c|--characters= -d|--delimiter= -f|--fields= -n -w --complement -s|--only-delimited
    --output-delimiter= -z|--zero-terminated`).operands);
