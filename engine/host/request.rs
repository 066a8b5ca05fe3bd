//! From a host's payload to a [`Call`].

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::fields::{Fields, TOOL};
use super::profile::StartFolder;
use super::tools::common_name;
use super::{copilot, cursor};
use crate::model::{AbsPath, Call, Event, Host};

/// Of hosts that are equally sure of a payload, the first has it: the later ones' signs turn up in the others' too.
const BY_SIGNS: [Host; 5] = [Host::Cursor, Host::Gemini, Host::Claude, Host::Codex, Host::Copilot];

/// The payload is not a JSON object. The message quotes none of it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the payload is not a readable JSON object (line {line}, column {column})")]
pub struct PayloadError {
    line: usize,
    column: usize,
}

/// One run of the hook: the call, and how its host wants to be answered.
#[derive(Clone, Debug)]
pub struct HookRequest {
    /// What is to be judged.
    pub call: Call,
    /// The folder that the agent was started in, if the host reports it.
    pub start: Option<AbsPath>,
    /// The host's name for the event.
    pub(super) name: &'static str,
    /// The host whose settings named this hook.
    pub(super) registered: Option<Host>,
}

impl HookRequest {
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
        let profile = host.profile();
        let unnamed =
            || copilot::unnamed_event(&fields).and_then(|event| profile.events.iter().find(|it| it.1 == event));
        let found = given.map_or_else(|| unnamed().copied(), |name| profile.event(&name));
        let Some((name, event)) = found else { return Ok(None) };

        let reported = fields.text(&["cwd"]).filter(|cwd| !cwd.is_empty());
        let start = start(profile.protocol.start, &fields, reported.as_deref().and_then(AbsPath::new), env);
        let is_root = matches!(profile.protocol.start, StartFolder::Roots(_));
        let cwd = reported.or_else(|| Some(start.as_ref().filter(|_| is_root)?.to_string()));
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
            let has_failed = name.ends_with("Failure") || fields.has(&["error"]);
            call.succeeded = if has_failed { Some(false) } else { (profile.protocol.succeeded)(&mut call, &fields) };
        }
        Ok(Some(Self { call, start, name, registered }))
    }

    /// Whether the host has reported this call already, under another event. It is answered again, but logging it or
    /// applying its changes would count it twice.
    pub fn is_second_look(&self) -> bool {
        self.call.host.profile().second_look == Some(self.name)
    }

    /// The folder that the agent was started in. `first_folder` gives the first one that its session reported.
    pub fn start_folder(&self, first_folder: impl FnOnce() -> Option<AbsPath>) -> Option<AbsPath> {
        match self.call.host.profile().protocol.start {
            StartFolder::FirstReported => first_folder(),
            _ => self.start.clone().or_else(|| self.call.cwd.clone()),
        }
    }
}

fn detect(fields: &Fields, event: Option<&str>, registered: Option<Host>) -> Host {
    let signs =
        BY_SIGNS.into_iter().filter_map(|host| Some(((host.profile().protocol.recognises)(fields, event)?, host)));
    let has_event = |host: &Host| event.is_none_or(|name| host.profile().event(name).is_some());
    signs.min_by_key(|(sign, _)| *sign).map(|(_, host)| host).or(registered.filter(has_event)).unwrap_or_default()
}

fn start(from: StartFolder, fields: &Fields, cwd: Option<AbsPath>, env: &BTreeMap<String, String>) -> Option<AbsPath> {
    match from {
        StartFolder::Variable(name) => AbsPath::new(env.get(name)?),
        StartFolder::Reported => cwd,
        StartFolder::Roots(key) => {
            let roots: Vec<String> = fields.get(&[key])?;
            let roots: Vec<AbsPath> = roots.iter().filter_map(|root| AbsPath::new(root)).collect();
            roots.iter().find(|root| cwd.as_ref().is_some_and(|cwd| cwd.within(root))).or(roots.first()).cloned()
        }
        StartFolder::FirstReported => None,
    }
}

fn tool_call(host: Host, event: &str, fields: &Fields, cwd: Option<&str>) -> Call {
    let read =
        |name: &str, input: &RawValue| (host.profile().protocol.read_tool)(common_name(host, name), name, input, cwd);
    match cursor::NARROW_EVENTS.into_iter().find(|(name, ..)| *name == event) {
        Some((_, tool, key)) => {
            let input = serde_json::value::to_raw_value(&BTreeMap::from([(key, fields.raw(&[key]))]));
            read(tool, input.as_deref().unwrap_or(RawValue::NULL))
        }
        None => read(
            &fields.text(&TOOL).unwrap_or_default(),
            fields.raw(&["tool_input", "toolArgs"]).unwrap_or(RawValue::NULL),
        ),
    }
}
