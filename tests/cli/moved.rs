//! Host folders that a variable has moved are guarded like the usual ones.

use std::os::unix::fs::symlink;

use serde_json::json;

use crate::home::Home;

#[track_caller]
fn assert_guarded(home: &Home, setting: &str, command: &str) {
    let reply = home.capped_bash(&format!("export {setting}"), command);
    assert!(reply.verdict() == "ask" && reply.reason().contains("self-protect"), "{setting} {command}: {reply:?}");
}

#[test]
fn moved_settings_are_guarded() {
    let home = Home::new();
    home.run(&["trust"]).ok();
    for (variable, file) in [
        ("CLAUDE_CONFIG_DIR", "settings.json"),
        ("CLAUDE_CONFIG_DIR", "plugins/installed.json"),
        ("CODEX_HOME", "hooks.json"),
        ("CODEX_HOME", "Config.TOML"),
        ("COPILOT_HOME", "hooks/hallpass.json"),
    ] {
        let command = format!("echo x > agent/{file}");
        assert_eq!(home.bash(&command).verdict(), "allow");
        assert_guarded(&home, &format!("{variable}=$PWD/agent/"), &command);
        assert_guarded(&home, &format!("{variable}=agent"), &command);
    }
    let write = json!({"file_path": home.path.join("work/settings.json"), "content": "{}"});
    assert!(home.capped_tool("export CLAUDE_CONFIG_DIR=$HOME/work", "Write", write).reason().contains("self-protect"));
}

#[test]
fn a_moved_folder_cannot_be_swapped_or_reached_through_a_link() {
    let home = Home::new();
    assert_guarded(&home, "CODEX_HOME=$HOME/new", "mv /tmp/staged ~/new");
    home.write("dotfiles/gemini.json", "{}");
    home.write("work/.gemini/notes.md", "");
    symlink(home.path.join("dotfiles/gemini.json"), home.path.join("work/.gemini/settings.json")).unwrap();
    for command in ["echo x > ~/dotfiles/gemini.json", "mv ~/work ~/off"] {
        assert_guarded(&home, "GEMINI_CLI_HOME=$HOME/work", command);
    }
}

#[test]
fn moved_logins_are_secrets() {
    let home = Home::new();
    for (variable, file) in [
        ("CLAUDE_CONFIG_DIR", ".claude.json"),
        ("CODEX_HOME", "auth.json"),
        ("GEMINI_CLI_HOME", ".gemini/oauth_creds.json"),
    ] {
        home.write(&format!("project/agent/{file}"), "{}");
        let (setting, command) = (format!("export {variable}=$PWD/agent"), format!("cat agent/{file}"));
        assert_eq!(home.bash(&command).verdict(), "allow");
        assert_eq!(home.capped_bash(&setting, &command).verdict(), "ask", "{file}");
        assert_eq!(home.capped_bash(&setting, "grep -r token agent").verdict(), "pass", "{file}");
    }
}

#[test]
fn moving_a_folder_loosens_nothing() {
    let home = Home::new();
    home.run(&["trust"]).ok();
    assert_guarded(&home, "CLAUDE_CONFIG_DIR=$HOME/work", "echo x > ~/.claude/settings.json");
    assert_eq!(home.capped_bash("export CLAUDE_CONFIG_DIR=$HOME/work", "cat ~/work/skills/a.md").verdict(), "pass");
    assert_eq!(home.capped_bash("export CODEX_HOME=", "echo x > hooks.json").verdict(), "allow");
}
