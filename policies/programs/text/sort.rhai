//! sort: reads its operands; writes only with -o or -T.
//! programs: sort gsort
//! inert: --help --version
//> allow    sort -u -t: -k2,2n README.md
//> allow    find src -name '*.rs' | gsort | xargs cat
//> trusted  sort -o out.txt README.md
//> never    sort --compress-program=./x README.md
//> never    sort --files0-from=list
//> ask      sort .env
let args = part.options(`-b|--ignore-leading-blanks -d|--dictionary-order -f|--ignore-case -g|--general-numeric-sort
    -i|--ignore-nonprinting -M|--month-sort -h|--human-numeric-sort -n|--numeric-sort -R|--random-sort -r|--reverse
    --sort= -V|--version-sort -c -C --check=? --debug -k|--key= -m|--merge -o|--output=write -s|--stable -u|--unique
    -S|--buffer-size= -t|--field-separator= -T|--temporary-directory=write --parallel= -z|--zero-terminated
    --random-source=read`);
reads(args.operands);
if args.operands.is_empty() && !args.has("--debug") { prints_some_lines(); }
