//! secret-stores: password managers and keychains. Printing an entry reveals a secret.
//! programs: vault op pass gopass security doppler sops bw secret-tool
//> never    vault status
//> ask      vault kv get -field=password secret/db
//> ask      vault kv destroy -versions=1 secret/db
//> never    op item list
//> never    op read --help
//> ask      op read op://dev/db/password
//> ask      op run -- rm -rf src
//> never    pass ls
//> ask      pass work/db
//> ask      gopass show work/db
//> allow    security find-identity -v -p codesigning
//> never    security find-generic-password -s app
//> ask      security find-generic-password -ws app
//> ask      security delete-keychain login.keychain
//> never    doppler secrets --only-names
//> ask      doppler secrets get TOKEN --plain
//> never    sops -e secrets.yaml
//> ask      sops -d secrets.yaml
//> ask      bw get password db
//> ask      secret-tool lookup service db
//> allow    security find-identity -v build.keychain
if part.name == "security" && part.args.at(0).among("find-identity list-keychains") {
    return ignores(part.args.from(1).options("-v -p=").operands);
}
opaque("uses a store of secrets");
let args = part.options(`-d|--decrypt -w -g -s= -a= -l= -p|--project= --config= --account= --vault= --only-names
    -h|--help|-help`);
if args.has("-h") { return; }
if args.first == "run" && !args.after_dashes.is_empty() { return runs(args.after_dashes); }
let path = args.operands.joined(".") + ".";
let reveals = switch part.name {
    "vault" => path.among("read.* kv.get.* print.token. token.create. token.lookup.*"),
    "op" => path.among("read.* item.get.* document.get.* inject."),
    "pass" | "gopass" => args.first != "" && !args.first.among(`ls list find search init insert add edit generate
        rm remove delete mv rename cp copy git sync help version`),
    "security" => path.among("find-*-password.*") && args.has("-w -g") || path.among("dump-keychain.* export.*"),
    "doppler" => path.among("secrets. secrets.get.* secrets.download.* configure.get.token.")
        && !args.has("--only-names"),
    "sops" => args.has("-d") || args.first == "decrypt",
    "bw" => path.among("get.* export.* list.items."),
    _ => args.first.among("lookup search"),
};
if reveals { hazard("reveal-secret"); }
if path.among(`delete.* rm.* remove.* kv.delete.* kv.destroy.* kv.metadata.delete.* secrets.disable.* secrets.delete.*
    item.delete.* vault.delete.* projects.delete.* delete-keychain.*`) {
    hazard("destroy-data");
}
