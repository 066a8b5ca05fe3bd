//! brew: what is installed is a harmless fact; searching asks the registry.
//! inert: --help --version -v
//> allow    brew list --versions
//> allow    brew --prefix openssl@3
//> allow    brew list --pinned
//> allow    brew tap
//> trusted  brew info --json=v2 jq
//> trusted  brew services list
//> never    brew info ./formula.rb
//> never    brew info someone/tap/tool
//> never    brew install jq
//> never    brew services start redis
//> never    brew tap someone
let command = part.args.at(0);
let args = part.args.from(1).options(`--formula|--formulae --cask|--casks --versions --installed --json=? --tree
    --desc --pinned --full-name --include-build -l -1 -v|--verbose -q|--quiet`);
// A formula is Ruby, and naming one by path, URL or tap loads it.
if args.operands.among("*/* *.rb *.json *.tar.gz") || !known(args.operands.joined(" ")) { opaque("loads a formula"); }
if command.among("info search outdated deps uses desc leaves")
    || command == "services" && args.first.among("list info") {
    queries("homebrew");
} else if !command.among("list ls --prefix --cellar --repository --cache") && part.args != ["tap"] {
    opaque("installs, removes or runs packages");
}
