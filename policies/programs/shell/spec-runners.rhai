//! Test runners for shell, Lua and Perl, which take test files and a few options.
//! programs: shellspec busted prove
//! inert: --help --version
//> trusted  shellspec spec/a_spec.sh --fail-fast
//> trusted  busted -v
//> trusted  prove -l -r t
//> never    shellspec --shell ./x
//> never    prove --exec 'sh -c'
//> never    busted ~/other
let args = part.options(switch part.name {
    "shellspec" => "--fail-fast=? -q|--quick -j|--jobs= -E|--example= -T|--tag= --color --no-color --syntax-check",
    "busted" => "-v|--verbose -p|--pattern= -t|--tags= --filter= -c|--coverage",
    _ => "-v|--verbose -l|--lib -b|--blib -r|--recurse -j|--jobs= -q|--quiet",
});
loads(args.operands);
task("test");
