//! rimraf: removes files and folders with their contents.
//! inert: --version --help
//> trusted  rimraf target
//> ask      rimraf src
//> never    rimraf --glob 'target/{..,debug}'
//> deny     rimraf ~
let args = part.options("-g|--glob -G|--no-glob -v|--verbose -r -f --preserve-root");
for path in args.operands {
    for symbol in ["*", "?", "[", "{", "("] {
        if path.contains(symbol) { opaque("expands a glob itself"); }
    }
}
deletes_tree(args.operands);
