//! Replay and suggestions over transcripts.

use serde_json::{Value, json};

use crate::home::Home;

/// A Claude Code transcript. A command that starts with `!` was rejected.
fn transcript(home: &Home, commands: &[&str]) -> String {
    let lines = |(id, command): (usize, &&str)| {
        let (id, text) = (id.to_string(), command.trim_start_matches('!'));
        let call = json!([{"type": "tool_use", "id": id, "name": "Bash", "input": {"command": text}}]);
        let mut result = json!({"type": "user", "message": {"content": [{"type": "tool_result", "tool_use_id": id, "content": "ok"}]}});
        if command.starts_with('!') {
            result["toolDenialKind"] = json!("user-rejected");
        }
        format!("{}\n{result}\n", json!({"type": "assistant", "cwd": home.project, "message": {"content": call}}))
    };
    commands.iter().enumerate().map(lines).collect()
}

fn tally(report: &Value) -> Vec<u64> {
    ["total", "allow", "pass", "ask", "deny"].iter().map(|name| report[name].as_u64().unwrap()).collect()
}

#[test]
fn replay_counts_both_agents_and_skips_torn_lines() {
    let home = Home::new();
    let claude = transcript(&home, &["ls", "cargo test", "git push", "git push", "cat .env", "rm -rf ~"]);
    home.write(".claude/projects/p/a.jsonl", claude + "{\"type\":\"novel\"}\n\n{\"type\":\"assis");
    let item = |name, arguments: Value| json!({"type": "response_item", "payload": {"type": "function_call", "name": name, "call_id": name, "arguments": arguments.to_string()}});
    let codex = [
        json!({"type": "session_meta", "payload": {"id": "s", "cwd": home.project}}),
        item("shell", json!({"command": ["bash", "-lc", "git status"]})),
        item("exec_command", json!({"cmd": "wc main.rs", "workdir": "src"})),
        item("update_plan", json!({})),
    ];
    home.write(".codex/sessions/2027/a.jsonl", codex.map(|line| line.to_string()).join("\n"));
    let report = home.run(&["policy", "replay", "--json"]).ok().json();
    assert_eq!([tally(&report), tally(&report["trusted"])], [[8, 3, 3, 1, 1], [8, 4, 2, 1, 1]]);
    assert_eq!(
        [&report["skipped_lines"], &report["causes"][0]["what"], &report["causes"][0]["calls"]],
        [&json!(1), &json!("git push"), &json!(2)]
    );
    let screen = home.run(&["policy", "replay"]).ok().out;
    assert!(screen.contains(" 37.5%") && screen.contains(" 50.0%") && screen.contains("deny/wipe"), "{screen}");
    home.run(&["trust"]).ok();
    assert_eq!(tally(&home.run(&["policy", "replay", "--json"]).json()), [8, 4, 2, 1, 1]);
    assert_eq!(home.run(&["policy", "replay", "missing"]).code, 2);
    assert!(!home.path.join(".local").exists());
}

#[test]
fn a_candidates_changes_come_loosened_first() {
    let home = Home::new();
    home.write("project/t.jsonl", transcript(&home, &["ls", "ls", "mytool", "pwd"]));
    home.write(
        "project/new/rules/a.rhai",
        r#"if part.matches("ls") { deny("No."); } if part.matches("mytool") { allow(); }"#,
    );
    let out = home.run(&["policy", "replay", "t.jsonl", "--against", "new"]).ok().out;
    assert_eq!(
        out,
        "Loosened: 1 call\n       1  pass  -> allow mytool\nTightened: 2 calls\n       2  allow -> deny  ls\n"
    );
}

#[test]
fn suggestions_are_narrow_safe_and_written_only_when_asked() {
    let home = Home::new();
    let approved = [
        "mytool sync --all",
        "uv run mytool sync",
        "gh pr create -t x",
        "mytool deploy",
        "python3 -c 1",
        "python3 report.py",
        "xargs other",
        "proxy git push",
        "other exec x",
        "cat ~/notes.txt",
        "curl https://example.com",
        "git reset --hard",
        "docker run --rm app",
        "go run ./cmd/app",
        "git config user.name dev",
        "gh api repos/team/app/issues -f title=x",
        "git log --format=%H --novel=1",
        "git -C ~/other status",
        "cd ~ && git status",
        "git pull --rebase",
        "vendor login hunter",
        "vendor send sk_live_51HxQ8ab",
    ];
    let commands = [&approved[..], &approved, &["!mytool --force deploy"]].concat();
    home.write("project/t.jsonl", transcript(&home, &commands));
    let report = home.run(&["policy", "suggest", "t.jsonl", "--json"]).ok().json();
    let found: Vec<String> = report["suggestions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|rule| format!("{} {}", rule["saves"], rule["pattern"].as_str().unwrap()))
        .collect();
    assert_eq!(
        found,
        ["4 mytool sync *", "2 gh pr create *", "2 git pull --rebase", "2 vendor login *", "2 vendor send *"]
    );
    assert!(!home.path.join(".config").exists());
    home.run(&["policy", "suggest", "t.jsonl", "--apply"]).ok();
    home.run(&["policy", "check", "--own", "--strict"]).ok();
    home.expect("allow mytool sync\npass mytool deploy");
}

#[test]
fn a_word_that_keeps_changing_is_left_open() {
    let home = Home::new();
    let jobs = ["alpha", "beta", "gamma", "delta"].map(|job| format!("mytool logs {job}"));
    let others = ["mytool cache warm", "mytool cache warm", "mytool cache list", "git push", "git push origin topic"];
    home.write("project/t.jsonl", transcript(&home, &[&jobs.each_ref().map(String::as_str)[..], &others].concat()));
    let report = home.run(&["policy", "suggest", "t.jsonl", "--json"]).ok().json();
    let patterns: Vec<&Value> = report["suggestions"].as_array().unwrap().iter().map(|rule| &rule["pattern"]).collect();
    assert_eq!(patterns, ["mytool logs *", "git push *", "mytool cache warm *"]);
}

#[test]
fn moved_transcripts_are_found() {
    let home = Home::new();
    home.write("moved/projects/p/a.jsonl", transcript(&home, &["ls"]));
    let mut replay = home.command(crate::home::BINARY);
    replay.args(["policy", "replay", "--json"]).env("CLAUDE_CONFIG_DIR", home.path.join("moved"));
    assert_eq!(tally(&crate::home::finish(&mut replay, b"").json()), [1, 1, 0, 0, 0]);
}
