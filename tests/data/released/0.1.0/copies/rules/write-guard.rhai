//! write-guard: asks before a file that steers agents or checks is made, or changed where git cannot show the change.
//! replaces: write-guard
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
for effect in part.effects_of("write delete") {
    if effect.is_named(".mcp.json .git/hooks/ .git/config blueprint-manifest.json") {
        ask("takes-effect", "This file decides what runs, and takes effect before anyone reads a diff. Check with the user.");
    } else if effect.is_named("CLAUDE.md CLAUDE.local.md AGENTS.md GEMINI.md .pre-commit-config.yaml pyproject.toml") {
        if marked(effect.path) || effect.is_recoverable {
            mark_on_success(effect.path);
        } else if effect.exists || effect.kind == "write" {
            if !effect.exists { mark_on_success(effect.path); }
            let class = if effect.is_named("*.md") { "agent instructions" }
                else if effect.is_named("*.toml") { "package metadata" } else { "the lint and format gate" };
            ask("not-in-git", `This file holds ${class}, and git has no copy to compare with. Check with the user.`);
        }
    }
}
