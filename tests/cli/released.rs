//! What version 0.1.0 stored still opens, and its rules and scripts give the verdicts that they gave.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use serde_json::json;
use walkdir::WalkDir;

use crate::home::{BINARY, Home};

/// The stored files name this folder in `/tmp`, so they go back there unchanged and the tests take turns.
const FOLDER: &str = "hallpass-0.1.0";
const HOSTS: [(&str, &str); 5] = [
    ("claude", ".claude/settings.json"),
    ("codex", ".codex/hooks.json"),
    ("gemini", ".gemini/settings.json"),
    ("cursor", ".cursor/hooks.json"),
    ("copilot", ".copilot/hooks/hallpass.json"),
];

fn with_released_home(test: impl FnOnce(&Home)) {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released/0.1.0");
    let turn = File::open("/tmp").unwrap();
    turn.lock().unwrap();
    // A run that was killed leaves its copy behind.
    let _ = fs::remove_dir_all(Path::new("/tmp").join(FOLDER));
    let home = Home::empty_in(tempfile::Builder::new().prefix(FOLDER).rand_bytes(0).tempdir_in("/tmp").unwrap());
    for entry in WalkDir::new(&stored) {
        let entry = entry.unwrap();
        let copy = home.path.join(entry.path().strip_prefix(&stored).unwrap());
        let mode = match entry.file_type().is_dir() {
            true => fs::create_dir_all(&copy).map(|()| 0o700),
            false => fs::copy(entry.path(), &copy).map(|_| 0o600),
        };
        fs::set_permissions(copy, Permissions::from_mode(mode.unwrap())).unwrap();
    }
    fs::create_dir(home.path.join("bin")).unwrap();
    symlink(BINARY, home.path.join("bin/hallpass")).unwrap();
    home.git("init -qb main");
    home.git("add -A");
    test(&home);
}

#[test]
fn rules_scripts_and_config_give_the_same_verdicts() {
    with_released_home(|home| {
        assert_eq!(home.run(&["policy", "test", "--file", "../verdicts.jsonl"]).ok().out, "37 cases, 0 failed.\n");
        let report = home.run(&["policy", "check", "--own", "--strict", "--json"]).ok().json();
        assert_eq!((&report["scripts"], &report["problems"]), (&json!(13), &json!([])));
    });
}

#[test]
fn copies_of_shipped_scripts_give_the_same_verdicts() {
    with_released_home(|home| {
        let report = home.run(&["--config", "../copies", "policy", "test", "--file", "../copies-verdicts.jsonl"]);
        assert_eq!(report.ok().out, "23 cases, 0 failed.\n");
    });
}

#[test]
fn trust_and_manifests_stay_in_force() {
    with_released_home(|home| {
        let projects = &home.run(&["trust", "--list", "--json"]).ok().json()["projects"];
        assert_eq!(*projects, json!([{"project": home.project, "state": "trusted"}]));
        let reply = home.bash("cargo semver-checks check-release\ncargo package --list");
        assert!(reply.reason().starts_with("hallpass: allowed by blueprint"), "{reply:?}");
    });
}

#[test]
fn the_log_verifies_against_its_anchor_and_goes_on() {
    with_released_home(|home| {
        let calls = || home.run(&["audit", "stats", "--json"]).ok().json()["calls"]["total"].clone();
        assert_eq!(calls(), 3);
        assert!(home.run(&["audit", "find", "acme purge all"]).ok().out.contains("patterns/acme-purge"));
        let edit = json!({"session_id": "released", "tool_name": "Edit", "tool_input": {"file_path": "src/main.rs"}});
        // The session's mark says that the reminder has been given.
        assert_eq!(home.hook(&home.payload("PostToolUse", edit.clone())).ok().out, "");
        home.hook(&home.payload("PreToolUse", edit)).ok();
        assert_eq!(calls(), 4);
        home.run(&["audit", "verify", "--anchor", "../anchor.json"]).ok();
        assert_eq!(fs::read_dir(home.path.join(".local/state/hallpass/audit")).unwrap().count(), 1);
    });
}

#[test]
fn each_registration_runs_and_comes_out_by_its_receipt() {
    with_released_home(|home| {
        let report = home.run(&["doctor", "--json"]).json();
        let checks = report["checks"].as_array().unwrap();
        let answered = checks.iter().filter(|check| check["topic"] == "hook" && check["status"] == "ok");
        assert_eq!(answered.count(), HOSTS.len(), "{report}");
        for (host, file) in HOSTS {
            home.run(&["uninstall", "--host", host]).ok();
            let left = fs::read_to_string(home.path.join(file)).ok();
            assert_eq!(left.as_deref(), (host == "claude").then_some("{\n  \"model\": \"opus\"\n}\n"), "{host}");
        }
    });
}
