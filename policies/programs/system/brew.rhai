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
//> does new_dependency jq: brew install jq
//> does service redis: brew services start redis
//> does signal redis: brew services stop redis
let command = part.args.at(0);
let args = part.args.from(1).options(`--formula|--formulae --cask|--casks --versions --installed --json=? --tree
    --desc --pinned --full-name --include-build -l -1 -v|--verbose -q|--quiet`);
// A formula is Ruby, and naming one by path, URL or tap loads it.
if args.operands.among("*/* *.rb *.json *.tar.gz") { opaque("may load a formula"); }
if command.among("info search outdated deps uses desc leaves")
    || command == "services" && args.first.among("list info") {
    queries("homebrew");
    return ignores(args.operands);
}
if command.among("list ls --prefix --cellar --repository --cache") || part.args == ["tap"] {
    return ignores(args.operands);
}
if command.among("install reinstall upgrade") { adds_dependency(args.operands); }
if command == "services" && args.first.among("stop kill restart") { signals(args.rest); }
if command == "services" && args.first.among("start run restart") { starts_service(args.rest); }
opaque("may do more than look up packages");
