//! Removes old sessions, leaving a record of each.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rustix::fs::OFlags;
use serde::Serialize;
use walkdir::WalkDir;

use super::append::Locked;
use super::log::file_name;
use super::record::{Detail, Record};
use super::{Head, Log, Subject, Verifier, scan};
use crate::world::FileError;

pub(super) const PRUNED: &str = "_pruned.jsonl";
pub(super) const DAY: Duration = Duration::from_secs(86_400);

/// What to prune.
#[derive(Clone, Debug)]
pub struct Prune {
    /// Sessions whose last record is older than this go. It counts as at least 1.
    pub days: u32,
    /// The ids of sessions that stay.
    pub keep: Vec<String>,
    /// Only say what would go.
    pub dry_run: bool,
}

/// What was pruned, or would be.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Pruned {
    /// The last record of each removed file.
    pub removed: Vec<Head>,
    /// The removed folders of per-session state.
    pub cleared: Vec<String>,
    /// Files that stay because they fail verification.
    pub unverified: Vec<String>,
    /// What could not be removed, and why.
    pub errors: Vec<String>,
}

impl Prune {
    /// Prunes a state folder: its log, and the per-session state that outlived its log.
    pub fn log(&self, log: &Log) -> Result<Pruned, FileError> {
        let mut pruned = self.files(&log.folder())?;
        let removed: BTreeSet<&str> = pruned.removed.iter().map(|head| head.file.as_str()).collect();
        for (key, folder) in children(&log.state.join("sessions"), fs::FileType::is_dir)? {
            let name = format!("s-{key}.jsonl");
            let idle = || {
                let mut changes =
                    WalkDir::new(&folder).into_iter().map(|entry| entry.ok()?.metadata().ok()?.modified().ok());
                !log.folder().join(&name).exists()
                    && changes.all(|changed| changed.is_some_and(|time| self.is_old(time)))
            };
            if self.may_remove(&name) && (removed.contains(name.as_str()) || idle()) {
                match if self.dry_run { Ok(()) } else { fs::remove_dir_all(&folder) } {
                    Ok(()) => pruned.cleared.push(format!("sessions/{key}")),
                    Err(error) => pruned.errors.push(FileError::new(folder, error).to_string()),
                }
            }
        }
        Ok(pruned)
    }

    /// Prunes one file, or the files directly in a folder.
    pub fn files(&self, path: &Path) -> Result<Pruned, FileError> {
        let files = match fs::symlink_metadata(path) {
            Ok(meta) if meta.is_file() => vec![(scan::relative(path, path), path.to_owned())],
            _ => children(path, fs::FileType::is_file)?,
        };
        let mut pruned = Pruned::default();
        for (name, file) in files.into_iter().filter(|(name, _)| self.may_remove(name)) {
            if let Err(error) = self.file(&file, name, &mut pruned) {
                pruned.errors.push(FileError::new(file, error).to_string());
            }
        }
        Ok(pruned)
    }

    fn file(&self, file: &Path, name: String, pruned: &mut Pruned) -> io::Result<()> {
        // Verifying takes too long to hold the lock for, so the size shows whether a hook wrote meanwhile.
        let size = fs::symlink_metadata(file)?.len();
        let (findings, _) = Verifier::default().file(Ok(file), &name, None);
        if findings.failures() > 0 {
            pruned.unverified.push(name);
            return Ok(());
        }
        let is_old = |head: &Head| humantime::parse_rfc3339(&head.timestamp).is_ok_and(|time| self.is_old(time));
        let Some(head) = findings.head.filter(is_old) else { return Ok(()) };
        if !self.dry_run {
            let locked = Locked::open(file, OFlags::empty())?;
            if locked.size() != size {
                return Ok(());
            }
            let action_detail = Detail { pruned: Some(Box::new(head.clone())), ..Detail::default() };
            let agent_id = "hallpass/prune".into();
            let record = Record { action_detail, action_type: Subject::Prune, agent_id, ..Record::default() };
            Locked::open(&file.with_file_name(PRUNED), OFlags::CREATE)
                .and_then(|ledger| ledger.append(record))
                .map_err(|error| io::Error::other(format!("kept, since {PRUNED} cannot be written: {error}")))?;
            fs::remove_file(file)?;
        }
        pruned.removed.push(head);
        Ok(())
    }

    fn is_old(&self, time: SystemTime) -> bool {
        time.elapsed().is_ok_and(|age| age > DAY * self.days.max(1))
    }

    fn may_remove(&self, name: &str) -> bool {
        let key = name.strip_prefix("s-").and_then(|rest| rest.strip_suffix(".jsonl")).unwrap_or_default();
        key.len() == 32
            && key.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
            && self.keep.iter().all(|session| file_name(session) != name)
    }
}

/// The names and paths of a folder's entries of one kind, in order. Links are of no kind.
fn children(folder: &Path, kind: fn(&fs::FileType) -> bool) -> Result<Vec<(String, PathBuf)>, FileError> {
    let list = || {
        // A trailing slash would have the link followed.
        if folder.components().as_path().is_symlink() {
            return Err(io::Error::other("it is a link, and prune follows none"));
        }
        let mut found = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if kind(&entry.file_type()?) {
                found.push((entry.file_name().to_string_lossy().into_owned(), entry.path()));
            }
        }
        found.sort();
        Ok(found)
    };
    list().or_else(|error| match error.kind() {
        ErrorKind::NotFound => Ok(Vec::new()),
        _ => Err(FileError::new(folder, error)),
    })
}
