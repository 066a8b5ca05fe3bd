//! direnv, asdf: run a command in the environment that the project sets up.
//! programs: direnv asdf
//! inert: --version version --help help
//> trusted  direnv exec . cargo test
//> trusted  direnv status
//> never    direnv exec /opt/other ls
//> never    direnv allow
//> never    direnv export bash
//> deny     direnv exec . rm -rf ~
//> trusted  asdf exec go test ./...
//> trusted  asdf current
//> never    asdf install
//> never    asdf plugin add x https://example.com/x
//> trusted  asdf which node; asdf list nodejs
//> never    asdf list "$(cat README.md)"
//> does new_dependency nodejs: asdf install nodejs 22.1.0
let words = part.args.from(1);
loads(".");
switch part.name + " " + part.args.at(0) {
    "direnv exec" => { loads(words.at(0)); runs(words.from(1)); }
    "direnv export" | "direnv dump" => reads_environment(),
    "direnv status" | "asdf current" | "asdf which" | "asdf where" => ignores(words),
    "asdf list" => if words.at(0) == "all" { opaque("asks a plugin for versions"); } else { ignores(words); },
    "asdf exec" => runs(words),
    "asdf install" => { adds_dependency(words.at(0)); opaque("runs a plugin's installer"); }
    _ => opaque("has no subcommand that is understood"),
}
