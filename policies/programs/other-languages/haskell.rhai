//! cabal, stack: build and test a Haskell project.
//! programs: cabal stack
//! inert: --version --numeric-version --help
//> trusted  cabal test all --test-show-details=direct
//> trusted  stack build --fast --test
//> never    cabal build --with-compiler=./x
//> never    cabal install
//> never    stack build --exec ./x
//> never    stack build --file-watch
//> never    stack upload .
//> does new_dependency pandoc: cabal install pandoc
//> does publish: stack upload .
//> does service: stack build --file-watch
//> does task run: cabal run app
let args = part.options(`-j|--jobs=? -v|--verbose=? -O=? --enable-tests --enable-benchmarks --test-show-details=
    --dry-run --offline --only-dependencies|--dependencies-only --fast --pedantic --test --no-run-tests --coverage`);
if args.rest.among("*://*") { opaque("builds a package from elsewhere"); }
loads(args.rest);
if part.args.among("--file-watch*") { starts_service(part.name); }
switch args.first {
    "test" | "v2-test" => task(if args.has("--dry-run --no-run-tests") { "build" } else { "test" }),
    "build" | "v2-build" | "clean" | "haddock" | "check" | "list-bin" | "path" => task("build"),
    "run" | "v2-run" => task("run"),
    "install" | "v2-install" => { adds_dependency(args.rest); opaque("copies programs out of the project"); }
    "upload" => publishes(""),
    _ => opaque("has a subcommand that is not understood"),
}
