//! bats: runs shell test files.
//! inert: --version -v --help -h
//> trusted  bats -r --filter parse tests
//> never    bats /tmp/x.bats
//> never    bats --formatter /tmp/x tests
let args = part.options(`-r|--recursive -t|--tap -p|--pretty -T|--timing -x|--trace -c|--count -f|--filter=
    --filter-tags= -j|--jobs= --print-output-on-failure --show-output-of-passing-tests --verbose-run`);
loads(args.operands);
task(if args.has("-c") { "build" } else { "test" });
