//! Gemini CLI.

use serde_json::{Value, json};

use super::fields::Fields;
use super::profile::{Sign, StartFolder};
use super::reply::Answer;
use super::tools::read_any_tool;
use super::{Honours, HookRequest, HostFiles, OnFailure, Profile, Protocol, Saving, SettingsLayout, claude};
use crate::model::Event::{AfterTool, BeforeTool, PreCompact, Prompt, SessionEnd, SessionStart, Stop};
use crate::model::{Call, Verdict};

const BEFORE_TOOL: &str = "BeforeTool";
const SHELL: &str = "run_shell_command";

pub(super) static PROFILE: Profile = Profile {
    title: "Gemini CLI",
    after_registering: None,
    files: HostFiles {
        folder: ".gemini",
        moved_by: Some(("GEMINI_CLI_HOME", "/.gemini")),
        wiring: ".gemini/settings.json",
        managed: &["/etc/gemini-cli", "/Library/Application Support/GeminiCli"],
        logins: ".gemini/oauth_creds.json",
        skills: ".gemini/skills",
        instructions: "GEMINI.md",
        transcripts: None,
        is_saved_output: |_, _| false,
    },
    settings: SettingsLayout {
        user: "settings.json",
        shared: None,
        project: ".gemini/settings.json",
        managed: None,
        allows_comments: true,
        has_groups: true,
        fixed_fields: &[("name", "hallpass"), ("type", "command")],
        command_key: "command",
        timeout_key: "timeout",
        units_per_second: 1000,
        longest_end: None,
        on_failure: OnFailure::ExitStatus,
    },
    events: &[
        (BEFORE_TOOL, BeforeTool),
        ("AfterTool", AfterTool),
        ("SessionStart", SessionStart),
        ("SessionEnd", SessionEnd),
        ("BeforeAgent", Prompt),
        ("AfterAgent", Stop),
        ("PreCompress", PreCompact),
    ],
    also_answers: &[],
    second_look: None,
    tools: &[
        (SHELL, "Bash"),
        ("write_file", "Write"),
        ("replace", "Edit"),
        ("read_file", "Read"),
        ("read_many_files", "Read"),
        ("grep_search", "Grep"),
        ("search_file_content", "Grep"),
        ("glob", "Glob"),
        ("list_directory", "Glob"),
        ("web_fetch", "WebFetch"),
        ("google_web_search", "WebSearch"),
        ("activate_skill", "Skill"),
        ("invoke_agent", "Agent"),
    ],
    honours: Honours {
        allow: |_| true,
        ask: |_| true,
        advice_at: &[AfterTool, Prompt, SessionStart],
        allow_saves: Saving::Never,
        allow_may_leave_sandbox: false,
    },
    protocol: Protocol {
        recognises,
        // It never moves; a command's own folder is in `dir_path`.
        start: StartFolder::Reported,
        read_tool: read_any_tool,
        succeeded,
        reply,
        silence: "",
        trial,
    },
};

fn recognises(fields: &Fields, event: Option<&str>) -> Option<Sign> {
    let event = event.filter(|name| PROFILE.event(name).is_some())?;
    match claude::PROFILE.event(event) {
        None => Some(Sign::Certain),
        Some(_) => (fields.is_timed() && fields.has(&["transcript_path"])).then_some(Sign::Likely),
    }
}

fn succeeded(call: &mut Call, fields: &Fields) -> Option<bool> {
    let result = fields.result();
    Some(!result.has(&["error"]) && (call.command().is_none() || result.text(&["llmContent"]).is_some_and(ended_well)))
}

/// It adds a line for a bad status, and ends with the process group if the command ran to its end.
fn ended_well(output: String) -> bool {
    let has_line = |start: &str| output.lines().any(|line| line.starts_with(start));
    has_line("Process Group PGID: ") && !has_line("Exit Code: ") && !has_line("Signal: ")
}

fn reply(request: &HookRequest, answer: &Answer) -> Value {
    // Its prompt shows the message and not the reason.
    let message = if answer.verdict == Verdict::Ask { &answer.reason } else { &answer.notice };
    json!({
        "decision": answer.word(),
        "reason": answer.reason,
        "systemMessage": message,
        "hookSpecificOutput": request.specific(json!({"additionalContext": answer.context})),
    })
}

fn trial(command: &str, cwd: &str) -> (Value, &'static str) {
    (
        json!({"hook_event_name": BEFORE_TOOL, "cwd": cwd, "tool_name": SHELL, "tool_input": {"command": command}}),
        "/decision",
    )
}
