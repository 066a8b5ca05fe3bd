//! tee: copies its input to its operands and its output.
//! inert: --help --version
//> allow    ls | tee
//> allow    ls | tee /dev/null
//> trusted  ls | tee -a /tmp/out.log
//> never    ls | tee ~/notes.txt
//> does write edit README.md: ls | tee -a README.md
//> does write replace README.md: ls | tee README.md
let args = part.options("-a|--append -i|--ignore-interrupts -p --output-error=?");
if args.has("-a") { edits(args.operands); } else { writes(args.operands); }
prints_input();
