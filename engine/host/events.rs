//! What each host calls the events of a session.

use crate::model::Event::{AfterTool, BeforeTool, PreCompact, Prompt, SessionEnd, SessionStart, Stop, SubagentStart};
use crate::model::{Event, Host};

/// Codex is about to prompt the user. Only here does it take an allow.
pub(super) const PERMISSION_REQUEST: &str = "PermissionRequest";
/// Cursor is about to run a command. Only here does it take an ask.
pub(super) const SHELL_EXECUTION: &str = "beforeShellExecution";

type Names = &'static [(&'static str, Event)];

const CLAUDE: Names = &[
    ("PreToolUse", BeforeTool),
    ("PostToolUse", AfterTool),
    ("PostToolUseFailure", AfterTool),
    ("SessionStart", SessionStart),
    ("SessionEnd", SessionEnd),
    ("UserPromptSubmit", Prompt),
    ("Stop", Stop),
    ("SubagentStart", SubagentStart),
    ("PreCompact", PreCompact),
];
const CODEX: Names = &[
    ("PreToolUse", BeforeTool),
    (PERMISSION_REQUEST, BeforeTool),
    ("PostToolUse", AfterTool),
    ("SessionStart", SessionStart),
    ("SessionEnd", SessionEnd),
    ("UserPromptSubmit", Prompt),
    ("Stop", Stop),
    ("SubagentStart", SubagentStart),
    ("PreCompact", PreCompact),
];
const GEMINI: Names = &[
    ("BeforeTool", BeforeTool),
    ("AfterTool", AfterTool),
    ("SessionStart", SessionStart),
    ("SessionEnd", SessionEnd),
    ("BeforeAgent", Prompt),
    ("AfterAgent", Stop),
    ("PreCompress", PreCompact),
];
const CURSOR: Names = &[
    ("preToolUse", BeforeTool),
    (SHELL_EXECUTION, BeforeTool),
    ("postToolUse", AfterTool),
    ("postToolUseFailure", AfterTool),
    ("sessionStart", SessionStart),
    ("sessionEnd", SessionEnd),
    ("beforeSubmitPrompt", Prompt),
    ("stop", Stop),
    ("preCompact", PreCompact),
];
const COPILOT: Names = &[
    ("preToolUse", BeforeTool),
    ("postToolUse", AfterTool),
    ("postToolUseFailure", AfterTool),
    ("sessionStart", SessionStart),
    ("sessionEnd", SessionEnd),
    ("userPromptSubmitted", Prompt),
    ("agentStop", Stop),
    ("preCompact", PreCompact),
];
/// `preToolUse` covers these, so they are answered but not registered.
const CURSOR_NARROW: Names = &[("beforeReadFile", BeforeTool), ("beforeMCPExecution", BeforeTool)];

/// The events that can be registered with `host`. The first is its main one before a tool.
pub(crate) fn names(host: Host) -> Names {
    match host {
        Host::Claude => CLAUDE,
        Host::Codex => CODEX,
        Host::Gemini => GEMINI,
        Host::Cursor => CURSOR,
        Host::Copilot => COPILOT,
    }
}

/// The name of every event that hallpass can register with `host`.
pub fn event_names(host: Host) -> impl Iterator<Item = &'static str> {
    names(host).iter().map(|(name, _)| *name)
}

/// The event that `host` reports as `name`.
pub(crate) fn find(host: Host, name: &str) -> Option<(&'static str, Event)> {
    // Cursor and Copilot also run hooks from Claude Code's settings, under its names.
    let others: &[Names] = match host {
        Host::Cursor => &[CURSOR_NARROW, CLAUDE],
        Host::Copilot => &[CLAUDE],
        _ => &[],
    };
    names(host).iter().chain(others.iter().copied().flatten()).copied().find(|(known, _)| *known == name)
}
