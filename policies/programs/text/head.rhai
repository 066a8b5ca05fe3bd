//! head, tail: print one end of their operands or input.
//! programs: head tail ghead gtail
//! inert: --help --version
//> allow    head -20 README.md
//> allow    ghead -c 100 README.md
//> allow    tail -n +5 src/main.rs
//> allow    gtail -qn3 src/main.rs src/lib.rs
//> allow    find src -name '*.rs' | head -3 | xargs cat
//> never    find src -name '*.rs' | tail -c 9 | xargs cat
//> ask      head -n 1 .env
//> ask      tail -f ~/.aws/credentials
let args = part.options(`-NUM -n|--lines=text -c|--bytes=text -q|--quiet|--silent -v|--verbose -z|--zero-terminated -r
    -f -F --follow=? --retry --pid= -s|--sleep-interval=`);
reads(args.operands);
if args.operands.is_empty() && !args.has("-c -v -z") { prints_some_lines(); }
