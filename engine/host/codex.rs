//! Codex CLI.

use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::fields::{Fields, RESULT};
use super::profile::{Sign, StartFolder};
use super::reply::Answer;
use super::tools::read_any_tool;
use super::{Honours, HookRequest, HostFiles, OnFailure, Profile, Protocol, Saving, SettingsLayout, claude, patch};
use crate::model::Event::{AfterTool, BeforeTool, PreCompact, Prompt, SessionEnd, SessionStart, Stop, SubagentStart};
use crate::model::{Call, Verdict};

/// It is about to prompt the user. Only here does it take an allow.
const PERMISSION_REQUEST: &str = "PermissionRequest";

pub(super) static PROFILE: Profile = Profile {
    title: "Codex",
    after_registering: Some("Codex skips a hook until you trust it: start Codex and run /hooks."),
    files: HostFiles {
        folder: ".codex",
        moved_by: Some(("CODEX_HOME", "")),
        wiring: ".codex/hooks.json .codex/config.toml",
        managed: &["/etc/codex"],
        logins: ".codex/auth.json",
        skills: ".codex/skills .codex/plugins",
        instructions: "AGENTS.md",
        transcripts: Some("sessions"),
        is_saved_output: |_, _| false,
    },
    settings: SettingsLayout {
        user: "hooks.json",
        shared: None,
        project: ".codex/hooks.json",
        managed: None,
        allows_comments: false,
        has_groups: true,
        fixed_fields: &[("type", "command")],
        command_key: "command",
        timeout_key: "timeout",
        units_per_second: 1,
        longest_end: Some(3),
        on_failure: OnFailure::ExitStatus,
    },
    events: &[
        ("PreToolUse", BeforeTool),
        (PERMISSION_REQUEST, BeforeTool),
        ("PostToolUse", AfterTool),
        ("SessionStart", SessionStart),
        ("SessionEnd", SessionEnd),
        ("UserPromptSubmit", Prompt),
        ("Stop", Stop),
        ("SubagentStart", SubagentStart),
        ("PreCompact", PreCompact),
    ],
    also_answers: &[],
    second_look: Some(PERMISSION_REQUEST),
    tools: &[("apply_patch", "Edit"), ("view_image", "Read"), ("spawn_agent", "Agent")],
    honours: Honours {
        allow: HookRequest::is_second_look,
        ask: HookRequest::is_second_look,
        advice_at: &[BeforeTool, AfterTool, Prompt, SessionStart, SubagentStart],
        allow_saves: Saving::AtSecondLook,
        allow_may_leave_sandbox: true,
    },
    protocol: Protocol {
        recognises,
        start: StartFolder::FirstReported,
        read_tool,
        succeeded,
        reply,
        silence: "",
        trial: claude::trial,
    },
};

fn recognises(fields: &Fields, _event: Option<&str>) -> Option<Sign> {
    let has_own_transcript = || fields.text(&["transcript_path"]).is_some_and(|path| path.contains("/rollout-"));
    (fields.has(&["turn_id"]) || has_own_transcript()).then_some(Sign::Certain)
}

/// It applies a patch in a heredoc itself, and starts no shell for it.
fn read_tool(tool: &str, own_name: &str, input: &RawValue, cwd: Option<&str>) -> Call {
    let call = read_any_tool(tool, own_name, input, cwd);
    match call.command().and_then(patch::in_heredoc) {
        Some(action) => Call { tool: "Edit".to_owned(), action, ..call },
        None => call,
    }
}

/// It reports a command that failed like one that succeeded, and only a patch has a status.
fn succeeded(call: &mut Call, fields: &Fields) -> Option<bool> {
    let status = fields.raw(&RESULT).and_then(|text| text.get().strip_prefix("\"Exit code: "));
    status.filter(|_| call.tool == "Edit").map(|status| status.starts_with('0'))
}

/// It has Claude Code's shapes, and drops a reply that has any other key.
fn reply(request: &HookRequest, answer: &Answer) -> Value {
    let decision = match answer.verdict {
        _ if !request.is_second_look() => return claude::reply(request, answer),
        Verdict::Allow => json!({"behavior": "allow"}),
        Verdict::Deny => json!({"behavior": "deny", "message": answer.reason}),
        Verdict::Ask | Verdict::Pass => Value::Null,
    };
    json!({"hookSpecificOutput": request.specific(json!({"decision": decision}))})
}
