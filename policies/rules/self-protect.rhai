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
for effect in part.effects {
    if effect.kind == "hazard" && effect.name == "change-hallpass" {
        ask("command", "This changes what hallpass allows or records. Leave that to the user.");
    } else if effect.kind == "write" || effect.kind == "delete" {
        // Making a folder, or unpacking into the project, is left to the later rules.
        let around = effect.kind == "delete" || part.program != "mkdir" && effect.path != request.project;
        if effect.is_guarded || around && effect.holds_guarded {
            ask("files", "This changes hallpass's own files or the agent's hook settings. Leave that to the user.");
        }
    }
}
