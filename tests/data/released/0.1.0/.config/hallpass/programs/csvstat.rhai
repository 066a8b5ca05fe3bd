//! csvstat: reads its operands; writes only with --output.
//> allow   csvstat -d ';' README.md
//> trusted csvstat --output stats.txt README.md
//> ask     csvstat .env
//> never   csvstat --plugin ./x README.md
let args = part.options("-d|--delimiter= -H|--no-header -o|--output=write");
reads(args.operands);
