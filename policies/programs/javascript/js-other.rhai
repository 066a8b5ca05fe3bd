//! js:other: a package manager's remaining subcommands, without their options. Some only print facts.
//! programs: js:other
//> trusted  npm ls -g --depth=0
//> trusted  pnpm --filter web why -r lodash
//> trusted  npm config get registry
//> ask      pnpm config get //registry.npmjs.org/:_authToken
//> never    npm config set registry x
//> trusted  npm pkg get version
//> never    npm version patch
//> ask      npm token create
//> does new_dependency: npm update
let command = part.args.at(0);
let rest = part.args.from(1);
if command.among("config c get") {
    let query = if command == "get" { part.args } else { rest };
    let key = query.at(1).to_lower();
    if query.at(0) == "get" && key.among("*token* *_auth* *password*") { hazard("reveal-secret"); }
    let harmless = key.among("registry @*:registry prefix cache store-dir node-linker nodelinker ignore-scripts");
    if query.at(0) != "get" || query.len() != 2 || !harmless { opaque("changes or prints its settings"); }
} else if command.among("ls list ll la why explain root prefix bin")
    || command == "version" && rest.is_empty() && part.program == "npm"
    || command == "pkg" && rest.at(0) == "get"
    || command.among("workspaces licenses store") && rest.len() == 1 && rest.among("list ls info path") {
    ignores(rest);
} else {
    if command == "token" && rest.at(0) == "create" { hazard("reveal-secret"); }
    if command.among("update up upgrade") { adds_dependency(rest); }
    if command == "global" && rest.at(0) == "add" { adds_dependency(rest.from(1)); }
    // These download the package that holds the template.
    if command.among("create init") && !rest.is_empty() { adds_dependency(""); }
    opaque("has a subcommand that is not fully understood");
}
