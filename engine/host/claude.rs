//! Claude Code. Its names for tools and its shapes for replies are the ones that the other hosts are brought to.

use serde_json::{Value, json};

use super::fields::Fields;
use super::profile::{Sign, StartFolder};
use super::reply::{Answer, merged};
use super::{EventNames, Honours, HookRequest, HostFiles, OnFailure, Profile, Protocol, Saving, SettingsLayout};
use crate::model::Event::{AfterTool, BeforeTool, PreCompact, Prompt, SessionEnd, SessionStart, Stop, SubagentStart};
use crate::model::{AbsPath, Call};

pub(super) const BEFORE_TOOL: &str = "PreToolUse";

/// Cursor and Copilot also run hooks from Claude Code's settings, under these names.
pub(super) const EVENTS: EventNames = &[
    (BEFORE_TOOL, BeforeTool),
    ("PostToolUse", AfterTool),
    ("PostToolUseFailure", AfterTool),
    ("SessionStart", SessionStart),
    ("SessionEnd", SessionEnd),
    ("UserPromptSubmit", Prompt),
    ("Stop", Stop),
    ("SubagentStart", SubagentStart),
    ("PreCompact", PreCompact),
];

pub(super) static PROFILE: Profile = Profile {
    title: "Claude Code",
    after_registering: None,
    files: HostFiles {
        folder: ".claude",
        moved_by: Some(("CLAUDE_CONFIG_DIR", "")),
        wiring: ".claude/settings.json .claude/settings.local.json .claude/plugins",
        managed: &["/etc/claude-code", "/Library/Application Support/ClaudeCode"],
        logins: ".claude.json",
        skills: ".claude/skills .claude/plugins .claude/commands .claude/agents .claude/plans",
        instructions: "CLAUDE.md CLAUDE.local.md",
        transcripts: Some("projects"),
        is_saved_output,
    },
    settings: SettingsLayout {
        user: "settings.json",
        shared: Some(".claude/settings.json"),
        project: ".claude/settings.local.json",
        managed: Some(match cfg!(target_os = "macos") {
            true => "/Library/Application Support/ClaudeCode/managed-settings.json",
            false => "/etc/claude-code/managed-settings.json",
        }),
        allows_comments: false,
        has_groups: true,
        fixed_fields: &[("type", "command")],
        command_key: "command",
        timeout_key: "timeout",
        units_per_second: 1,
        longest_end: None,
        on_failure: OnFailure::Word("onFailure", "block"),
    },
    events: EVENTS,
    also_answers: &[],
    second_look: None,
    tools: &[("Task", "Agent")],
    honours: Honours {
        allow: |_| true,
        ask: |_| true,
        advice_at: &[BeforeTool, AfterTool, Prompt, SessionStart, SubagentStart],
        allow_saves: Saving::OutsideMode("bypassPermissions"),
        allow_may_leave_sandbox: false,
    },
    protocol: Protocol {
        recognises,
        start: StartFolder::Variable("CLAUDE_PROJECT_DIR"),
        read_tool: |tool, _, input, cwd| Call { cwd: cwd.and_then(AbsPath::new), ..Call::tool(tool, input) },
        succeeded,
        reply,
        silence: "",
        trial,
    },
};

/// It saves long tool output and its notes beside the project's transcripts.
fn is_saved_output(project: &AbsPath, below_home: &str) -> bool {
    let Some(rest) = below_home.strip_prefix(".claude/projects/") else { return false };
    let folder = project.as_str().replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    match rest.split('/').collect::<Vec<_>>().as_slice() {
        [name, "memory", ..] | [name, _, "tool-results", ..] => *name == folder,
        _ => false,
    }
}

/// Certain, so that a field which it gains later cannot change its replies.
fn recognises(fields: &Fields, _event: Option<&str>) -> Option<Sign> {
    let has_own_transcript =
        || fields.text(&["transcript_path"]).is_some_and(|path| path.contains("/.claude/projects/"));
    (fields.has(&["prompt_id"]) || has_own_transcript()).then_some(Sign::Certain)
}

fn succeeded(call: &mut Call, fields: &Fields) -> Option<bool> {
    if call.command().is_none() {
        return Some(true);
    }
    let result = fields.result();
    // A command that outlasts its timeout is moved to the background, and reported as if it had ended.
    call.background |= result.has(&["backgroundTaskId"]);
    Some(!result.is_true(&["interrupted"]) && !result.has(&["exitMeaning"]))
}

pub(super) fn reply(request: &HookRequest, answer: &Answer) -> Value {
    let (permission, block) = request.permission_or_block(answer);
    let specific = merged(permission, json!({"additionalContext": answer.context}));
    merged(block, json!({"hookSpecificOutput": request.specific(specific), "systemMessage": answer.notice}))
}

pub(super) fn trial(command: &str, cwd: &str) -> (Value, &'static str) {
    let payload =
        json!({"hook_event_name": BEFORE_TOOL, "cwd": cwd, "tool_name": "Bash", "tool_input": {"command": command}});
    (payload, "/hookSpecificOutput/permissionDecision")
}
