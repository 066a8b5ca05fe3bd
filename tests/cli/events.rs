//! Rules on session events, their marks, and the opt-in rules.

use serde_json::json;

use crate::home::Home;

fn with(name: &str) -> Home {
    let home = Home::new();
    home.run(&["policy", "enable", name]).ok();
    home
}

fn edit(home: &Home, name: &str) -> Option<String> {
    home.tool("PostToolUse", "Edit", json!({"file_path": home.project.join(name)})).reply("additionalContext")
}

#[test]
fn enabling_registers_only_the_events_that_are_needed_and_keeps_settings() {
    let home = Home::new();
    home.run(&["init"]).ok();
    let has_stop = || home.read(".claude/settings.json").contains("\"Stop\"");
    assert!(!has_stop());
    home.run(&["policy", "enable", "completion-gate"]).ok();
    assert!(has_stop() && !home.read(".claude/settings.json").contains("UserPromptSubmit"));
    let edited = home.read(".config/hallpass/rules/completion-gate.rhai") + "// mine\n";
    home.rule("completion-gate", &edited);
    home.run(&["policy", "disable", "completion-gate"]).ok();
    assert!(!has_stop());
    home.run(&["policy", "enable", "completion-gate"]).ok();
    assert_eq!(home.read(".config/hallpass/rules/completion-gate.rhai"), edited);
}

#[test]
fn the_agent_is_sent_back_three_times_in_a_turn() {
    let home = with("completion-gate");
    let blocks =
        |repeated| home.hook(&home.payload("Stop", json!({"stop_hook_active": repeated}))).out.contains("\"block\"");
    assert!(!blocks(false));
    edit(&home, "src/main.rs");
    assert_eq!([false, true, true, true, true, false].map(blocks), [true, true, true, false, false, true]);
    home.tool("PostToolUse", "Bash", json!({"command": "cargo test"}));
    assert!(!blocks(true));
}

#[test]
fn a_push_needs_a_test_in_this_session() {
    let home = with("ship-gate");
    home.expect("deny SHIP_GATE=off git push");
    home.tool("PostToolUseFailure", "Bash", json!({"command": "cargo test"}));
    home.expect("deny git push");
    home.tool("PostToolUse", "Bash", json!({"command": "cargo test"}));
    home.expect("pass git push");
    let other = json!({"session_id": "other", "tool_name": "Bash", "tool_input": {"command": "git push"}});
    assert_eq!(home.hook(&home.payload("PreToolUse", other)).verdict(), "deny");
    edit(&home, "README.md");
    home.expect("deny git push\nask touch ~/.local/state/hallpass/sessions/x/y");
}

#[test]
fn advice_changes_no_verdict_and_rules_see_any_tools_input() {
    let home = Home::new();
    home.rule("mine", "//! on: mcp__db__* Bash\nadvise(`Saw ${request.input.sql ?? part.program}.`);");
    let reply = home.tool("PreToolUse", "mcp__db__query", json!({"sql": "select 1", "ratio": 0.5}));
    assert_eq!((reply.verdict(), reply.reply("additionalContext")), ("pass".into(), Some("Saw select 1.".into())));
    let reply = home.bash("ls");
    assert_eq!((reply.verdict(), reply.reply("additionalContext")), ("allow".into(), Some("Saw ls.".into())));
}

#[test]
fn rules_read_only_the_projects_non_secret_files() {
    let home = Home::new();
    home.write("notes.txt", "private");
    home.rule("mine", "//! on: prompt\nfor name in [\".env\", \"../notes.txt\", \"~/notes.txt\", \"README.md\"] { advise(text_file(name) ?? \"\"); }");
    let reply = home.hook(&home.payload("UserPromptSubmit", json!({"prompt": "hi"})));
    assert_eq!(reply.reply("additionalContext").unwrap(), "# project\n");
}

#[test]
fn only_an_own_or_trusted_rule_keeps_a_journal() {
    let home = with("session-memory");
    home.write("project/.hallpass/rules/team.rhai", "//! on: session-end\njournal(\"x\");");
    home.write("project/.notes/a.md", "x");
    home.write("project/.notes/b.md", "x");
    assert!(edit(&home, ".notes/a.md").unwrap().contains("Refresh .notes/INDEX.md"));
    home.hook(&home.payload("SessionEnd", json!({"reason": "other"})));
    let journal = home.read(".local/state/hallpass/journal/session-memory.log");
    assert_eq!(journal.split_once(' ').unwrap().1, format!("{}: .notes/a.md\n", home.project.display()));
    assert_eq!(home.path.join(".local/state/hallpass/journal").read_dir().unwrap().count(), 1);
}

#[test]
fn parallel_hooks_lose_no_mark() {
    let home = Home::new();
    let rule = "//! on: after-tool prompt\nif request.event == \"after-tool\" { return mark(part.args[0]); }
                let count = 0; for n in 0..16 { if marked(`${n}`) { count += 1; } } advise(`${count}`);";
    home.rule("mine", rule);
    std::thread::scope(|scope| {
        for number in 0..16 {
            let home = &home;
            scope.spawn(move || home.tool("PostToolUse", "Bash", json!({"command": format!("echo {number}")})));
        }
    });
    assert_eq!(
        home.hook(&home.payload("UserPromptSubmit", json!({"prompt": ""}))).reply("additionalContext").unwrap(),
        "16"
    );
}

#[test]
fn a_dry_run_scripts_a_sequence() {
    let home = with("ship-gate");
    let report =
        home.run(&["policy", "test", "--json", "@Bash git push => @Bash cargo test => @Bash git push"]).ok().json();
    assert_eq!(report["steps"], json!(["deny", "pass", "pass"]));
}
