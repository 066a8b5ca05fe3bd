//! touch, truncate: create or change their operands.
//! programs: touch truncate
//! inert: --help --version
//> trusted  touch -r README.md src/new.rs
//> trusted  truncate -s 0 build.log
//> never    touch ~/notes.txt
//> ask      truncate -s0 ~/.ssh/id_rsa
//> does write edit README.md: touch README.md
//> does write replace README.md: truncate -s 0 README.md
let args = part.options(`-a -c|--no-create -d|--date= -f -h|--no-dereference -m -r|--reference=list -t= --time=
    -s|--size= -o|--io-blocks`);
if part.program == "touch" { edits(args.operands); } else { writes(args.operands); }
