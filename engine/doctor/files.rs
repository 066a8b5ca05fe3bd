//! Checks of hallpass's own files: who can reach them, and whether the log is sound.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use walkdir::WalkDir;

use super::{Check, Topic};
use crate::audit::{Log, verify};
use crate::model::AbsPath;
use crate::world::Folders;

/// Enough for any config folder, and a bound on one that links to a huge tree.
const MAX_ENTRIES: usize = 10_000;

/// A fault if another user can change `path`. A group counts unless it is the user's own, as under umask 002.
pub(super) fn writable_by_others(path: &Path) -> Option<Check> {
    let meta = fs::metadata(path).ok()?;
    let is_own_group = meta.gid() == rustix::process::getegid().as_raw() && !cfg!(target_os = "macos");
    let message = || format!("other users can change {}", path.display());
    let is_loose = meta.mode() & if is_own_group { 0o002 } else { 0o022 } != 0;
    is_loose.then(|| Check::fault(Topic::Permissions, message(), chmod("go-w", path)))
}

fn open_to_others(path: &Path) -> Option<Check> {
    let message = || format!("other users can open {}", path.display());
    let is_loose = fs::metadata(path).ok()?.mode() & 0o077 != 0;
    is_loose.then(|| Check::fault(Topic::Permissions, message(), chmod("-R go-rwx", path)))
}

fn chmod(change: &str, path: &Path) -> String {
    format!("run `chmod {change} {}`", shell_words::quote(&path.to_string_lossy()))
}

/// The first entry in `folder`, down to `depth`, that `check` faults.
fn first_fault(folder: Option<&AbsPath>, depth: usize, check: fn(&Path) -> Option<Check>) -> Option<Check> {
    let entries = WalkDir::new(folder?).max_depth(depth).into_iter().take(MAX_ENTRIES);
    entries.flatten().find_map(|entry| check(entry.path()))
}

pub(super) fn permissions(folders: &Folders) -> Vec<Check> {
    permissions_to(folders, usize::MAX)
}

/// Looks `state_depth` levels into the state folder, which grows with use.
pub(super) fn permissions_to(folders: &Folders, state_depth: usize) -> Vec<Check> {
    let faults = [
        first_fault(folders.organisation.as_ref(), usize::MAX, writable_by_others),
        first_fault(folders.config.as_ref(), usize::MAX, writable_by_others),
        first_fault(folders.binary.as_ref(), 0, writable_by_others),
        first_fault(folders.state.as_ref(), state_depth, open_to_others),
    ];
    faults.into_iter().flatten().collect()
}

pub(super) fn log_writing(state: &AbsPath) -> Vec<Check> {
    let (log, fix) = (Log::new(state), format!("make {state} writable, with room on its disk"));
    let faults = [log.check().err().map(|error| error.to_string()), log.lost_writes().map(|lost| lost.to_string())];
    faults.into_iter().flatten().map(|fault| Check::fault(Topic::Log, fault, &fix)).collect()
}

pub(super) fn log(state: &AbsPath) -> Vec<Check> {
    let (mut checks, folder) = (log_writing(state), Log::new(state).folder());
    if !folder.exists() {
        return super::or_well(checks, Topic::Log, "nothing has been logged yet");
    }
    let totals = verify(&folder).totals;
    checks.extend(totals.problems.iter().find(|problem| problem.class.fails()).map(|first| {
        let message = format!("the log fails verification, first at {}: {}", first.place(), first.message);
        Check::fault(Topic::Log, message, "run `hallpass audit verify`, and move the files that it names elsewhere")
    }));
    super::or_well(checks, Topic::Log, format!("{} records verify", totals.records))
}
