//! `audit show`, `find` and `stats`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use hallpass::model::{AbsPath, Call, Decision, Event, Host, Verdict};
use serde_json::{Value, json};

use crate::audit::{audit, call, log, rewrite};
use crate::home::{BINARY, Home};

fn two_sessions() -> Home {
    let home = Home::new();
    call(&home, "earlier", "listed", "ls", Some("PostToolUse"));
    call(&home, "earlier", "denied", "sudo ls", None);
    rewrite(&log(&home).file("earlier"), |record| {
        (record["timestamp"], record["project"]) = (json!("2020-02-03T10:00:00.000Z"), json!("/work/shop"));
    });
    call(&home, "later", "asked", "git reset --hard", Some("PostToolUse"));
    call(&home, "later", "passed", "./unknown", Some("PostToolUseFailure"));
    call(&home, "later", "again", "ls", None);
    home
}

fn column(report: &Value, field: &str) -> String {
    let values = report["entries"].as_array().unwrap().iter().map(|entry| entry[field].as_str().unwrap_or("-"));
    values.collect::<Vec<_>>().join(" ")
}

#[test]
fn show_joins_each_call_with_its_end_and_filters() {
    let home = two_sessions();
    let show =
        |arguments: &str| audit(&home, &format!("show --json {arguments}").split_whitespace().collect::<Vec<_>>());
    let all = show("").ok().json();
    assert_eq!(column(&all, "verdict"), "allow deny ask pass allow");
    assert_eq!(column(&all, "outcome"), "success pending success failure pending");
    for (arguments, expected) in [
        ("earlier", "listed denied"),
        ("ear", "listed denied"),
        ("last", "asked passed again"),
        ("--verdict ask,deny", "denied asked"),
        ("--rule deny", "denied asked"),
        ("--rule deny/sudo", "denied"),
        ("--project shop", "listed denied"),
        ("--project /work/sho", ""),
        ("--project . --verdict allow", "again"),
        ("--since 1h", "asked passed again"),
        ("--since 2020-02-03T09:59 --until 2020-02-04", "listed denied"),
    ] {
        assert_eq!(column(&show(arguments).ok().json(), "tool_use_id"), expected, "{arguments}");
    }
    for arguments in ["nobody", "--since soon", "--verdict maybe"] {
        assert_eq!(show(arguments).code, 2, "{arguments}");
    }
    let digest = |at: usize| all["entries"][at]["digest"].as_str().unwrap()[..8].to_owned();
    assert_eq!(
        audit(&home, &["show", "earlier"]).ok().out,
        format!(
            "session earlier  hallpass/claude  /work/shop\n\
             2020-02-03T10:00:00Z  allow  Bash     {}  succeeded    read-only\n\
             2020-02-03T10:00:00Z  deny   Bash     {}  blocked      deny/sudo\n",
            digest(0),
            digest(1)
        )
    );
}

#[test]
fn follow_prints_new_sessions_and_late_ends() {
    let home = Home::new();
    let mut child =
        home.command(BINARY).args(["audit", "show", "--follow", "--json"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let seen = ["PreToolUse", "PostToolUse"].map(|event| {
        home.tool(event, "Bash", json!({"command": "ls"}));
        let entry: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        json!([entry["verdict"], entry["outcome"]])
    });
    child.kill().and(child.wait()).unwrap();
    assert_eq!(json!(seen), json!([["allow", "pending"], ["allow", "success"]]));
}

#[test]
fn find_says_whether_a_command_ran_and_who_allowed_it() {
    let home = two_sessions();
    let found = audit(&home, &["find", "ls  # comments do not count", "--json"]).ok().json();
    assert_eq!(json!([found["calls"], found["ran"]]), json!([2, 1]));
    assert_eq!(column(&found, "decided_by"), "read-only read-only");
    assert!(audit(&home, &["find", "sudo ls"]).ok().out.ends_with("1 call, of which 0 ran.\n"));
    assert_eq!(audit(&home, &["find", "ls -l"]).code, 1);

    home.tool("PreToolUse", "Write", json!({"file_path": home.project.join("src/new.rs"), "content": ""}));
    assert_eq!(column(&audit(&home, &["find", "--file", "src/new.rs", "--json"]).ok().json(), "tool"), "Write");
    assert_eq!(audit(&home, &["find", home.project.join("src/new.rs").to_str().unwrap()]).code, 1);
}

#[test]
fn stats_add_up_a_tree_and_leave_out_unsound_lines() {
    let home = two_sessions();
    let stats = audit(&home, &["stats", "--json"]).ok().json();
    assert_eq!(stats["calls"], json!({"total": 5, "allow": 2, "pass": 1, "ask": 1, "deny": 1}));
    assert_eq!(json!([stats["sessions"], stats["prompts_saved"], stats["rules"]["deny"]["total"]]), json!([2, 2, 2]));
    assert_eq!(json!([stats["denials"]["deny/sudo"]["total"], stats["days"]["2020-02-03"]["total"]]), json!([1, 2]));

    let earlier = fs::read_to_string(log(&home).file("earlier")).unwrap();
    home.write("fleet/a/s.jsonl", &earlier);
    home.write("fleet/b/c/s.jsonl", earlier.replace(r#""decision":"deny""#, r#""decision":"allow""#));
    let ran = audit(&home, &["stats", "../fleet"]).ok();
    assert!(ran.out.starts_with("3 calls in 2 sessions; up to 2 prompts saved.\n"), "{ran:?}");
    assert!(ran.err.contains("left out 1 unsound line"));
}

#[test]
fn calls_without_ids_are_joined_and_counted_once() {
    let home = Home::new();
    let write = |host, event, id: Option<&str>| {
        let call =
            Call { host, event, id: id.map(String::from), session: format!("{host:?}"), ..Call::shell("ls", None) };
        let decision = Decision { verdict: Verdict::Allow, ..Decision::default() };
        log(&home).record(&call, &decision, AbsPath::new("/p").as_ref(), "").unwrap();
    };
    write(Host::Codex, Event::BeforeTool, Some("one"));
    write(Host::Codex, Event::BeforeTool, None);
    write(Host::Codex, Event::AfterTool, Some("one"));
    write(Host::Gemini, Event::BeforeTool, None);
    write(Host::Gemini, Event::AfterTool, None);

    let outcomes = |session| column(&audit(&home, &["show", session, "--json"]).ok().json(), "outcome");
    assert_eq!([outcomes("Codex"), outcomes("Gemini")], ["unknown -", "unknown"]);
    let stats = audit(&home, &["stats", "--json"]).ok().json();
    assert_eq!(json!([stats["calls"]["total"], stats["prompts_saved"]]), json!([2, 1]));
}

#[test]
fn with_text_joins_commands_from_transcripts() {
    let home = two_sessions();
    let claude = |id: &str, command: &str| {
        let block = json!({"type": "tool_use", "id": id, "name": "Bash", "input": {"command": command}});
        format!("{}\n", json!({"type": "assistant", "message": {"content": [block]}}))
    };
    home.write(".claude/projects/shop/earlier.jsonl", [claude("listed", "ls"), claude("asked", "elsewhere")].concat());
    home.write(".claude/projects/shop/earlier/subagents/agent.jsonl", claude("denied", "echo \u{1b}[2J"));
    let item =
        json!({"type": "function_call", "name": "exec_command", "call_id": "again", "arguments": r#"{"cmd":"ls"}"#});
    home.write(
        ".codex/sessions/2020/rollout-later.jsonl",
        json!({"type": "response_item", "payload": item}).to_string(),
    );

    let shown = audit(&home, &["show", "--with-text", "--json"]).ok().json();
    assert_eq!(column(&shown, "text"), "ls echo \u{1b}[2J - - ls");
    assert_eq!(json!([shown["entries"][0]["text_matches"], shown["entries"][1]["text_matches"]]), json!([true, false]));
    let ran = audit(&home, &["show", "--with-text"]).ok();
    assert!(
        ran.out.contains("│ echo \\u{1b}[2J\n    (the hook saw other text") && ran.err.contains("2 of these"),
        "{ran:?}"
    );
}
