//! Copilot CLI.

use serde_json::{Value, json};

use super::fields::{Fields, RESULT, TOOL};
use super::profile::{Sign, StartFolder};
use super::reply::{Answer, merged};
use super::tools::read_any_tool;
use super::{Honours, HookRequest, HostFiles, OnFailure, Profile, Protocol, Saving, SettingsLayout, claude};
use crate::model::Event::{AfterTool, BeforeTool, PreCompact, Prompt, SessionEnd, SessionStart, Stop};
use crate::model::{Call, Event};

const SHELL: &str = "bash";

pub(super) static PROFILE: Profile = Profile {
    title: "Copilot CLI",
    after_registering: None,
    files: HostFiles {
        folder: ".copilot",
        moved_by: Some(("COPILOT_HOME", "")),
        wiring: ".copilot/hooks .copilot/settings.json .copilot/config.json .github/hooks .github/copilot",
        managed: &[],
        logins: "",
        skills: ".copilot/skills",
        instructions: "",
        transcripts: None,
        is_saved_output: |_, _| false,
    },
    settings: SettingsLayout {
        user: "hooks/hallpass.json",
        shared: None,
        project: ".github/hooks/hallpass.json",
        managed: None,
        allows_comments: false,
        has_groups: false,
        fixed_fields: &[("type", "command")],
        command_key: "bash",
        timeout_key: "timeoutSec",
        units_per_second: 1,
        longest_end: None,
        on_failure: OnFailure::Blocks,
    },
    events: &[
        ("preToolUse", BeforeTool),
        ("postToolUse", AfterTool),
        ("postToolUseFailure", AfterTool),
        ("sessionStart", SessionStart),
        ("sessionEnd", SessionEnd),
        ("userPromptSubmitted", Prompt),
        ("agentStop", Stop),
        ("preCompact", PreCompact),
    ],
    also_answers: &[claude::EVENTS],
    second_look: None,
    tools: &[
        (SHELL, "Bash"),
        ("powershell", "PowerShell"),
        ("create", "Write"),
        ("edit", "Edit"),
        ("str_replace_editor", "Edit"),
        ("apply_patch", "Edit"),
        ("view", "Read"),
        ("grep", "Grep"),
        ("rg", "Grep"),
        ("glob", "Glob"),
        ("web_fetch", "WebFetch"),
        ("web_search", "WebSearch"),
        ("skill", "Skill"),
        ("task", "Agent"),
    ],
    honours: Honours {
        // Under Claude Code's event name, it calls PowerShell `Bash` too.
        allow: |request| request.name != claude::BEFORE_TOOL,
        ask: |_| true,
        advice_at: &[AfterTool, SessionStart, Event::SubagentStart],
        allow_saves: Saving::OutsideMode("bypassPermissions"),
        allow_may_leave_sandbox: false,
    },
    protocol: Protocol {
        recognises,
        start: StartFolder::Reported,
        read_tool: read_any_tool,
        succeeded,
        reply,
        silence: "",
        trial: |command, cwd| {
            (json!({"cwd": cwd, "toolName": SHELL, "toolArgs": {"command": command}}), "/permissionDecision")
        },
    },
};

fn recognises(fields: &Fields, event: Option<&str>) -> Option<Sign> {
    match event {
        None if fields.has(&["sessionId", "toolName", "timestamp"]) => Some(Sign::Certain),
        _ => fields.is_timed().then_some(Sign::Likely),
    }
}

/// Its own payloads do not name their event.
pub(super) fn unnamed_event(fields: &Fields) -> Option<Event> {
    let signs: [(&[&str], Event); 6] = [
        (&TOOL, if fields.has(&RESULT) || fields.has(&["error"]) { AfterTool } else { BeforeTool }),
        (&["stopReason"], Stop),
        (&["trigger"], PreCompact),
        (&["source"], SessionStart),
        (&["reason"], SessionEnd),
        (&["prompt"], Prompt),
    ];
    signs.into_iter().find(|(names, _)| fields.has(names)).map(|(_, event)| event)
}

/// It reports a command that failed like one that succeeded.
fn succeeded(call: &mut Call, fields: &Fields) -> Option<bool> {
    let kind = call.command().is_none().then(|| fields.result().text(&["resultType", "result_type"]))??;
    Some(kind == "success")
}

fn reply(request: &HookRequest, answer: &Answer) -> Value {
    let (permission, block) = request.permission_or_block(answer);
    let context = request.takes_advice().then(|| answer.told_through_agent());
    let flat = merged(merged(permission, block), json!({"additionalContext": context}));
    // Its editor extension sends the same payloads under these names, and reads Claude Code's shapes.
    if request.name.starts_with(char::is_uppercase) { merged(flat, claude::reply(request, answer)) } else { flat }
}
