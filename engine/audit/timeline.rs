//! The log as a person reads it: one entry for each call, with its verdict and its end.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::record::{Record, Text};
use super::scan::{self, Line};
use super::{Filter, Outcome, Subject};
use crate::model::Verdict;
use crate::world::FileError;

/// A call or a session event.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    /// When it was first recorded.
    pub timestamp: String,
    /// The host's session id.
    pub session_id: Option<String>,
    /// The host's id for the call.
    pub tool_use_id: Option<String>,
    /// The writer, such as `hallpass/claude`.
    pub agent_id: String,
    /// The project's folder.
    pub project: Option<String>,
    /// What it is about.
    pub action_type: Subject,
    /// The tool.
    pub tool: Option<String>,
    /// The host asks again about an earlier entry's call, in place of a prompt.
    pub approval: bool,
    /// `None` if nothing was judged.
    pub verdict: Option<Verdict>,
    /// The rule or finding behind the verdict.
    pub decided_by: Option<String>,
    /// Where the blueprints that allowed it were written.
    pub sources: Vec<String>,
    /// Each lifted objection, as `FINDING waived by RULE`.
    pub waivers: Vec<String>,
    /// How a tool call ended.
    pub outcome: Option<Outcome>,
    /// Why a session started or ended.
    pub reason: Option<String>,
    /// The digest of the command, or of the first path.
    pub digest: Option<String>,
}

impl Entry {
    fn new(record: &Record) -> Self {
        let owned = |text: &Option<Text>| text.as_deref().map(str::to_owned);
        let detail = &record.action_detail;
        let waivers = detail.verdicts.iter().flat_map(|said| &said.waivers);
        Self {
            timestamp: record.timestamp.to_string(),
            session_id: owned(&record.session_id),
            tool_use_id: owned(&record.tool_use_id),
            agent_id: record.agent_id.to_string(),
            project: owned(&record.project),
            action_type: record.action_type,
            tool: owned(&detail.tool),
            approval: record.is_approval(),
            verdict: detail.decision,
            decided_by: owned(&detail.finding).or(owned(&detail.rule)),
            sources: detail.sources.iter().map(|source| source.to_string()).collect(),
            waivers: waivers.map(|waiver| format!("{} waived by {}", &*waiver.finding, &*waiver.by)).collect(),
            outcome: (record.action_type.is_tool() && !record.is_approval()).then_some(record.outcome),
            reason: owned(&detail.reason),
            digest: detail.digest.as_ref().or(detail.path_digests.first()).map(|digest| digest.to_string()),
        }
    }

    /// What a call's before and after records share. Without an id, the latest like call is the one that ended.
    fn call(&self) -> [Option<String>; 3] {
        match &self.tool_use_id {
            Some(id) => [self.session_id.clone(), Some(id.clone()), None],
            None => [self.session_id.clone(), self.digest.clone(), self.tool.clone()],
        }
    }
}

/// Reads entries, and on each later turn only what is new.
#[derive(Debug)]
pub struct Timeline {
    root: PathBuf,
    filter: Filter,
    files: HashMap<PathBuf, Cursor>,
    /// How many lines were left out for not being sound records.
    pub skipped: u64,
}

#[derive(Debug, Default)]
struct Cursor {
    size: u64,
    /// The end of the last whole line.
    offset: u64,
    /// Calls with no end yet: `None` for one that the filter turned down.
    open: HashMap<[Option<String>; 3], Option<Entry>>,
}

impl Timeline {
    /// The entries in a file, a folder or a tree of folders.
    pub fn new(root: &Path, filter: Filter) -> Self {
        Self { root: root.to_owned(), filter, files: HashMap::new(), skipped: 0 }
    }

    /// The id of the session with the latest record.
    pub fn last_session(root: &Path) -> Result<Option<String>, FileError> {
        let lasts = scan::map_files(root, |file| {
            let (file, mut last) = (file?, None);
            let read = scan::read(&file, 0, |line| {
                if let Line::Record(record) = line
                    && let Some(session) = &record.session_id
                {
                    last = Some((record.timestamp.to_string(), session.to_string()));
                }
                true
            });
            read.map(|_| last).map_err(|error| FileError::new(file, error))
        });
        Ok(lasts.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().max().map(|(_, session)| session))
    }

    /// The new entries, oldest first. A call from an earlier turn comes again once it has ended.
    pub fn advance(&mut self) -> Result<Vec<Entry>, FileError> {
        let mut entries = Vec::new();
        for file in scan::files(&self.root) {
            let file = file?;
            let cursor = self.files.entry(file.clone()).or_default();
            match fs::metadata(&file).map_or(cursor.size, |meta| meta.len()) {
                size if size == cursor.size => continue,
                size if size < cursor.size => *cursor = Cursor { size, ..Cursor::default() },
                size => cursor.size = size,
            }
            let mut places = HashMap::new();
            let offset = scan::read(&file, cursor.offset, |line| {
                match line {
                    Line::Record(record) => cursor.add(record, self.filter.admits(record), &mut entries, &mut places),
                    Line::Blank | Line::Torn => {}
                    _ => self.skipped += 1,
                }
                true
            });
            cursor.offset = offset.map_err(|error| FileError::new(file, error))?;
        }
        entries.sort_by(|left, right| left.timestamp.cmp(&right.timestamp));
        Ok(entries)
    }
}

impl Cursor {
    /// `places` says where this turn's open calls are among `entries`.
    fn add(
        &mut self,
        record: &Record,
        wanted: bool,
        entries: &mut Vec<Entry>,
        places: &mut HashMap<[Option<String>; 3], usize>,
    ) {
        let entry = Entry::new(record);
        let call = entry.call();
        match entry.outcome {
            None => {}
            Some(Outcome::Pending) => {
                if wanted {
                    places.insert(call.clone(), entries.len());
                }
                self.open.insert(call, wanted.then(|| entry.clone()));
            }
            outcome => match (self.open.remove(&call), places.remove(&call).and_then(|at| entries.get_mut(at))) {
                (None, _) => {}
                (Some(None), _) => return,
                (Some(Some(_)), Some(listed)) => return listed.outcome = outcome,
                (Some(Some(earlier)), None) => return entries.push(Entry { outcome, ..earlier }),
            },
        }
        entries.extend(wanted.then_some(entry));
    }
}
