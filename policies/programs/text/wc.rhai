//! wc: counts what is in its operands or input.
//! programs: wc gwc
//! inert: --help --version
//> allow    wc -l src/main.rs src/lib.rs
//> allow    gwc -c < README.md
//> never    wc --files0-from=list
//> ask      wc .env
let args = part.options("-c|--bytes -m|--chars -l|--lines -L|--max-line-length -w|--words --total=");
reads(args.operands);
if part.args.len() == 1 && part.args.among("-l -c -w -m") { prints(any_token()); }
