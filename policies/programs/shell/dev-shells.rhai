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
let words = part.args.from(1);
loads(".");
switch part.name + " " + part.args.at(0) {
    "direnv exec" => { loads(words.at(0)); runs(words.from(1)); }
    "direnv export" | "direnv dump" => reads_environment(),
    "direnv status" | "asdf current" | "asdf which" | "asdf where" => (),
    "asdf list" => if words.at(0) == "all" || !known(words.at(0)) { opaque("asks a plugin for versions"); },
    "asdf exec" => runs(words),
    _ => opaque("changes tools or what is trusted"),
}
