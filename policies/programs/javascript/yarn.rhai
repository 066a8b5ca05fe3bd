//! yarn: a name that is no built-in command is a package.json script, or else a package's binary.
//> trusted  yarn --version
//> trusted  yarn -s lint
//> trusted  yarn run test
//> trusted  yarn vitest run
//> trusted  yarn workspace web run build
//> trusted  yarn workspaces foreach -A run test
//> trusted  yarn workspaces list
//> trusted  yarn npm audit
//> never    yarn
//> never    yarn workspace web add test
//> never    yarn --cwd ~/other build
//> never    yarn dlx tsc
//> never    yarn npm publish
//> does new_dependency left-pad: yarn add left-pad
//> does new_dependency left-pad: yarn workspace web add left-pad
//> does publish npm: yarn npm publish
//> file     yarn.lock #
//> trusted  yarn run -T lint
//> file     package.json {"scripts":{"build":"yarn run --top-level db","db":"prisma db push"}}
//> never    npm run build
let args = part.leading(`-s|--silent --cwd= --verbose --offline --non-interactive --no-progress --ignore-engines
    --frozen-lockfile --immutable --prefer-offline --ignore-scripts -v|--version -h|--help`);
let words = args.operands;
if words.is_empty() && args.has("--version") { return loads("."); }
let elsewhere = true;
if args.first == "workspace" {
    ignores(words.at(1));
    words = words.from(2);
} else if args.first == "workspaces" && words.at(1).among("run foreach") {
    words = words.from(2).leading(`-A|--all -R|--recursive -W|--worktree -p|--parallel -i|--interlaced -v|--verbose
        -t|--topological --topological-dev -j|--jobs= --from= --include= --exclude= --since=? --no-private`).operands;
} else {
    elsewhere = false;
}
let command = words.at(0);
// After an option that is not understood, the first operand may be its value.
if command == "" || !args.understood && args.rest.among("add install up upgrade dlx create publish")
    || command.among(`install add remove up upgrade upgrade-interactive global link unlink import init
    create audit autoclean bin cache config dedupe explain info licenses list login logout npm outdated owner pack
    patch patch-commit plugin publish rebuild set tag team unplug version versions why workspaces help`) {
    if !elsewhere { return delegate("js:packages", part.args); }
    opaque("manages the packages of other workspaces");
    if args.has("--cwd") { chdir(args.value("--cwd")); }
    return delegate("js:packages", words);
}
if args.has("--cwd") { chdir(args.value("--cwd")); }
if command.among("run exec dlx") {
    let inner = words.from(1).leading("-s|--silent -T|--top-level");
    if inner.has("-T") {
        let lock = nearest("yarn.lock");
        if lock == "" { opaque("uses a root workspace that cannot be found"); } else { chdir(dir_name(lock)); }
        elsewhere = false;
    }
    words = inner.operands;
}
let target = switch command {
    "dlx" => "js:fetched-tool",
    "exec" | "node" => if elsewhere { "js:workspace-tool" } else { "js:tool" },
    _ => if elsewhere { "js:workspace-script" } else { "js:script-or-tool" },
};
delegate(if words.is_empty() { "js:project" } else { target }, words);
