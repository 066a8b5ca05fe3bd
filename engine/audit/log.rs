//! The state folder's log: where its files are, writing to it, and whether that works.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rustix::fs::{Access, OFlags};

use super::Key;
use super::append::{Locked, timestamp};
use super::describe::{describe, name, needs_key};
use crate::model::{AbsPath, Call, Decision};
use crate::policy::session_key;
use crate::world::{FileError, make_private_folder, open_regular, read_regular};

pub(super) const NO_SESSION: &str = "_no-session.jsonl";
const LONGEST_TRACE: u64 = 1 << 20;

/// The audit log in a state folder.
#[derive(Clone, Debug)]
pub struct Log {
    pub(super) state: PathBuf,
}

/// Records that could not be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{count} or more audit records could not be written (last: {last}); delete {} once that is put right", trace.display())]
pub struct LostWrites {
    /// How many left a trace.
    pub count: usize,
    /// The time and cause of the last.
    pub last: String,
    /// The file that lists them.
    pub trace: PathBuf,
}

impl Log {
    /// Touches nothing.
    pub fn new(state: &AbsPath) -> Self {
        Self { state: state.as_str().into() }
    }

    /// The folder that holds the records.
    pub fn folder(&self) -> PathBuf {
        self.state.join("audit")
    }

    /// The file for a session's records.
    pub fn file(&self, session: &str) -> PathBuf {
        self.folder().join(file_name(session))
    }

    /// The key, or `None` before the first call is logged.
    pub fn key(&self) -> Result<Option<Key>, FileError> {
        let file = self.state.join("key");
        match Key::read(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            other => other.map(Some).map_err(|error| FileError::new(file, error)),
        }
    }

    /// Appends the record of one event. A failure also leaves a trace for [`Self::lost_writes`].
    pub fn record(
        &self,
        call: &Call,
        decision: &Decision,
        project: Option<&AbsPath>,
        policy_hash: &str,
    ) -> Result<(), FileError> {
        let file = self.file(&call.session);
        let write = || {
            prepare(file.parent().unwrap_or(&self.state))?;
            // A record without its digest is better than none, and `check` reports the key.
            let key = needs_key(call).then(|| Key::read_or_create(&self.state.join("key")).ok()).flatten();
            let mut record = describe(call, decision, key.as_ref());
            record.project = project.and_then(|project| name(project.as_str()));
            record.policy_hash = name(policy_hash);
            Locked::open(&file, OFlags::CREATE)?.append(record)
        };
        write().map_err(|error| FileError::new(&file, error)).inspect_err(|error| drop(self.trace(error)))
    }

    #[cold]
    fn trace(&self, error: &FileError) -> io::Result<()> {
        let flags = OFlags::WRONLY | OFlags::APPEND | OFlags::CREATE | OFlags::NOFOLLOW;
        let (mut file, size) = open_regular(&self.state.join("lost-writes"), flags)?;
        let line = format!("{} {error}\n", timestamp(SystemTime::now()));
        if size < LONGEST_TRACE { file.write_all(line.as_bytes()) } else { Ok(()) }
    }

    /// The trace of failed writes, if there is one.
    pub fn lost_writes(&self) -> Option<LostWrites> {
        let trace = self.state.join("lost-writes");
        let bytes = read_regular(&trace, 2 * LONGEST_TRACE).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        // On a full disk the file can be made but not filled.
        let last = text.lines().last().unwrap_or("the disk may have been full").to_owned();
        Some(LostWrites { count: text.lines().count().max(1), last, trace })
    }

    /// Whether a record could be written now, with its digest. It changes nothing.
    pub fn check(&self) -> Result<(), FileError> {
        let folder = self.folder();
        if let Ok(meta) = fs::symlink_metadata(&folder) {
            is_private(&meta).map_err(|error| FileError::new(&folder, error))?;
        }
        let nearest = folder.ancestors().find(|folder| folder.exists()).unwrap_or(&folder);
        rustix::fs::access(nearest.join("."), Access::WRITE_OK | Access::EXEC_OK)
            .map_err(|error| FileError::new(nearest, format!("cannot be written to: {error}")))?;
        self.key().map(drop)
    }
}

pub(super) fn file_name(session: &str) -> String {
    if session.is_empty() { NO_SESSION.to_owned() } else { ["s-", &session_key(session), ".jsonl"].concat() }
}

fn prepare(folder: &Path) -> io::Result<()> {
    match fs::symlink_metadata(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => make_private_folder(folder),
        found => is_private(&found?),
    }
}

fn is_private(folder: &fs::Metadata) -> io::Result<()> {
    let fault = if !folder.is_dir() {
        "the log's folder is a link or a file"
    } else if folder.uid() != rustix::process::geteuid().as_raw() {
        "the log's folder belongs to another user"
    } else if folder.mode() & 0o022 != 0 {
        "others can write to the log's folder; run chmod go-w on it"
    } else {
        return Ok(());
    };
    Err(io::Error::other(fault))
}
