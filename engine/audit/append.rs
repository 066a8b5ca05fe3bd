//! Adds one record to the end of a chain.

use std::fs::{File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::Path;
use std::time::{Duration, SystemTime};

use rustix::fs::OFlags;
use serde::Deserialize;

use super::FORMAT_VERSION;
use super::record::Record;
use crate::world::{open_regular, sha256};

/// Ends a line that a crash left unfinished. Without it, a damaged record could not be told from a torn one.
pub(super) const TORN: &[u8] = b" #torn";
pub(super) const BOM: &[u8] = "\u{feff}".as_bytes();

const LOCK_PATIENCE: Duration = Duration::from_millis(200);
const LONGEST_TAIL: u64 = 16 << 20;

/// A file that no other writer can touch until this is dropped.
pub(super) struct Locked {
    file: File,
    size: u64,
}

#[derive(Deserialize)]
struct Link {
    record_id: String,
    record_hash: String,
}

impl Locked {
    pub fn open(path: &Path, flags: OFlags) -> io::Result<Self> {
        // Counting sleeps and not the clock keeps a busy machine from using up the wait.
        let (mut slept, mut pause) = (Duration::ZERO, Duration::from_micros(100));
        let open = || open_regular(path, flags | OFlags::RDWR | OFlags::APPEND | OFlags::NOFOLLOW);
        let (mut file, _) = open()?;
        while slept < LOCK_PATIENCE {
            match file.try_lock() {
                Ok(()) => match file.metadata()? {
                    meta if meta.nlink() > 0 => return Ok(Self { file, size: meta.len() }),
                    // It was pruned while this writer waited.
                    _ => (file, _) = open()?,
                },
                Err(TryLockError::WouldBlock) => std::thread::sleep(pause),
                Err(TryLockError::Error(error)) => return Err(error),
            }
            slept += pause;
            pause = (pause * 2).min(Duration::from_millis(4));
        }
        Err(io::Error::other("another process holds its lock"))
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    /// Stamps, links and hashes the record, and adds it with one write.
    pub fn append(mut self, mut record: Record) -> io::Result<()> {
        let mut line = Vec::with_capacity(1024);
        if let Some(last) = self.last_link(&mut line)? {
            (record.parent_record_id, record.prev_hash) = (Some(last.record_id.into()), Some(last.record_hash.into()));
        }
        record.record_id = random_id().into();
        record.timestamp = timestamp(SystemTime::now()).into();
        record.format_version = FORMAT_VERSION;
        record.agent_version = Some(env!("CARGO_PKG_VERSION").into());

        let start = line.len();
        serde_json::to_writer(&mut line, &record)?;
        let hash = sha256(line.get(start..).unwrap_or_default());
        line.pop();
        writeln!(line, r#","record_hash":"{hash}"}}"#)?;
        self.file.write_all(&line)
    }

    /// Finds the last record. What it takes to finish the file's last line goes into `repair`.
    fn last_link(&self, repair: &mut Vec<u8>) -> io::Result<Option<Link>> {
        let parse = |line: &[u8]| serde_json::from_slice(line.strip_prefix(BOM).unwrap_or(line)).ok();
        let mut length = self.size.min(2048);
        loop {
            let mut tail = vec![0; length as usize];
            self.file.read_exact_at(&mut tail, self.size - length)?;
            let mut lines = tail.rsplit(|byte| *byte == b'\n');
            let unfinished = lines.next().unwrap_or_default();
            let whole = parse(unfinished);
            let ending = if whole.is_some() { &[][..] } else { TORN };
            let link = whole.or_else(|| lines.find_map(parse));
            if link.is_some() || length == self.size || length >= LONGEST_TAIL {
                if !unfinished.is_empty() {
                    repair.extend(ending.iter().chain(b"\n"));
                }
                return Ok(link);
            }
            length = self.size.min(length * 8);
        }
    }
}

/// The standard library's random keys cost one system call. In a static binary, `getrandom` opens two devices.
fn random_id() -> String {
    let [high, low] = [0, 1].map(|half: u8| RandomState::new().hash_one(half));
    uuid::Builder::from_random_bytes(uuid::Uuid::from_u64_pair(high, low).into_bytes()).into_uuid().to_string()
}

/// A time as records hold it. Such texts sort in time order.
pub(super) fn timestamp(time: SystemTime) -> String {
    humantime::format_rfc3339_millis(time.max(SystemTime::UNIX_EPOCH)).to_string()
}
