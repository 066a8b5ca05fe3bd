//! pnpm: a name that is no built-in command is a package.json script, or else a package's binary.
//> trusted  pnpm --version
//> trusted  pnpm -s typecheck
//> trusted  pnpm build:www
//> trusted  pnpm run --if-present -r lint
//> trusted  pnpm -C docs test
//> trusted  pnpm tsc --noEmit
//> trusted  pnpm exec eslint src
//> never    pnpm run -C ~/other test
//> never    pnpm dev
//> never    pnpm add left-pad
//> never    pnpm dlx prettier --check .
//> deny     pnpm exec rm -rf ~
//> does new_dependency left-pad: pnpm add -D left-pad
//> file     package.json {"scripts":{"build":"pnpm -w db","db":"tsc","predb":"prisma db push"}}
//> never    npm run build
let spec = `-s|--silent -C|--dir= -F|--filter|--filter-prod= -r|--recursive -w|--workspace-root --if-present --parallel
    --stream --sequential --no-bail --aggregate-output --workspace-concurrency= --reporter= --loglevel= --color
    --no-color --fail-if-no-match --ignore-workspace -v|--version -h|--help`;
let args = part.leading(spec);
let command = args.first;
if command == "" && args.has("-v -h") { return delegate("js:project", []); }
// After an option that is not understood, the first operand may be its value.
if command == "" || !args.understood && args.rest.among("add install i update up dlx create publish")
    || command.among(`install i ci add remove rm uninstall un update up upgrade link ln unlink import
    rebuild rb prune fetch dedupe patch patch-* audit list ls ll la outdated why licenses view v info show search
    whoami ping publish unpublish pack deploy root bin prefix store cache config c get set pkg version env setup init
    create self-update approve-builds install-test it dist-tag doctor login logout help`) {
    return delegate("js:packages", part.args);
}
let named = command.among("run run-script exec dlx");
let inner = if named { args.rest.leading(spec) } else { args };
if inner.has("-C") { chdir(inner.value("-C")); } else if args.has("-C") { chdir(args.value("-C")); }
let elsewhere = args.has("-F -r") || inner.has("-F -r");
let words = if command == "t" { ["test"] + args.rest } else { inner.operands };
if args.has("-w") || inner.has("-w") {
    let workspace = nearest("pnpm-workspace.yaml");
    if workspace != "" { chdir(dir_name(workspace)); }
    if elsewhere && !words.is_empty() && !command.among("exec dlx") { delegate("js:script", words); }
}
if !elsewhere && command.among("run run-script") && words.at(0).among("/*/") {
    ignores(words);
    // A regular expression of plain text and .* is a glob.
    let text = words[0].sub_string(1, words[0].len() - 2);
    text = if text.starts_with("^") { text.sub_string(1) } else { ".*" + text };
    text = if text.ends_with("$") { text.sub_string(0, text.len() - 1) } else { text + ".*" };
    let pieces = text.split(".*");
    if pieces.some(|piece| piece.contains("*") || piece.contains(".")) {
        opaque("has a pattern that is not understood");
    }
    return delegate("js:scripts", ["pnpm", pieces.joined("**"), words.from(1).quoted()]);
}
let target = if words.is_empty() { "js:project" } else {
    switch command {
        "dlx" => "js:fetched-tool",
        "exec" => if elsewhere { "js:workspace-tool" } else { "js:tool" },
        _ => if elsewhere { "js:workspace-script" } else { "js:script-or-tool" },
    }
};
delegate(target, words);
