//! changelog: reminds the agent of the changelog, once, after it edits source.
//! on: after-tool writes
//> advise @Edit src/main.rs
//> quiet  @Edit src/main.rs => @Edit src/lib.rs
for effect in part.effects_of("write") {
    if effect.relative.starts_with("src/") && !marked("told") {
        advise("Add a line to CHANGELOG.md if users will notice this.");
        mark("told");
    }
}
