//! cargo add, install, publish and their kin: take crates from a registry, or give them to it.
//! programs: cargo:packages
//> trusted  cargo package --list --allow-dirty
//> trusted  cargo add --help
//> never    cargo publish
//> never    cargo add serde
//> never    cargo install ripgrep
//> ask      cargo yank --version 1.0.0
//> does new_dependency serde: cargo add serde -F derive
//> does new_dependency ripgrep: cargo install --locked ripgrep
//> does publish internal: cargo publish --registry internal
let command = part.args.at(0);
let words = part.args.from(1);
loads(".");
if words.len() == 1 && words.among("-h --help") && command != "binstall" { return ignores(command); }
let common = `-F|--features= --no-default-features --locked --frozen --offline -q|--quiet -v|--verbose --color= `;
let ours = common + "-p|--package= --manifest-path=load ";
let packed = ours + "--workspace --all --exclude= --all-features --all-targets --target=load --allow-dirty -h|--help ";
switch command {
    "add" => adds_dependency(words.options(ours + "--dev --build --optional").operands),
    "install" | "binstall" => {
        let args = words.options(common + "--version|--vers= --bin= -f|--force --path=load --git= --list");
        if args.has("--list") { return opaque("has the option --list, which is not understood"); }
        if !args.has("--path") { adds_dependency(args.operands + args.values("--git")); }
        opaque("installs a program outside the project");
    }
    "publish" => {
        let args = words.options(packed + "--dry-run --no-verify --registry=");
        if args.has("--dry-run -h") { return opaque("is a trial of publishing"); }
        publishes(args.value("--registry"));
    }
    "package" => if !words.options(packed + "-l|--list").has("-l") { opaque("packs a crate"); },
    _ => {
        if !words.among("--undo -h --help") { hazard("destroy-remote"); }
        opaque("changes a published crate");
    }
}
