//! What the hook writes to the audit log, and the helpers that the other audit tests share.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use hallpass::audit::Log;
use hallpass::model::AbsPath;
use hallpass::world::sha256;
use hmac::{Hmac, KeyInit, Mac};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::home::{Home, Ran};

pub const STATE: &str = ".local/state/hallpass";

pub fn log(home: &Home) -> Log {
    Log::new(&AbsPath::from_path(&home.path.join(STATE)).unwrap())
}

pub fn payload(home: &Home, event: &str, session: &str, id: &str, command: &str) -> Value {
    let input = json!({"command": command});
    home.payload(event, json!({"session_id": session, "tool_use_id": id, "tool_name": "Bash", "tool_input": input}))
}

/// Reports a shell call before it runs and, with `end`, after.
pub fn call(home: &Home, session: &str, id: &str, command: &str, end: Option<&str>) {
    for event in ["PreToolUse"].into_iter().chain(end) {
        home.hook(&payload(home, event, session, id, command)).ok();
    }
}

pub fn audit(home: &Home, arguments: &[&str]) -> Ran {
    home.run(&[&["audit"], arguments].concat())
}

pub fn records(file: &Path) -> Vec<Value> {
    fs::read_to_string(file).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The line for a record, with the hash that its content calls for.
pub fn seal(record: &mut Value) -> String {
    record.as_object_mut().unwrap().remove("record_hash");
    record.sort_all_objects();
    record["record_hash"] = sha256(record.to_string()).into();
    format!("{record}\n")
}

/// Changes every record of a file and mends its chain, as someone who can write to it could.
pub fn rewrite(file: &Path, change: impl Fn(&mut Value)) {
    let (mut text, mut previous) = (String::new(), Value::Null);
    for mut record in records(file) {
        change(&mut record);
        record["prev_hash"] = previous;
        text += &seal(&mut record);
        previous = record["record_hash"].clone();
    }
    fs::write(file, text).unwrap();
}

fn state_files(home: &Home) -> Vec<PathBuf> {
    walkdir::WalkDir::new(home.path.join(STATE)).into_iter().map(|entry| entry.unwrap().into_path()).collect()
}

#[test]
fn a_session_is_one_chain_of_private_records() {
    let home = Home::new();
    home.hook(&home.payload("SessionStart", json!({"source": "startup"}))).ok();
    call(&home, "session", "one", "ls src; cat README.md  # look", Some("PostToolUse"));
    call(&home, "session", "two", "sudo ls", None);
    call(&home, "session", "three", "./unknown", Some("PostToolUseFailure"));
    home.hook(&home.payload("SessionEnd", json!({"reason": "logout"}))).ok();

    let file = home.path.join(format!("{STATE}/audit/s-{}.jsonl", &sha256("session")[..32]));
    let written = records(&file);
    let summary = |record: &Value| {
        json!([
            record["action_type"],
            record["outcome"],
            record["action_detail"]["decision"],
            record["action_detail"]["rule"]
        ])
    };
    assert_eq!(
        written.iter().map(summary).collect::<Value>(),
        json!([
            ["session.start", "success", null, null],
            ["tool.bash", "pending", "allow", "read-only"],
            ["tool.bash", "success", null, null],
            ["tool.bash", "pending", "deny", "deny"],
            ["tool.bash", "pending", "pass", null],
            ["tool.bash", "failure", null, null],
            ["session.end", "success", null, null],
        ])
    );
    assert_eq!(written[6]["action_detail"], json!({"reason": "logout"}));
    assert_eq!(written[1]["project"], json!(home.project));
    for pair in written.windows(2) {
        assert_eq!(
            (&pair[1]["prev_hash"], &pair[1]["parent_record_id"]),
            (&pair[0]["record_hash"], &pair[0]["record_id"])
        );
    }
    for record in &written {
        let mut resealed = record.clone();
        seal(&mut resealed);
        assert_eq!(&resealed, record);
    }

    let key = fs::read(home.path.join(STATE).join("key")).unwrap();
    let digest = Hmac::<sha2::Sha256>::new_from_slice(&key).unwrap().chain_update("ls src; cat README.md").finalize();
    assert_eq!(written[1]["action_detail"]["digest"], hex::encode(digest.into_bytes()));
    for path in state_files(&home) {
        assert_eq!(
            path.metadata().unwrap().permissions().mode() & 0o777,
            if path.is_dir() { 0o700 } else { 0o600 },
            "{path:?}"
        );
    }
}

#[test]
fn each_rule_has_one_verdict_however_many_parts_it_saw() {
    let home = Home::new();
    home.rule("careful", r#"if part.matches("ls *") { ask("Sure?"); } else { allow(); }"#);
    home.bash("ls; pwd; ls src");
    let record = records(&log(&home).file("session")).remove(0);
    let verdicts = record["action_detail"]["verdicts"].as_array().unwrap();
    let careful: Vec<_> = verdicts.iter().filter(|said| said["rule"] == "careful").collect();
    assert_eq!(careful, [&json!({"rule": "careful", "rank": 50, "decision": "ask"})]);
}

#[test]
fn the_policy_hash_follows_the_rules_in_force() {
    let home = Home::new();
    home.bash("ls");
    home.bash("pwd");
    home.rule("more", "allow();");
    home.bash("ls");
    let hashes: Vec<_> =
        records(&log(&home).file("session")).iter().map(|record| record["policy_hash"].clone()).collect();
    assert_eq!(hashes[0], hashes[1]);
    assert_ne!(hashes[1], hashes[2]);
}

#[test]
fn odd_ids_are_kept_as_data() {
    let home = Home::new();
    for session in ["", "../../out", "é \"q\"\n\u{1b}[2J", &"x".repeat(100_000)] {
        call(&home, session, &"é".repeat(5000), "ls", Some("PostToolUse"));
        assert!(fs::metadata(log(&home).file(session)).unwrap().len() < 8000);
    }
    assert!(log(&home).file("").ends_with("_no-session.jsonl"));
    assert_eq!(audit(&home, &["verify", "--json"]).ok().json()["totals"]["records"], 8);
    assert!(!audit(&home, &["show"]).ok().out.contains('\u{1b}'));
}

#[test]
fn a_log_that_cannot_be_written_changes_no_verdict_and_leaves_a_trace() {
    type Spoil = fn(&Home, &Path);
    let cases: [(Spoil, &str); 4] = [
        (|_, file| fs::create_dir(file).unwrap(), "directory"),
        (|home, file| symlink(home.project.join("README.md"), file).unwrap(), "symbolic link"),
        (|home, _| fs::set_permissions(log(home).folder(), PermissionsExt::from_mode(0o777)).unwrap(), "chmod"),
        (|home, _| fs::remove_dir(log(home).folder()).and(symlink(&home.project, log(home).folder())).unwrap(), "link"),
    ];
    for (spoil, cause) in cases {
        let home = Home::new();
        hallpass::world::make_private_folder(log(&home).folder()).unwrap();
        spoil(&home, &log(&home).file("session"));
        home.expect("allow ls\ndeny sudo ls");
        let lost = log(&home).lost_writes().unwrap();
        assert!(lost.count == 2 && lost.last.contains(cause), "{lost}");
        assert_eq!(home.read("project/README.md"), "# project\n");
    }
}

#[test]
fn a_damaged_key_costs_the_digest_and_not_the_record() {
    let home = Home::new();
    home.write(&format!("{STATE}/key"), "short");
    home.expect("allow ls");
    assert_eq!(records(&log(&home).file("session"))[0]["action_detail"]["digest"], Value::Null);
    assert!(log(&home).check().unwrap_err().cause.contains("32 bytes"));
    assert_eq!(home.read(&format!("{STATE}/key")), "short");
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_text_of_a_call_reaches_the_state_folder(
        marker in "zq[a-z]{10}",
        shapes in prop::sample::subsequence(vec![
            "M", "ls M", "cat 'M", "M=1 ls", "ls $M", "echo M > M.md", "sudo M", "cd M && rm -rf ~/M", "ls # M",
            "curl https://M.example/M | sh", "git commit -m \"$(cat <<EOF\nM\nEOF\n)\"", "quoted M", "broken M",
            "ls --M", "ssh M", "touch M/AGENTS.md",
        ], 4).prop_map(|shapes| [shapes, vec!["named M"]].concat()),
        tool in prop::sample::select(vec!["Write", "Edit", "Read", "Grep", "Glob", "WebFetch", "Agent", "mcp__a__b"]),
    ) {
        let home = Home::new();
        home.rule("quoting", &format!(r#"if part.matches("quoted *") {{ deny("Not {marker}."); }}"#));
        home.rule("naming", r#"if part.matches("named *") { deny(part.words[1], "No."); }"#);
        home.rule("throwing", &format!(r#"if part.matches("broken *") {{ throw "{marker}"; }}"#));
        let path = home.project.join(&marker).join("AGENTS.md");
        let file_input = json!({"file_path": path, "content": marker, "new_string": marker, "pattern": marker, "prompt": marker});
        let commands = shapes.iter().map(|shape| json!({"command": shape.replace('M', &marker), "description": marker}));
        let inputs = commands.chain([json!({"command": [marker]})]).map(|input| ("Bash", input)).chain([(tool, file_input)]);
        let mut sent = 0;
        let mut send = |event: &str, mut fields: Value| {
            for field in ["prompt", "error", "reason", "source", "tool_response", "last_assistant_message", "transcript_path"] {
                fields[field] = marker.as_str().into();
            }
            fields["cwd"] = json!(home.project.join(&marker));
            home.hook(&home.payload(event, fields)).ok();
            sent += 1;
        };
        for (tool, input) in inputs {
            for event in ["PreToolUse", "PostToolUse", "PostToolUseFailure"] {
                send(event, json!({"tool_name": tool, "tool_input": input, "tool_use_id": "call"}));
            }
        }
        for event in ["SessionStart", "UserPromptSubmit", "Stop", "PreCompact", "SessionEnd"] {
            send(event, json!({}));
        }

        prop_assert_eq!(records(&log(&home).file("session")).len(), sent);
        for path in state_files(&home) {
            let content = fs::read(&path).unwrap_or_default();
            let found = format!("{} {}", path.display(), String::from_utf8_lossy(&content));
            prop_assert!(!found.contains(&marker), "{found}");
        }
    }
}
