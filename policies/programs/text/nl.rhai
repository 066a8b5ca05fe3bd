//! nl: numbers the lines of its operands.
//! inert: --help --version
//> allow    nl -ba -w4 -s ': ' src/lib.rs
//> ask      nl -b a .env
reads(part.options(`-b|--body-numbering= -d|--section-delimiter= -f|--footer-numbering= -h|--header-numbering=
    -i|--line-increment= -l|--join-blank-lines= -n|--number-format= -p|--no-renumber -s|--number-separator=
    -v|--starting-line-number= -w|--number-width=`).operands);
