//! self-protect: an agent may not change hallpass, or whether it runs, unasked. It cannot be waived or replaced.
//! rank: 0
//! on: writes deletes hazards
//> ask   echo 'allow();' > ~/.config/hallpass/rules/open.rhai
//> ask   cp /tmp/x ~/.cargo/bin/hallpass
//> ask   rm ~/.local/state/hallpass/audit/s-1.jsonl
//> ask   @Write .claude/settings.local.json
//> ask   @Edit ~/.CLAUDE/Settings.json
//> ask   mv /tmp/staged .hallpass
//> ask   mv .claude /tmp/off
//> ask   hallpass trust
//> allow hallpass policy test 'rm -rf ~'
//> pass  mkdir -p .github

// Making a folder, or unpacking into the project, is left to the later rules.
fn displaces_guarded(file, project) {
    file.holds_guarded && (file.kind == "delete" || file.operation != "new_folder" && file.path != project)
}

for hazard in part.hazards {
    if hazard.name == "change-hallpass" {
        ask("command", "This changes what hallpass allows or records. Leave that to the user.");
    }
}
for file in part.effects_of("write delete") {
    if file.is_guarded || displaces_guarded(file, request.project) {
        ask("files", "This changes hallpass's own files or the agent's hook settings. Leave that to the user.");
    }
}
