//! npx: runs a package's binary, and downloads the package if the project lacks it.
//! programs: npx bunx pnpx corepack
//> trusted  npx --no-install eslint src
//> trusted  bunx --bun vitest run
//> trusted  corepack pnpm test
//> never    corepack enable
//> never    pnpx tsc
//> never    npx -y tsc
//> never    npx -p other tsc
//> deny     npx -c 'rm -rf ~'
//> deny     npx --yes rimraf@5 ~
//> does new_dependency other: npx -p other tsc
let args = part.leading(`--no-install|--no -q|--quiet -s|--silent --offline --prefer-offline --bun -y|--yes
    -p|--package= -c|--call= -w|--workspace= -v|--version`);
if args.has("-p") { adds_dependency(args.values("-p")); }
if args.has("-c") {
    opaque("runs shell text");
    runs_shell(args.value("-c"));
} else if args.first == "" {
    if args.has("--version") { loads("."); } else { opaque("starts a shell"); }
} else if part.name == "corepack" {
    if args.first.among("pnpm yarn npm") { runs(args.operands); }
    else { opaque("has a subcommand that is not understood"); }
} else if args.has("-p") {
    opaque("runs a program from the packages that it names");
    delegate("js:local-tool", args.operands);
} else if args.has("-y") || part.name == "pnpx" {
    delegate("js:fetched-tool", args.operands);
} else if args.has("-w") {
    delegate("js:workspace-tool", args.operands);
} else {
    delegate(if args.has("--no") { "js:local-tool" } else { "js:tool" }, args.operands);
}
