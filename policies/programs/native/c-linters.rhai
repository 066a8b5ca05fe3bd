//! clang-tidy, cppcheck: check C and C++ sources.
//! programs: clang-tidy cppcheck
//! inert: --version --help
//> trusted  clang-tidy -p build --checks='-*,bugprone-*' src/a.cpp -- -std=c++17
//> never    clang-tidy --load=x.so src/a.cpp
//> never    clang-tidy src/a.cpp -- -fplugin=x.so
//> trusted  cppcheck --enable=all -q -I src src
//> never    cppcheck --addon=x.py src
//> does write edit src/main.rs: clang-tidy -fix src/main.rs
if part.args.among("@*") { opaque("takes arguments from a file"); }
task("lint");
if part.name == "cppcheck" {
    reads(part.options(`--enable=? --suppress=? --inline-suppr --std=? --language=? --error-exitcode=? --template=?
        --check-level=? --inconclusive --xml -f|--force -q|--quiet -v|--verbose -I= -D= -U= -i= -j= --project=load
        --output-file=write`).operands);
    return;
}
let args = part.options(`+go -p=load -checks= -warnings-as-errors= -header-filter= -config-file=load -quiet -fix
    -fix-errors -list-checks -dump-config -format-style= -export-fixes=write`);
if args.has("-fix -fix-errors") { edits(args.before_dashes); } else { reads(args.before_dashes); }
if !args.after_dashes.is_empty() { delegate("cc", args.after_dashes); }
