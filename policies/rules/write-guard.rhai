//! write-guard: asks before a file that steers agents or checks is made, or changed where git cannot show the change.
//! rank: 200
//! on: writes deletes
//> ask   @Write AGENTS.md
//> ask   echo x >> docs/claude.MD
//> ask   @Write .git/hooks/pre-commit
//> ask   tee .mcp.json
//> pass  @Write AGENTS.md => @Edit AGENTS.md
//> ask   @failed echo x > AGENTS.md => @Edit AGENTS.md
//> pass  @Write src/main.rs
//> file  pyproject.toml [project]
//> ask   @Edit pyproject.toml => @Edit pyproject.toml

// What a file steers, or "" if it is an ordinary one.
fn role_of(file) {
    if file.is_named(agent_instructions()) { "agent instructions" }
    else if file.is_named("pyproject.toml") { "package metadata" }
    else if file.is_named(".pre-commit-config.yaml") { "the lint and format gate" }
    else { "" }
}

for file in part.effects_of("write delete") {
    if file.is_named(".mcp.json .git/hooks/ .git/config blueprint-manifest.json") {
        ask("takes-effect", "This file decides what runs, and takes effect before anyone reads a diff. Check with the user.");
    }
    let role = role_of(file);
    if role == "" { continue; }
    let is_reviewable = marked(file.path) || file.is_recoverable;
    if is_reviewable || !file.exists && file.kind == "write" { mark_on_success(file.path); }
    if !is_reviewable && (file.exists || file.kind == "write") {
        ask("not-in-git", `This file holds ${role}, and git has no copy to compare with. Check with the user.`);
    }
}
