//! The dotnet subcommands that work on a database, secrets, packages or a feed, or that keep running.
//! programs: dotnet:tools
//> does migrate: dotnet ef database update
//> does publish: dotnet nuget push app.nupkg
//> does new_dependency X: dotnet package add X
//> never    dotnet ef database update --connection x
let words = part.args;
let action = words.joined(" ");
if !words.among("--dry-run -h --help") {
    if words.at(0) == "ef" && words.among("database") && words.among("update drop") {
        migrates("");
        if words.among("drop") || action.contains("update 0") { hazard("destroy-data"); }
        if action == "ef database update" { return; }
    }
    if action.starts_with("user-secrets list") { hazard("reveal-secret"); }
    if action.starts_with("nuget delete") { hazard("destroy-remote"); }
    if action.starts_with("nuget push") { publishes(""); }
    if words.at(0) == "watch" { starts_service("dotnet"); }
    if action.starts_with("add package ") || action.starts_with("package add ") {
        adds_dependency(words.at(2));
        if words.len() == 3 && !words.among("-*") { return; }
    } else if words.at(0) == "add" && words.among("package") {
        adds_dependency("");
    }
}
opaque("has a subcommand whose effects are not all known");
