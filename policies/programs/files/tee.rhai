//! tee: copies its input to its operands and its output.
//! inert: --help --version
//> allow    ls | tee
//> allow    ls | tee /dev/null
//> trusted  ls | tee -a /tmp/out.log
//> never    ls | tee ~/notes.txt
writes(part.options("-a|--append -i|--ignore-interrupts -p --output-error=?").operands);
prints_input();
