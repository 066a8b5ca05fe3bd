//! shuffle: reads its operands; writes only with -o.
//> allow    shuffle -n 3 README.md
//> trusted  shuffle -o out.txt README.md
//> never    shuffle --plugin=./x README.md
let args = part.options("-n|--count= -o|--output=write");
reads(args.operands);
