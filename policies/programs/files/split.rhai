//! split: reads a file and writes its pieces under a prefix.
//! inert: --help --version
//> trusted  split -l 100 -d README.md /tmp/piece-
//> never    split README.md ~/piece-
//> never    split --filter=./x README.md
//> ask      split .env /tmp/piece-
let args = part.options(`-NUM -a|--suffix-length= --additional-suffix= -b|--bytes= -C|--line-bytes= -d -x -l|--lines=
    --numeric-suffixes=? -e|--elide-empty-files -n|--number= -t|--separator= --verbose`);
if args.first != "" { reads(args.first); }
let prefix = if args.rest.is_empty() { "x" } else { args.rest[0] };
writes(prefix + any_token() + args.value("--additional-suffix"));
