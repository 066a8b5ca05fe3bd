//! From a host's payload to a [`Call`].

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::events::{self, PERMISSION_REQUEST, SHELL_EXECUTION};
use super::fields::Fields;
use super::tools;
use crate::model::{AbsPath, Call, Event, Host};

const TOOL: [&str; 2] = ["tool_name", "toolName"];
const RESULT: [&str; 4] = ["tool_response", "toolResult", "tool_result", "tool_output"];

/// The payload is not a JSON object. The message quotes none of it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the payload is not a readable JSON object (line {line}, column {column})")]
pub struct PayloadError {
    line: usize,
    column: usize,
}

/// One run of the hook: the call, and how its host wants to be answered.
#[derive(Clone, Debug)]
pub struct Request {
    /// What is to be judged.
    pub call: Call,
    /// The folder that the agent was started in, if the host reports it.
    pub start: Option<AbsPath>,
    /// The host's name for the event.
    pub(super) name: &'static str,
    /// The host whose settings named this hook.
    pub(super) registered: Option<Host>,
}

impl Request {
    /// Reads a payload from any host. `registered` settles which one only where the payload does not show it.
    /// `None` for an event that hallpass ignores.
    pub fn read(
        payload: &[u8],
        registered: Option<Host>,
        env: &BTreeMap<String, String>,
    ) -> Result<Option<Self>, PayloadError> {
        let fields: Fields = serde_json::from_slice(payload.strip_prefix("\u{feff}".as_bytes()).unwrap_or(payload))
            .map_err(|error| PayloadError { line: error.line(), column: error.column() })?;
        let given = fields.text(&["hook_event_name"]);
        let host = detect(&fields, given.as_deref(), registered);
        let found = given.map_or_else(|| unnamed_event(host, &fields), |name| events::find(host, &name));
        let Some((name, event)) = found else { return Ok(None) };

        let reported = fields.text(&["cwd"]).filter(|cwd| !cwd.is_empty());
        let start = start(host, &fields, reported.as_deref().and_then(AbsPath::new), env);
        let cwd = reported.or_else(|| Some(start.as_ref().filter(|_| host == Host::Cursor)?.to_string()));
        let mut call = match event {
            Event::BeforeTool | Event::AfterTool => tool_call(host, name, &fields, cwd.as_deref()),
            _ => Call {
                cwd: cwd.as_deref().and_then(AbsPath::new),
                text: fields.text(&["prompt", "source", "reason", "trigger"]).unwrap_or_default(),
                repeated: fields.is_true(&["stop_hook_active"]) || fields.get::<u64>(&["loop_count"]) > Some(0),
                ..Call::default()
            },
        };
        (call.host, call.event) = (host, event);
        call.session = fields.text(&["conversation_id", "session_id", "sessionId"]).unwrap_or_default();
        call.id = fields.text(&["tool_use_id"]);
        call.mode = fields.text(&["permission_mode"]).unwrap_or_default();
        if event == Event::AfterTool {
            read_outcome(&mut call, name, &fields);
        }
        Ok(Some(Self { call, start, name, registered }))
    }

    /// Whether the host has reported this call already, under another event. It is answered again, but logging it or
    /// applying its changes would count it twice.
    pub fn is_second_look(&self) -> bool {
        [PERMISSION_REQUEST, SHELL_EXECUTION].contains(&self.name)
    }
}

fn detect(fields: &Fields, name: Option<&str>, registered: Option<Host>) -> Host {
    let named_by = |host| name.is_some_and(|name| events::find(host, name).is_some());
    let transcript = fields.text(&["transcript_path"]).unwrap_or_default();
    if fields.has(&["cursor_version"]) || fields.has(&["conversation_id"]) && fields.has(&["workspace_roots"]) {
        Host::Cursor
    } else if named_by(Host::Gemini) && !named_by(Host::Claude) {
        Host::Gemini
    } else if fields.has(&["prompt_id"]) || transcript.contains("/.claude/projects/") {
        // Ahead of the weaker signs, so that a field which Claude Code gains later cannot change its replies.
        Host::Claude
    } else if fields.has(&["turn_id"]) || transcript.contains("/rollout-") {
        Host::Codex
    } else if name.is_none() && fields.has(&["sessionId", "toolName", "timestamp"]) {
        Host::Copilot
    } else if fields.has(&["timestamp"]) && !fields.has(&["permission_mode"]) {
        if named_by(Host::Gemini) && fields.has(&["transcript_path"]) { Host::Gemini } else { Host::Copilot }
    } else {
        registered.filter(|host| name.is_none() || named_by(*host)).unwrap_or_default()
    }
}

/// Copilot's own payloads do not name their event.
fn unnamed_event(host: Host, fields: &Fields) -> Option<(&'static str, Event)> {
    let signs: [(&[&str], Event); 6] = [
        (&TOOL, if fields.has(&RESULT) || fields.has(&["error"]) { Event::AfterTool } else { Event::BeforeTool }),
        (&["stopReason"], Event::Stop),
        (&["trigger"], Event::PreCompact),
        (&["source"], Event::SessionStart),
        (&["reason"], Event::SessionEnd),
        (&["prompt"], Event::Prompt),
    ];
    let (_, event) = signs.into_iter().find(|(names, _)| fields.has(names))?;
    events::names(host).iter().copied().find(|(_, known)| *known == event)
}

/// A variable is believed only from the host that sets it: one agent can be started from another's shell.
fn start(host: Host, fields: &Fields, cwd: Option<AbsPath>, env: &BTreeMap<String, String>) -> Option<AbsPath> {
    match host {
        Host::Claude => AbsPath::new(env.get("CLAUDE_PROJECT_DIR")?),
        // It never moves; a command's own folder is in `dir_path`.
        Host::Gemini => cwd,
        Host::Cursor => {
            let roots: Vec<String> = fields.get(&["workspace_roots"])?;
            let roots: Vec<AbsPath> = roots.iter().filter_map(|root| AbsPath::new(root)).collect();
            roots.iter().find(|root| cwd.as_ref().is_some_and(|cwd| cwd.within(root))).or(roots.first()).cloned()
        }
        Host::Codex | Host::Copilot => None,
    }
}

fn tool_call(host: Host, event: &str, fields: &Fields, cwd: Option<&str>) -> Call {
    // Cursor's narrow events have the tool's one argument at the top level.
    let lifted = |tool, key| {
        let input = serde_json::value::to_raw_value(&BTreeMap::from([(key, fields.raw(&[key]))]));
        tools::read(host, tool, input.as_deref().unwrap_or(RawValue::NULL), cwd)
    };
    match event {
        SHELL_EXECUTION => lifted("Bash", "command"),
        "beforeReadFile" => lifted("Read", "file_path"),
        _ => {
            let input = fields.raw(&["tool_input", "toolArgs"]).unwrap_or(RawValue::NULL);
            tools::read(host, &fields.text(&TOOL).unwrap_or_default(), input, cwd)
        }
    }
}

fn read_outcome(call: &mut Call, event: &str, fields: &Fields) {
    let result = || fields.raw(&RESULT).and_then(Fields::of).unwrap_or_default();
    let is_shell = call.command().is_some();
    call.succeeded = match call.host {
        _ if event.ends_with("Failure") || fields.has(&["error"]) => Some(false),
        Host::Claude if is_shell => {
            let result = result();
            // A command that outlasts its timeout is moved to the background, and reported as if it had ended.
            call.background |= result.has(&["backgroundTaskId"]);
            Some(!result.is_true(&["interrupted"]) && !result.has(&["exitMeaning"]))
        }
        Host::Gemini => {
            let result = result();
            Some(!result.has(&["error"]) && (!is_shell || result.text(&["llmContent"]).is_some_and(ended_well)))
        }
        // The others report a command that failed like one that succeeded.
        _ if is_shell => None,
        Host::Codex => {
            let status = fields.raw(&RESULT).and_then(|text| text.get().strip_prefix("\"Exit code: "));
            status.filter(|_| call.tool == "Edit").map(|status| status.starts_with('0'))
        }
        Host::Copilot => result().text(&["resultType", "result_type"]).map(|kind| kind == "success"),
        Host::Claude | Host::Cursor => Some(true),
    };
}

/// Gemini adds a line for a bad status, and ends with the process group if the command ran to its end.
fn ended_well(output: String) -> bool {
    let has_line = |start: &str| output.lines().any(|line| line.starts_with(start));
    has_line("Process Group PGID: ") && !has_line("Exit Code: ") && !has_line("Signal: ")
}
