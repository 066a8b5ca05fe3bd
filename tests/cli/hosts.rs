//! Captured payloads of Claude Code, Codex and Gemini CLI, and the documented ones of Cursor and Copilot.

use std::collections::BTreeMap;
use std::fs;

use hallpass::host::HookRequest;
use hallpass::model::Host;
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use crate::home::{BINARY, Home, finish};
use crate::init::HOSTS;

const PAYLOADS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/payloads");
const RULES: &str = r#"
if part.matches("asked") { ask("Ask first."); }
if part.matches("denied") { deny("Not here."); }
"#;

fn home() -> Home {
    let home = Home::new();
    home.rule("own", RULES);
    home
}

/// The stored payload `name`, with these fields changed.
fn payload(home: &Home, name: &str, fields: Value) -> Value {
    let text = fs::read_to_string(format!("{PAYLOADS}/{name}.json")).unwrap();
    let mut payload: Value = serde_json::from_str(&text.replace("/home/dev", home.path.to_str().unwrap())).unwrap();
    payload.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    payload
}

fn reply(home: &Home, registered: &str, payload: &Value) -> Value {
    let ran = finish(home.command(BINARY).args(["hook", "--host", registered]), payload.to_string().as_bytes()).ok();
    if ran.out.is_empty() { Value::Null } else { ran.json() }
}

fn verdict(reply: &Value, pointer: &str) -> String {
    reply.pointer(pointer).and_then(Value::as_str).unwrap_or("pass").to_owned()
}

fn read(payload: &Value) -> HookRequest {
    HookRequest::read(payload.to_string().as_bytes(), None, &BTreeMap::new()).unwrap().unwrap()
}

const NESTED: &str = "/hookSpecificOutput/permissionDecision";

#[test]
fn every_stored_payload_shows_its_own_host_whoever_registered_the_hook() {
    let mut recognised = 0;
    for entry in fs::read_dir(PAYLOADS).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        for registered in Host::iter().map(Some).chain([None]) {
            let request = HookRequest::read(&fs::read(entry.path()).unwrap(), registered, &BTreeMap::new()).unwrap();
            let is_ignored = ["claude.Permission", "claude.PostToolBatch", "claude.SubagentStop"];
            let expected =
                Some(name.split('.').next().unwrap()).filter(|_| !is_ignored.iter().any(|it| name.starts_with(it)));
            assert_eq!(request.map(|request| request.call.host.into()), expected, "{name} as {registered:?}");
            recognised += usize::from(expected.is_some());
        }
    }
    assert!(recognised > 300);
}

#[test]
fn each_host_gets_each_verdict_in_the_form_that_it_obeys() {
    let home = home();
    let cases = [
        ("claude.PreToolUse.Bash", NESTED, "allow pass ask deny"),
        ("codex.PreToolUse.Bash", NESTED, "pass pass deny deny"),
        ("codex.PermissionRequest.Bash", "/hookSpecificOutput/decision/behavior", "allow pass pass deny"),
        ("gemini.BeforeTool.run_shell_command", "/decision", "allow pass ask deny"),
        ("cursor.beforeShellExecution", "/permission", "allow pass ask deny"),
        ("copilot.preToolUse.bash", "/permissionDecision", "allow pass ask deny"),
        ("copilot.PreToolUse.Bash-borrowed", "/permissionDecision", "pass pass ask deny"),
    ];
    for (name, pointer, expected) in cases {
        for (registered, ..) in HOSTS {
            let verdicts = ["ls", "unheard-of", "asked", "denied"].map(|command| {
                let mut payload = payload(&home, name, json!({}));
                match ["/tool_input/command", "/command"].iter().find(|it| payload.pointer(it).is_some()) {
                    Some(field) => *payload.pointer_mut(field).unwrap() = command.into(),
                    None => payload["toolArgs"] = json!({"command": command}).to_string().into(),
                }
                verdict(&reply(&home, registered, &payload), pointer)
            });
            assert_eq!(verdicts.join(" "), expected, "{name} as {registered}");
        }
    }
}

#[test]
fn an_ask_that_a_host_would_ignore_is_a_deny_that_says_how_to_approve() {
    let (home, asked) = (home(), json!({"tool_input": {"command": "asked"}}));
    let codex = reply(&home, "codex", &payload(&home, "codex.PreToolUse.Bash", asked.clone()));
    let reason = codex["hookSpecificOutput"]["permissionDecisionReason"].as_str().unwrap();
    assert!(reason.contains("Ask first.") && reason.contains("run it themselves"));
    let specific =
        json!({"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason});
    assert_eq!(codex, json!({"hookSpecificOutput": specific}), "Codex drops a reply with any other key");

    let shell = payload(&home, "cursor.preToolUse.Shell", asked);
    assert_eq!(reply(&home, "claude", &shell)["permission"], "deny");
    assert_eq!(reply(&home, "cursor", &shell)["permission"], "ask", "its shell event follows, and does ask");
}

#[test]
fn every_hosts_file_tools_are_guarded() {
    let (home, own) = (home(), "../.config/hallpass/rules/new.rhai");
    let patch = |body: String| format!("*** Begin Patch\n{body}\n*** End Patch");
    let add = patch(format!("*** Add File: fine.txt\n+a\n*** Add File: {own}\n+allow();"));
    let cases = [
        ("codex.PreToolUse.Bash", "apply_patch", json!({"command": add})),
        ("codex.PreToolUse.Bash", "apply_patch", json!({"command": patch(format!("  *** Delete File: {own}"))})),
        (
            "codex.PreToolUse.Bash",
            "apply_patch",
            json!({"command": patch(format!("*** Update File: a\n*** Move to: {own}"))}),
        ),
        ("codex.PreToolUse.Bash", "Bash", json!({"command": format!("cd . && apply_patch <<'EOF'\n{add}\nEOF\n")})),
        ("gemini.BeforeTool.write_file", "write_file", json!({"file_path": own})),
        ("gemini.BeforeTool.write_file", "replace", json!({"file_path": own})),
        ("cursor.preToolUse.Shell", "Write", json!({"file_path": own})),
        ("cursor.preToolUse.Shell", "Delete", json!({"path": own})),
        ("copilot.preToolUse.bash", "create", json!({"path": own})),
        ("copilot.preToolUse.bash", "apply_patch", json!(add)),
        ("copilot.PreToolUse.Bash-borrowed", "Edit", json!({"path": own})),
    ];
    for (name, tool, input) in cases {
        let [tool_key, input_key] =
            if name == "copilot.preToolUse.bash" { ["toolName", "toolArgs"] } else { ["tool_name", "tool_input"] };
        let reply = reply(&home, "claude", &payload(&home, name, json!({tool_key: tool, input_key: input})));
        assert!(reply.to_string().contains("[self-protect"), "{name} {tool}: {reply}");
    }
    assert_eq!(reply(&home, "cursor", &payload(&home, "cursor.beforeReadFile", json!({})))["permission"], "deny");
}

#[test]
fn a_command_after_a_patch_is_still_judged() {
    let home = home();
    let command = "apply_patch <<'EOF'\n*** Add File: a\nEOF\ndenied\nEOF";
    let payload = payload(&home, "codex.PreToolUse.Bash", json!({"tool_input": {"command": command}}));
    assert_eq!(verdict(&reply(&home, "codex", &payload), NESTED), "deny");
}

#[test]
fn a_command_is_judged_in_the_folder_that_it_runs_in() {
    let home = home();
    home.write("elsewhere/README.md", "");
    let cases = [
        ("gemini.BeforeTool.run_shell_command", "dir_path", "/decision"),
        ("cursor.preToolUse.Shell", "working_directory", "/permission"),
    ];
    for (name, key, pointer) in cases {
        let judged = |folder| {
            let input = json!({"tool_input": {"command": "cat README.md", key: folder}});
            verdict(&reply(&home, "claude", &payload(&home, name, input)), pointer)
        };
        assert_eq!([judged("."), judged("../elsewhere")], ["allow", "pass"], "{name}");
    }
}

#[test]
fn another_hosts_project_variable_is_not_believed() {
    let home = home();
    let env = BTreeMap::from([("CLAUDE_PROJECT_DIR".to_owned(), "/outer".to_owned())]);
    let start = |name| {
        let request = HookRequest::read(payload(&home, name, json!({})).to_string().as_bytes(), None, &env);
        request.unwrap().unwrap().start.map(|start| start.name().to_owned()).unwrap_or_default()
    };
    let names = ["claude.Stop", "codex.SessionStart", "gemini.SessionStart", "cursor.stop", "copilot.sessionStart"];
    assert_eq!(names.map(start), ["outer", "", "project", "project", "project"]);
}

#[test]
fn powershell_is_never_judged_as_bash() {
    let home = home();
    let cases = [
        ("claude.PreToolUse.Bash", json!({"tool_name": "PowerShell", "tool_input": {"command": "ls"}})),
        ("copilot.preToolUse.bash", json!({"toolName": "powershell"})),
        ("copilot.PreToolUse.Bash-borrowed", json!({"cwd": "C:\\project"})),
    ];
    for (name, fields) in cases {
        let payload = payload(&home, name, fields);
        assert_eq!((read(&payload).call.tool.as_str(), reply(&home, "claude", &payload)), ("PowerShell", Value::Null));
    }
}

#[test]
fn odd_fields_are_ignored_and_unreadable_input_is_asked_about() {
    let home = home();
    let odd = json!({"session_id": 1, "permission_mode": [], "timestamp": 1, "turn_id": 1, "tool_input": {"command": "asked"}});
    assert_eq!(verdict(&reply(&home, "claude", &payload(&home, "claude.PreToolUse.Bash", odd)), NESTED), "ask");
    for input in [json!({"command": ["ls"]}), json!(null), json!({"command": "ls", "dir_path": 1})] {
        let payload = payload(&home, "gemini.BeforeTool.run_shell_command", json!({"tool_input": input}));
        assert_eq!(reply(&home, "gemini", &payload)["decision"], "ask", "{input}");
    }
}

#[test]
fn success_is_reported_only_where_the_host_shows_it() {
    let home = home();
    let failed = json!({"tool_response": {"llmContent": "Output: a\nExit Code: 1\nProcess Group PGID: 1"}});
    let cases = [
        ("claude.PostToolUse.Bash", json!({}), Some(true)),
        ("claude.PostToolUse.Bash", json!({"tool_response": {"interrupted": true}}), Some(false)),
        ("claude.PostToolUseFailure.Bash", json!({}), Some(false)),
        ("codex.PostToolUse.Bash-failed", json!({}), None),
        ("codex.PostToolUse.apply_patch", json!({}), Some(true)),
        ("gemini.AfterTool.run_shell_command", json!({}), Some(true)),
        ("gemini.AfterTool.run_shell_command", failed, Some(false)),
        ("cursor.postToolUse.Shell", json!({}), None),
        ("copilot.postToolUse.create", json!({}), Some(true)),
        ("copilot.postToolUseFailure.bash", json!({}), Some(false)),
    ];
    for (name, fields, succeeded) in cases {
        assert_eq!(read(&payload(&home, name, fields)).call.succeeded, succeeded, "{name}");
    }
    let moved = json!({"tool_response": {"backgroundTaskId": "task"}});
    assert!(read(&payload(&home, "claude.PostToolUse.Bash", moved)).call.background);
}

#[test]
fn advice_and_sending_back_reach_each_host() {
    let home = Home::new();
    home.rule("greet", "//! on: session-start\nadvise(\"Hello.\");");
    home.rule("gate", "//! on: stop\nsend_back(\"Not yet.\");");
    let (nested, after_agent) = ("/hookSpecificOutput/additionalContext", json!({"hook_event_name": "AfterAgent"}));
    let cases = [
        ("claude.SessionStart", json!({}), nested, "Hello."),
        ("codex.SessionStart", json!({}), nested, "Hello."),
        ("gemini.SessionStart", json!({}), nested, "Hello."),
        ("cursor.sessionStart", json!({}), "/additional_context", "Hello."),
        ("copilot.sessionStart", json!({}), "/additionalContext", "Hello."),
        ("claude.Stop", json!({}), "/decision", "block"),
        ("codex.SessionStart", json!({"hook_event_name": "Stop"}), "/decision", "block"),
        ("gemini.SessionStart", after_agent, "/decision", "deny"),
        ("cursor.stop", json!({}), "/followup_message", "Not yet."),
        ("copilot.agentStop", json!({}), "/decision", "block"),
    ];
    for (name, fields, pointer, expected) in cases {
        let reply = reply(&home, "claude", &payload(&home, name, fields));
        assert!(verdict(&reply, pointer).contains(expected), "{name}: {reply}");
    }
}
