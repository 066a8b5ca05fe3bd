//! Finds log files and reads their lines, in bounded memory and on every core.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use rustix::fs::OFlags;
use serde::de::IgnoredAny;
use serde_json::Value;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::append::{BOM, TORN};
use super::record::Record;
use super::{FORMAT_VERSION, unchained};
use crate::world::{FileError, open_regular, sha256};

const CHUNK: u64 = 1 << 20;
const FILES_AT_ONCE: usize = 64;
const LINES_PER_TASK: usize = 128;

/// What one line turned out to be.
pub(super) enum Line<'a> {
    Blank,
    /// Not JSON, and left unfinished by a crash.
    Torn,
    /// Not JSON, although its writer finished it.
    Garbled {
        looks_chained: bool,
    },
    /// An object whose hash is missing or wrong.
    Corrupt,
    /// Not an object, or soundly hashed but not a record.
    Invalid {
        looks_chained: bool,
    },
    /// A record in a format that only a newer version knows, with its hash and the one before it.
    Newer {
        record_hash: String,
        prev_hash: Option<String>,
    },
    Record(Box<Record<'a>>),
}

/// `root` itself if it is a file, or else the regular `*.jsonl` files anywhere below it. Links below are not followed.
pub(super) fn files(root: &Path) -> impl Iterator<Item = Result<PathBuf, FileError>> {
    WalkDir::new(root).into_iter().filter_map(move |entry| match entry {
        Ok(entry) if entry.depth() == 0 => (!root.is_dir()).then(|| Ok(entry.into_path())),
        Ok(entry) => {
            (entry.file_type().is_file() && entry.path().extension()? == "jsonl").then(|| Ok(entry.into_path()))
        }
        // No log yet, or a file that was pruned a moment ago.
        Err(error) if error.io_error().is_some_and(|cause| cause.kind() == io::ErrorKind::NotFound) => None,
        Err(error) => {
            let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
            Some(Err(FileError::new(error.path().unwrap_or(root), cause)))
        }
    })
}

/// Runs `work` on a few of the [`files`] at a time.
pub(super) fn map_files<T: Send>(
    root: &Path,
    work: impl Fn(Result<PathBuf, FileError>) -> T + Sync,
) -> impl Iterator<Item = T> {
    let mut files = files(root);
    std::iter::from_fn(move || {
        let mut batch: Vec<_> = files.by_ref().take(FILES_AT_ONCE).collect();
        batch.sort_by(|left, right| left.as_ref().ok().cmp(&right.as_ref().ok()));
        (!batch.is_empty()).then(|| batch.into_par_iter().map(&work).collect::<Vec<T>>())
    })
    .flatten()
}

/// A file's name in reports and anchors.
pub(super) fn relative(root: &Path, file: &Path) -> String {
    let below = file.strip_prefix(root).ok().filter(|below| !below.as_os_str().is_empty());
    below.map(Path::as_os_str).or(file.file_name()).unwrap_or(file.as_os_str()).to_string_lossy().into_owned()
}

/// Visits the lines from byte `start` on, in order, while `visit` says to go on. Gives the end of the last whole line.
pub(super) fn read(path: &Path, start: u64, mut visit: impl FnMut(&Line) -> bool) -> io::Result<u64> {
    let (mut file, size) = open_regular(path, OFlags::RDONLY)?;
    let mut done = file.seek(SeekFrom::Start(start))?;
    let mut buffer = Vec::with_capacity(size.saturating_sub(start).min(CHUNK) as usize + 4096);
    loop {
        let carried = buffer.len();
        let at_end = file.by_ref().take(CHUNK).read_to_end(&mut buffer)? < CHUNK as usize;
        let (mut lines, mut used) = (Vec::new(), 0);
        for end in memchr::memchr_iter(b'\n', buffer.get(carried..).unwrap_or_default()).map(|at| carried + at + 1) {
            lines.extend(buffer.get(used..end));
            used = end;
        }
        lines.extend(buffer.get(used..).filter(|rest| at_end && !rest.is_empty()));
        let go_on = if lines.len() < 4 * LINES_PER_TASK {
            lines.into_iter().all(|line| visit(&classify(line)))
        } else {
            let lines: Vec<Line> = lines.into_par_iter().with_min_len(LINES_PER_TASK).map(classify).collect();
            lines.iter().all(&mut visit)
        };
        done += used as u64;
        if at_end || !go_on {
            return Ok(done);
        }
        buffer.drain(..used);
    }
}

fn classify(raw: &[u8]) -> Line<'_> {
    let line = raw.strip_prefix(BOM).unwrap_or(raw).trim_ascii();
    if line.is_empty() {
        return Line::Blank;
    }
    let record = str::from_utf8(line).ok().and_then(|text| serde_json::from_str::<Box<Record>>(text).ok());
    let record = match record.filter(|record| record.format_version == FORMAT_VERSION) {
        Some(record) if hashes_as_it_stands(line, &record.record_hash) => return Line::Record(record),
        other => other,
    };
    let looks_chained = || memchr::memmem::find(line, br#""agent_id":"hallpass/"#).is_some();
    let mut value = match serde_json::from_slice(line) {
        Ok(object @ Value::Object(_)) => object,
        Ok(_) => return Line::Invalid { looks_chained: false },
        Err(_) if line.ends_with(TORN.trim_ascii()) || !raw.ends_with(b"\n") => return Line::Torn,
        // JSON with no canonical form, such as half a surrogate pair.
        Err(_) if line.starts_with(b"{") && serde_json::from_slice::<IgnoredAny>(line).is_ok() => return Line::Corrupt,
        Err(_) => return Line::Garbled { looks_chained: looks_chained() },
    };
    let Some(record_hash) = take_sound_hash(&mut value) else { return Line::Corrupt };
    match (record, value.get("format_version")) {
        (Some(record), _) => Line::Record(record),
        (None, None) => unchained::read(&value, record_hash)
            .map_or(Line::Invalid { looks_chained: false }, |record| Line::Record(Box::new(record))),
        (None, Some(version)) if version.as_u64() > Some(FORMAT_VERSION.into()) => {
            Line::Newer { record_hash, prev_hash: value.get("prev_hash").and_then(Value::as_str).map(str::to_owned) }
        }
        (None, Some(_)) => Line::Invalid { looks_chained: true },
    }
}

/// Whether the line without its hash has that hash, which saves rebuilding a line that is canonical already.
fn hashes_as_it_stands(line: &[u8], hash: &str) -> bool {
    const KEY: &[u8] = br#","record_hash":""#;
    let mut digits = [0; 64];
    let mut check = || {
        // A borrowed string lies within the line, so its address gives its place.
        let at = hash.as_ptr().addr().checked_sub(line.as_ptr().addr())?;
        let (before, after) = (line.get(..at)?.strip_suffix(KEY)?, line.get(at + hash.len() + 1..)?);
        hex::encode_to_slice(Sha256::new().chain_update(before).chain_update(after).finalize(), &mut digits).ok()
    };
    check().is_some() && digits == hash.as_bytes()
}

/// Removes `record_hash`, and gives it if it is the hash of what is left.
fn take_sound_hash(record: &mut Value) -> Option<String> {
    let Value::String(stated) = record.as_object_mut()?.remove("record_hash")? else { return None };
    record.sort_all_objects();
    (has_canonical_form(record) && sha256(serde_json::to_vec(record).ok()?) == stated).then_some(stated)
}

fn has_canonical_form(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.as_i64().is_some_and(|whole| whole.unsigned_abs() < 1 << 53),
        Value::Array(items) => items.iter().all(has_canonical_form),
        Value::Object(fields) => fields.iter().all(|(key, value)| key.is_ascii() && has_canonical_form(value)),
        _ => true,
    }
}
