use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::home::{BINARY, Home, finish};
use crate::init::{HOSTS, SETTINGS, edit, parsed};

const STATE: &str = ".local/state/hallpass";

fn installed() -> Home {
    let home = Home::new();
    home.run(&["init"]).ok();
    home
}

/// Each fault as `topic: message => fix`.
fn faults(home: &Home) -> Vec<String> {
    let ran = home.run(&["doctor", "--json"]);
    let checks = ran.json()["checks"].as_array().unwrap().clone();
    let text = |check: &Value, key| check[key].as_str().unwrap().to_owned();
    let line = |check| format!("{}: {} => {}", text(check, "topic"), text(check, "message"), text(check, "fix"));
    let faults: Vec<String> = checks.iter().filter(|check| check["status"] == "fault").map(line).collect();
    assert_eq!(ran.code, i32::from(!faults.is_empty()));
    faults
}

#[track_caller]
fn expect_fault(home: &Home, topic: &str, words: &str) {
    let found = faults(home);
    assert!(found.len() == 1 && found[0].starts_with(topic) && found[0].contains(words), "{found:#?}");
}

fn notice(home: &Home) -> String {
    let ran = home.hook(&home.payload("SessionStart", json!({"source": "startup"}))).ok();
    if ran.out.is_empty() { String::new() } else { ran.json()["systemMessage"].as_str().unwrap().to_owned() }
}

fn chmod(home: &Home, name: &str, mode: u32) {
    fs::set_permissions(home.path.join(name), Permissions::from_mode(mode)).unwrap();
}

#[test]
fn each_hosts_hook_is_fired_and_leaves_nothing_in_the_log() {
    for (host, ..) in HOSTS {
        let home = Home::new();
        home.run(&["init", "--host", host, "--strict"]).ok();
        let ran = home.run(&["doctor"]);
        assert!(ran.out.contains(&format!("{host}: the hook answered")), "{ran:?}");
        assert_eq!(ran.code, i32::from(host == "codex"), "{ran:?}");
        assert!(!home.path.join(STATE).join("audit").exists());
    }
}

#[test]
fn a_missing_registration_is_a_fault() {
    expect_fault(&Home::new(), "registration", "`hallpass init`");
    assert!(installed().run(&["doctor", "--host", "gemini"]).out.contains("`hallpass init --host gemini`"));
}

#[test]
fn any_layer_that_switches_hooks_off_is_named() {
    for layer in ["project/.claude/settings.json", "project/.claude/settings.local.json"] {
        let home = installed();
        home.write(layer, r#"{"disableAllHooks": true}"#);
        expect_fault(&home, "settings", layer);
    }
    let home = installed();
    edit(&home, SETTINGS, |settings| settings["disableAllHooks"] = true.into());
    expect_fault(&home, "settings", "disableAllHooks");
    home.write("project/.claude/settings.json", r#"{"disableAllHooks": false}"#);
    assert_eq!(faults(&home), [""; 0]);

    let home = Home::new();
    home.run(&["init", "--host", "gemini"]).ok();
    home.write("project/.gemini/settings.json", r#"{"hooksConfig": {"disabled": ["hallpass"]}}"#);
    expect_fault(&home, "settings", "hooksConfig.disabled");

    let home = Home::new();
    home.run(&["init", "--host", "copilot"]).ok();
    home.write("project/.github/copilot/settings.local.json", r#"{"disableAllHooks": true}"#);
    expect_fault(&home, "settings", "copilot/settings.local.json");
}

#[test]
fn settings_that_the_host_would_drop_are_a_fault() {
    let home = installed();
    edit(&home, SETTINGS, |settings| settings["permissions"] = json!({"allow": "Bash"}));
    expect_fault(&home, "settings", "`permissions.allow` is not an array");
    home.write(SETTINGS, home.read(SETTINGS) + ",");
    expect_fault(&home, "settings", "not valid JSON");
}

#[test]
fn a_moved_or_different_binary_is_reported_and_never_run() {
    let home = installed();
    let (own, other) = (fs::canonicalize(BINARY).unwrap(), home.path.join("bin/hallpass"));
    home.write(SETTINGS, home.read(SETTINGS).replace(own.to_str().unwrap(), other.to_str().unwrap()));
    expect_fault(&home, "binary", "is not there");
    home.write("bin/hallpass", "#!/bin/sh\ntouch \"$HOME/ran\"\n");
    chmod(&home, "bin/hallpass", 0o755);
    expect_fault(&home, "binary", "differs from this program");
    assert!(!home.path.join("ran").exists());

    fs::copy(own, other).unwrap();
    chmod(&home, "bin/hallpass", 0o644);
    expect_fault(&home, "hook", "failed a trial call");
    home.run(&["init"]).ok();
    assert_eq!(faults(&home), [""; 0]);
}

#[test]
fn a_narrowed_entry_is_a_fault_that_init_repairs() {
    let home = installed();
    edit(&home, SETTINGS, |settings| settings["hooks"]["PreToolUse"][0]["hooks"][0]["async"] = true.into());
    edit(&home, SETTINGS, |settings| settings["hooks"]["PostToolUse"][0]["matcher"] = "Bash".into());
    expect_fault(&home, "events", "PreToolUse, PostToolUse =>");
    home.run(&["init"]).ok();
    assert_eq!(faults(&home), [""; 0]);
}

#[test]
fn an_event_is_registered_only_while_a_rule_needs_it() {
    let home = installed();
    home.rule("greet", "//! on: prompt\nadvise(\"Hello.\");");
    assert!(notice(&home).contains("UserPromptSubmit"));
    expect_fault(&home, "events", "UserPromptSubmit");
    home.run(&["init"]).ok();
    assert_eq!(faults(&home), [""; 0]);
    fs::remove_file(home.path.join(".config/hallpass/rules/greet.rhai")).unwrap();
    home.run(&["init"]).ok();
    assert_eq!(parsed(&home, SETTINGS)["hooks"].get("UserPromptSubmit"), None);
}

#[test]
fn a_broken_rule_is_a_fault_that_a_session_hears_of_once() {
    let home = installed();
    assert_eq!(notice(&home), "");
    home.rule("typo", "//! on: terraform\nif {");
    assert!(notice(&home).contains("typo.rhai"));
    assert_eq!(notice(&home), "");
    expect_fault(&home, "rules", "typo.rhai");
}

#[test]
fn drift_found_by_doctor_is_told_at_the_next_session_only() {
    let home = installed();
    home.rule("watch", "//! on: doctor\nadvise(\"The skill is gone.\");");
    assert_eq!(notice(&home), "");
    expect_fault(&home, "drift", "The skill is gone.");
    assert!(notice(&home).contains("The skill is gone."));
    assert_eq!(notice(&home), "");
}

#[test]
fn a_stale_trust_pin_is_a_fault() {
    let home = installed();
    home.write("project/.hallpass/rules/own.rhai", "//! on: terraform\n");
    home.run(&["trust"]).ok();
    assert_eq!(faults(&home), [""; 0]);
    home.write("project/.hallpass/rules/own.rhai", "//! on: terraform\nallow();");
    assert!(notice(&home).contains("hallpass trust"));
    expect_fault(&home, "trust", "`hallpass trust`");
}

#[test]
fn a_stale_manifest_is_a_fault() {
    let home = installed();
    home.write("demo/skills/demo/SKILL.md", "```bash\nmake one\n```\n");
    home.run(&["manifest", "build", "../demo"]).ok();
    home.run(&["manifest", "add", "../demo/blueprint-manifest.json"]).ok();
    assert_eq!(faults(&home), [""; 0]);
    home.write("demo/skills/demo/SKILL.md", "```bash\nmake two\n```\n");
    expect_fault(&home, "manifests", "manifest build");
}

#[test]
fn loose_permissions_are_a_fault() {
    let home = installed();
    chmod(&home, STATE, 0o755);
    expect_fault(&home, "permissions", "chmod -R go-rwx");
    chmod(&home, STATE, 0o700);
    home.rule("open", "//! on: terraform\n");
    chmod(&home, ".config/hallpass/rules/open.rhai", 0o666);
    expect_fault(&home, "permissions", "open.rhai");
}

#[test]
fn a_changed_log_is_a_fault() {
    let home = installed();
    home.bash("ls").ok();
    assert_eq!(faults(&home), [""; 0]);
    let mut files = fs::read_dir(home.path.join(STATE).join("audit")).unwrap().map(|entry| entry.unwrap().path());
    let log = files.find(|path| path.extension().is_some_and(|it| it == "jsonl")).unwrap();
    fs::write(&log, fs::read_to_string(&log).unwrap().replace("allow", "deny")).unwrap();
    expect_fault(&home, "log", "hallpass audit verify");
}

#[test]
fn no_color_wins_over_forced_colour() {
    let home = installed();
    let forced = |name| finish(home.command(BINARY).arg("doctor").env("CLICOLOR_FORCE", "1").env(name, "1"), b"").out;
    assert!(forced("OTHER").contains('\x1b') && !forced("NO_COLOR").contains('\x1b'));
}
