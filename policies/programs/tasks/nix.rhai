//! nix and its older commands: build, check or enter the project's own flake or expression.
//! programs: nix nix-shell nix-build nix-env nix-collect-garbage nixfmt
//! inert: --version
//> trusted  nix fmt -- src/main.rs
//> never    nix fmt -- ~/notes.nix
//> never    nix fmt -- --config-file /tmp/x
//> trusted  nix develop -c cargo test
//> trusted  nix develop .#ci --command go vet ./...
//> trusted  nix build .#app -L --no-link
//> trusted  nix flake check
//> trusted  nix fmt
//> never    nix build github:someone/repo
//> never    nix develop
//> never    nix run nixpkgs#hello
//> never    nix flake update
//> never    nix eval --expr 'builtins.readFile ./.env'
//> deny     nix shell nixpkgs#coreutils -c rm -rf ~
//> trusted  nix-shell --run 'cargo test'
//> never    nix-shell -p hello --run ls
//> trusted  nix-build -A app
//> never    nix-build https://example.com/x.tar.gz
//> never    nix-env -i hello
//> never    nix-collect-garbage -d
//> allow    nixfmt --check flake.nix
//> trusted  nixfmt flake.nix
//> does new_dependency nixpkgs#hello: nix run nixpkgs#hello
if part.name == "nixfmt" {
    let args = part.options("-c|--check -q|--quiet -w|--width=");
    if args.has("-c") { reads(args.operands); } else { edits(args.operands); }
    return;
}
if part.name == "nix-env" && part.args.among("-i -iA --install") { adds_dependency(""); }
if part.name.among("nix-env nix-collect-garbage") { return opaque("works on the user's packages"); }
loads(".");
if part.name != "nix" {
    let args = part.options("--run= --command= --pure -A|--attr= --no-out-link -j|--max-jobs= --show-trace --quiet");
    if part.args.among("-p --packages") { adds_dependency(""); }
    if args.operands.among("*:* <*") { adds_dependency(""); opaque("uses an expression from elsewhere"); }
    loads(args.operands);
    let commands = args.values("--run") + args.values("--command");
    for text in commands { runs_shell(text); }
    if part.name == "nix-build" { task("build"); } else if commands.is_empty() { opaque("opens a shell"); }
    return;
}
let own = [];
for word in part.args { if word.among("-c --command") { break; } own.push(word); }
let command = part.args.from(own.len() + 1);
let args = own.options(`-L|--print-build-logs --no-link --print-out-paths --show-trace --dry-run --json --offline
    --keep-going --no-build --all-systems --no-write-lock-file --no-update-lock-file --no-warn-dirty --quiet
    -v|--verbose -j|--max-jobs= --extra-experimental-features= --experimental-features= -o|--out-link=write`);
let flake = args.first == "flake";
let is_ours = true;
for target in args.rest.from(if flake { 1 } else { 0 }) {
    if args.first == "fmt" {
        // These go to the project's formatter, whose options are not known.
        if target.among("-*") || !known(target) { opaque("hands on what may be an option"); }
        else { edits_tree(target); }
    } else if target.among(". .#*") {
        ignores(target);
    } else {
        if target.among(".* /*") { loads(target); } else if target.among("*:* *#*") { adds_dependency(target); }
        is_ours = false;
    }
}
if !command.is_empty() { runs(command); }
if !is_ours { return opaque("names something other than the project's flake"); }
switch if flake { "flake " + args.rest.at(0) } else { args.first } {
    "develop" | "shell" => if command.is_empty() { opaque("opens a shell"); },
    "build" | "flake show" | "flake metadata" => task("build"),
    "flake check" => task("lint"),
    "fmt" => task("format"),
    _ => opaque("has a subcommand that is not understood"),
}
