//! Reads past tool calls from Claude Code's and Codex's transcripts.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use walkdir::WalkDir;

use crate::model::{AbsPath, Call, Host};

const MAX_LINE: u64 = 32 << 20;
/// A call whose result has not come after this many others is given up on.
const MAX_WAITING: usize = 64;

/// What became of a past call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It ran.
    Ran,
    /// The user, a rule or a hook refused it.
    Refused,
    /// The transcript does not say.
    Unknown,
}

/// One past tool call.
#[derive(Clone, Debug)]
pub struct Past {
    /// The call. Its input is dropped once the action is read from it.
    pub call: Call,
    /// The folder that its session started in.
    pub start: Option<AbsPath>,
    /// What became of it.
    pub fate: Fate,
}

#[derive(Deserialize)]
struct Line<'a> {
    #[serde(rename = "type", borrow)]
    kind: Cow<'a, str>,
    #[serde(borrow)]
    cwd: Option<Cow<'a, str>>,
    #[serde(rename = "sessionId", borrow)]
    session: Option<Cow<'a, str>>,
    #[serde(rename = "toolDenialKind", borrow)]
    denial: Option<&'a RawValue>,
    #[serde(borrow)]
    message: Option<&'a RawValue>,
    #[serde(borrow)]
    payload: Option<Item<'a>>,
}

#[derive(Deserialize)]
struct Message<'a> {
    #[serde(borrow)]
    content: Vec<Item<'a>>,
}

/// A block of a Claude Code message, or the payload of a Codex line.
#[derive(Deserialize)]
struct Item<'a> {
    #[serde(rename = "type", default, borrow)]
    kind: Cow<'a, str>,
    id: Option<String>,
    #[serde(alias = "tool_use_id")]
    call_id: Option<String>,
    name: Option<String>,
    cwd: Option<String>,
    #[serde(alias = "arguments", alias = "action", borrow)]
    input: Option<&'a RawValue>,
    #[serde(alias = "output", borrow)]
    content: Option<&'a RawValue>,
}

/// The transcript at `path`, or every one below it.
pub fn files(path: &Path) -> Vec<PathBuf> {
    let is_transcript = |entry: &walkdir::DirEntry| {
        let named = entry.path().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("jsonl"));
        entry.path().is_file() && (named || entry.depth() == 0)
    };
    WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(is_transcript)
        .map(walkdir::DirEntry::into_path)
        .collect()
}

/// Hands each tool call of one transcript to `visit`, and gives the number of lines that could not be read.
pub fn read(path: &Path, visit: &mut impl FnMut(Past)) -> io::Result<usize> {
    let mut input = BufReader::with_capacity(1 << 18, File::open(path)?);
    let (mut reader, mut bytes, mut skipped) = (Reader::default(), Vec::new(), 0);
    while input.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes)? > 0 {
        if bytes.len() as u64 == MAX_LINE {
            input.skip_until(b'\n')?;
        }
        let text = std::str::from_utf8(&bytes).unwrap_or("?").trim_start_matches('\u{feff}').trim();
        match serde_json::from_str(text) {
            Ok(line) => reader.line(line),
            Err(_) => skipped += usize::from(!text.is_empty()),
        }
        while let Some(past) = reader.take_settled() {
            visit(past);
        }
        bytes.clear();
    }
    reader.waiting.into_iter().for_each(visit);
    Ok(skipped)
}

#[derive(Default)]
struct Reader {
    start: Option<AbsPath>,
    cwd: Option<AbsPath>,
    session: String,
    waiting: VecDeque<Past>,
}

impl Reader {
    fn take_settled(&mut self) -> Option<Past> {
        let is_full = self.waiting.len() > MAX_WAITING;
        self.waiting.pop_front_if(|past| is_full || past.fate != Fate::Unknown)
    }

    fn line(&mut self, line: Line<'_>) {
        let cwd = line.cwd.as_deref().or(line.payload.as_ref().and_then(|payload| payload.cwd.as_deref()));
        if let Some(cwd) = cwd.filter(|_| line.kind != "event_msg").and_then(AbsPath::new) {
            self.start.get_or_insert_with(|| cwd.clone());
            self.cwd = Some(cwd);
        }
        let codex_session =
            line.payload.as_ref().filter(|_| line.kind == "session_meta").and_then(|meta| meta.id.as_deref());
        if let Some(session) = line.session.as_deref().or(codex_session).filter(|session| *session != self.session) {
            self.session = session.to_owned();
        }
        // A message's content may also be plain text.
        let message = line.message.and_then(|message| serde_json::from_str::<Message<'_>>(message.get()).ok());
        for item in message.into_iter().flat_map(|message| message.content).chain(line.payload) {
            match (&*item.kind, item.input) {
                ("tool_use", Some(input)) => {
                    self.called(Call { id: item.id, ..Call::tool(&item.name.unwrap_or_default(), input) })
                }
                ("function_call" | "local_shell_call", Some(input)) => {
                    let call = codex_shell(item.name.as_deref().unwrap_or("shell"), input, self.cwd.as_ref());
                    call.into_iter().for_each(|call| self.called(Call { id: item.call_id.clone(), ..call }));
                }
                ("tool_result" | "function_call_output", _) => self.ended(&item, line.denial.is_some()),
                _ => {}
            }
        }
    }

    fn called(&mut self, call: Call) {
        let cwd = call.cwd.clone().or_else(|| self.cwd.clone());
        let input = call.input.clone().filter(|input| input.get().len() < 1 << 16);
        let call = Call { cwd, input, session: self.session.clone(), ..call };
        self.waiting.push_back(Past { call, start: self.start.clone(), fate: Fate::Unknown });
    }

    fn ended(&mut self, result: &Item<'_>, denied: bool) {
        let text = result.content.map_or("", RawValue::get);
        let head = &text[..text.floor_char_boundary(200)];
        let refused = denied
            || ["want to proceed", "rejected by user", "Rejected(", "Permission to use"]
                .iter()
                .any(|words| head.contains(words));
        if let Some(past) =
            self.waiting.iter_mut().find(|past| past.call.id == result.call_id && past.fate == Fate::Unknown)
        {
            past.fate = if refused { Fate::Refused } else { Fate::Ran };
        }
    }
}

/// Codex's shell tools take their arguments as JSON, or as JSON inside a string.
fn codex_shell(name: &str, input: &RawValue, cwd: Option<&AbsPath>) -> Option<Call> {
    ["shell", "shell_command", "exec_command", "container.exec"].contains(&name).then_some(())?;
    let input = match serde_json::from_str(input.get()).ok()? {
        Value::String(text) => serde_json::from_str(&text).ok()?,
        fields => fields,
    };
    let command = match input.get("command").or(input.get("cmd"))? {
        Value::Array(words) => match words.iter().filter_map(Value::as_str).collect::<Vec<_>>().as_slice() {
            [shell, "-c" | "-lc", text] if shell.ends_with("sh") => (*text).to_owned(),
            words => shell_words::join(words),
        },
        text => text.as_str()?.to_owned(),
    };
    let folder = input.get("workdir").or(input.get("working_directory")).and_then(Value::as_str);
    let cwd = folder.and_then(|folder| AbsPath::new(folder).or_else(|| Some(cwd?.join(folder))));
    Some(Call { host: Host::Codex, ..Call::shell(&command, cwd.as_ref()) })
}
