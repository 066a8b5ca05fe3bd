//! Cursor.

use serde_json::{Value, json};

use super::fields::Fields;
use super::profile::{Sign, StartFolder};
use super::reply::Answer;
use super::tools::read_any_tool;
use super::{Honours, HookRequest, HostFiles, OnFailure, Profile, Protocol, Saving, SettingsLayout, claude};
use crate::model::Event::{AfterTool, BeforeTool, PreCompact, Prompt, SessionEnd, SessionStart, Stop};
use crate::model::{Event, Host, Verdict};

/// It is about to run a command. Only here and before an MCP tool does it take an ask.
const SHELL_EXECUTION: &str = "beforeShellExecution";
const MCP_EXECUTION: &str = "beforeMCPExecution";
const READ_FILE: &str = "beforeReadFile";

/// The events that have their tool's one argument at the top level: each with that tool and the argument's key.
pub(super) const NARROW_EVENTS: [(&str, &str, &str); 2] =
    [(SHELL_EXECUTION, "Bash", "command"), (READ_FILE, "Read", "file_path")];

pub(super) static PROFILE: Profile = Profile {
    title: "Cursor",
    after_registering: None,
    files: HostFiles {
        folder: ".cursor",
        moved_by: None,
        wiring: ".cursor/hooks.json",
        managed: &["/etc/cursor"],
        logins: "",
        skills: ".cursor/skills",
        instructions: "",
        transcripts: None,
        is_saved_output: |_, _| false,
    },
    settings: SettingsLayout {
        user: "hooks.json",
        shared: None,
        project: ".cursor/hooks.json",
        managed: None,
        allows_comments: false,
        has_groups: false,
        fixed_fields: &[],
        command_key: "command",
        timeout_key: "timeout",
        units_per_second: 1,
        longest_end: None,
        on_failure: OnFailure::Flag("failClosed"),
    },
    events: &[
        ("preToolUse", BeforeTool),
        (SHELL_EXECUTION, BeforeTool),
        ("postToolUse", AfterTool),
        ("postToolUseFailure", AfterTool),
        ("sessionStart", SessionStart),
        ("sessionEnd", SessionEnd),
        ("beforeSubmitPrompt", Prompt),
        ("stop", Stop),
        ("preCompact", PreCompact),
    ],
    // `preToolUse` covers the first two.
    also_answers: &[&[(READ_FILE, BeforeTool), (MCP_EXECUTION, BeforeTool)], claude::EVENTS],
    second_look: Some(SHELL_EXECUTION),
    tools: &[("Shell", "Bash"), ("StrReplace", "Edit"), ("Task", "Agent")],
    honours: Honours {
        allow: |_| true,
        ask: takes_ask,
        advice_at: &[AfterTool, SessionStart, Event::SubagentStart],
        allow_saves: Saving::Never,
        allow_may_leave_sandbox: false,
    },
    protocol: Protocol {
        recognises,
        start: StartFolder::Roots("workspace_roots"),
        read_tool: read_any_tool,
        // It reports a command that failed like one that succeeded.
        succeeded: |call, _| call.command().is_none().then_some(true),
        reply,
        // Under `failClosed`, it takes an empty reply for a failure.
        silence: "{}",
        trial: |command, cwd| {
            (json!({"hook_event_name": SHELL_EXECUTION, "cwd": cwd, "command": command}), "/permission")
        },
    },
};

fn takes_ask(request: &HookRequest) -> bool {
    let shell_event_follows = request.registered == Some(Host::Cursor) && request.call.tool == "Bash";
    shell_event_follows || [SHELL_EXECUTION, MCP_EXECUTION].contains(&request.name)
}

fn recognises(fields: &Fields, _event: Option<&str>) -> Option<Sign> {
    let has_workspace = fields.has(&["conversation_id"]) && fields.has(&["workspace_roots"]);
    (fields.has(&["cursor_version"]) || has_workspace).then_some(Sign::Certain)
}

fn reply(request: &HookRequest, answer: &Answer) -> Value {
    let Answer { verdict, reason, .. } = answer;
    match request.call.event {
        BeforeTool if *verdict == Verdict::Allow => json!({"permission": "allow"}),
        BeforeTool => json!({"permission": answer.word(), "user_message": reason, "agent_message": reason}),
        Prompt => json!({"continue": *verdict != Verdict::Deny, "user_message": reason}),
        Stop => json!({"followup_message": reason}),
        PreCompact => json!({"user_message": answer.notice}),
        _ => json!({"additional_context": answer.told_through_agent()}),
    }
}
