//! The hook's entries in a settings file.

use std::collections::BTreeSet;

use jsonc_parser::cst::{CstArray, CstInputValue, CstNode, CstObjectProp};
use serde_json::Value;

use super::SettingsFile;
use super::document::{Document, object, read_exactly};
use crate::host::{OnFailure, SettingsLayout};
use crate::model::{AbsPath, Event, Host};
use crate::world::FileError;

/// Longer than the hook's own watchdog, so that hallpass answers a stall and the host does not ignore it.
const TIMEOUT_SECONDS: usize = 10;
/// The shortest timeout that leaves the watchdog time to answer.
const LEAST_SECONDS: usize = 3;
/// For hosts that have no setting for a failing hook, but block on this status.
const OR_BLOCK: &str = " || exit 2";
/// The audit log needs these whatever the rules are.
const ALWAYS: [Event; 4] = [Event::BeforeTool, Event::AfterTool, Event::SessionStart, Event::SessionEnd];

/// The command that a host runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HookCommand {
    /// The program.
    pub binary: String,
    /// Its `--home`.
    pub home: Option<AbsPath>,
    /// Its `--config`.
    pub config: Option<AbsPath>,
    /// Its `--state`.
    pub state: Option<AbsPath>,
    /// Whether a failure of the hook blocks the call.
    pub strict: bool,
}

impl HookCommand {
    /// The line for a shell. Hosts that borrow Claude Code's settings do not all read its `args`.
    pub fn line(&self, host: Host) -> String {
        let mut words = vec![self.binary.as_str(), "hook", "--host", host.into()];
        for (option, folder) in [("--home", &self.home), ("--config", &self.config), ("--state", &self.state)] {
            words.extend(folder.iter().flat_map(|folder| [option, folder.as_str()]));
        }
        shell_words::join(words)
    }

    /// `None` for any other hook, and for a line of the user's that does more than run hallpass.
    fn from_entry(entry: &Value, layout: &SettingsLayout) -> Option<Self> {
        let text = entry.get(layout.command_key).or(entry.get("command"))?.as_str()?;
        let words: Vec<String> = match entry.get("args") {
            Some(arguments) => [vec![text.to_owned()], serde_json::from_value(arguments.clone()).ok()?].concat(),
            None => shell_words::split(text.trim_end_matches(OR_BLOCK)).ok()?,
        };
        let [binary, subcommand, options @ ..] = words.as_slice() else { return None };
        let strict = match layout.on_failure {
            OnFailure::Word(key, word) if entry.get(key).is_some_and(|value| value == word) => true,
            OnFailure::Flag(key) if entry.get(key) == Some(&Value::Bool(true)) => true,
            _ => text.ends_with(OR_BLOCK),
        };
        let mut command = Self { binary: binary.clone(), strict, ..Self::default() };
        for pair in options.chunks(2) {
            let [option, value] = pair else { return None };
            match option.as_str() {
                "--host" => {}
                "--home" => command.home = Some(AbsPath::new(value)?),
                "--config" => command.config = Some(AbsPath::new(value)?),
                "--state" => command.state = Some(AbsPath::new(value)?),
                _ => return None,
            }
        }
        let has_every_option = options.len() == 8;
        let is_named = binary.rsplit('/').next() == Some("hallpass");
        (subcommand == "hook" && (is_named || has_every_option)).then_some(command)
    }

    fn entry(&self, host: Host, event: Event) -> CstInputValue {
        let layout = &host.profile().settings;
        let on_failure = (self.strict && event == Event::BeforeTool).then_some(layout.on_failure);
        let line = self.line(host) + if on_failure == Some(OnFailure::ExitStatus) { OR_BLOCK } else { "" };
        let seconds = layout.longest_end.filter(|_| event == Event::SessionEnd).unwrap_or(TIMEOUT_SECONDS);
        let mut fields: Vec<_> = layout.fixed_fields.iter().map(|(key, text)| (*key, (*text).into())).collect();
        fields.extend([
            (layout.command_key, line.into()),
            (layout.timeout_key, (seconds * layout.units_per_second).into()),
        ]);
        match on_failure {
            Some(OnFailure::Word(key, word)) => fields.push((key, word.into())),
            Some(OnFailure::Flag(key)) => fields.push((key, true.into())),
            _ => {}
        }
        object(fields)
    }
}

fn has_groups(host: Host) -> bool {
    host.profile().settings.has_groups
}

fn wanted(host: Host, needed: &BTreeSet<Event>) -> impl Iterator<Item = (&'static str, Event)> {
    host.profile().events.iter().copied().filter(|(_, event)| ALWAYS.contains(event) || needed.contains(event))
}

/// One of hallpass's entries.
struct Entry {
    node: CstNode,
    /// The group that it is alone in.
    own_group: Option<CstNode>,
    /// The index of its group and its index there.
    position: (usize, usize),
    command: HookCommand,
    /// It sees every call, and the host waits for its answer.
    is_whole: bool,
}

impl Entry {
    fn remove(self) {
        self.own_group.unwrap_or(self.node).remove();
    }
}

fn entries(host: Host, array: &CstArray) -> Vec<Entry> {
    let layout = &host.profile().settings;
    let narrows = |value: &Value| {
        let matches_all = value.get("matcher").is_none_or(|matcher| matcher == "" || matcher == "*");
        let least = (LEAST_SECONDS * layout.units_per_second) as f64;
        let is_hasty = value
            .get(layout.timeout_key)
            .or(value.get("timeout"))
            .and_then(Value::as_f64)
            .is_some_and(|timeout| timeout < least);
        !matches_all || is_hasty || value.get("if").is_some() || value.get("async") == Some(&Value::Bool(true))
    };
    let mut found = Vec::new();
    for (outer, group) in array.elements().into_iter().enumerate() {
        let members = if has_groups(host) {
            group.as_object().and_then(|group| Some(group.array_value("hooks")?.elements())).unwrap_or_default()
        } else {
            vec![group.clone()]
        };
        let own_group = (members.len() == 1).then(|| group.clone());
        let group_narrows = narrows(&group.to_serde_value().unwrap_or_default());
        for (inner, node) in members.into_iter().enumerate() {
            let value = node.to_serde_value().unwrap_or_default();
            let Some(command) = HookCommand::from_entry(&value, layout) else { continue };
            let is_whole = !group_narrows && !narrows(&value);
            found.push(Entry { node, own_group: own_group.clone(), position: (outer, inner), command, is_whole });
        }
    }
    found
}

/// Every event of the file, with hallpass's entries under it.
fn entries_by_event(document: &Document) -> Vec<(String, Vec<Entry>)> {
    let properties = document.top.object_value("hooks").map(|hooks| hooks.properties()).unwrap_or_default();
    let arrays = properties.iter().filter_map(|property| Some((property.decoded_name()?, property.array_value()?)));
    arrays.map(|(name, array)| (name, entries(document.file.host, &array))).collect()
}

/// Leaves exactly one entry for each event that is wanted. One that is right already is not touched.
pub(super) fn register(
    document: &Document,
    command: &HookCommand,
    needed: &BTreeSet<Event>,
    bare: &Value,
) -> Result<(), FileError> {
    let host = document.file.host;
    if !has_groups(host) && document.top.get("version").is_none() {
        document.top.insert(0, "version", 1usize.into());
    }
    for (name, event) in wanted(host, needed) {
        let array = document.array("hooks", name)?;
        let strict =
            command.strict && event == Event::BeforeTool && host.profile().settings.on_failure != OnFailure::Blocks;
        let expected = HookCommand { strict, ..command.clone() };
        let mut found = entries(host, &array);
        let kept = found.iter().position(|entry| entry.is_whole).map(|index| found.remove(index));
        found.into_iter().for_each(Entry::remove);
        let entry = command.entry(host, event);
        match kept {
            Some(kept) if kept.command == expected => {}
            Some(kept) => drop(kept.node.as_object().map(|old| old.replace_with(entry))),
            None if has_groups(host) => drop(array.append(object(vec![("hooks", CstInputValue::Array(vec![entry]))]))),
            None => drop(array.append(entry)),
        }
    }
    remove(document, bare, |name| wanted(host, needed).all(|(wanted, _)| wanted != name));
    Ok(())
}

/// Takes hallpass's entries out of the events that `chosen` picks.
pub(super) fn remove(document: &Document, bare: &Value, chosen: impl Fn(&str) -> bool) {
    let mut by_event = entries_by_event(document);
    by_event.retain(|(name, found)| chosen(name) && !found.is_empty());
    let adds_version = !by_event.is_empty() && !has_groups(document.file.host) && bare.get("version").is_none();
    for (name, found) in by_event {
        found.into_iter().for_each(Entry::remove);
        document.prune("hooks", &name, bare);
    }
    // Hooks that the user has added since then need the version.
    if adds_version && document.value().get("hooks") == bare.get("hooks") {
        document.top.get("version").into_iter().for_each(CstObjectProp::remove);
    }
}

/// hallpass as one settings file registers it.
#[derive(Clone, Debug)]
pub struct Registration {
    /// The file.
    pub file: SettingsFile,
    /// What runs before a tool, or failing that at the first event.
    pub command: HookCommand,
    /// The events where that command sees every call, each with the entry's group and index.
    pub events: Vec<(String, (usize, usize))>,
}

impl Registration {
    /// `None` if the file does not exist or does not name hallpass.
    pub fn read(file: &SettingsFile) -> Result<Option<Self>, FileError> {
        let Some(text) = read_exactly(file)? else { return Ok(None) };
        Ok(Self::of(&Document::parse(file, &text)?))
    }

    pub(super) fn of(document: &Document) -> Option<Self> {
        let mut by_event = entries_by_event(document);
        by_event.sort_by_key(|(name, _)| document.file.host.profile().event(name).map_or(Event::SessionEnd, |it| it.1));
        let command = by_event.iter().find_map(|(_, found)| found.first())?.command.clone();
        let is_same = |other: &HookCommand| HookCommand { strict: command.strict, ..other.clone() } == command;
        let position = |found: &[Entry]| Some(found.iter().find(|it| it.is_whole && is_same(&it.command))?.position);
        let events = by_event.into_iter().filter_map(|(name, found)| Some((name, position(&found)?))).collect();
        Some(Self { file: document.file.clone(), command, events })
    }

    /// The host's names for the events that the log or a rule needs, and that are absent or narrowed.
    pub fn missing(&self, needed: &BTreeSet<Event>) -> Vec<&'static str> {
        let names = wanted(self.file.host, needed).map(|(name, _)| name);
        names.filter(|name| self.events.iter().all(|(found, _)| found != name)).collect()
    }
}
