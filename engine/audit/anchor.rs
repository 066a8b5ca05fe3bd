//! Chain heads that are kept elsewhere. They show what a chain alone cannot: a cut tail, a lost file, a rewrite.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::append::timestamp;
use super::prune::{DAY, PRUNED};
use super::scan::{self, Line};
use super::{Class, Findings, Head, Verified, Verifier};
use crate::world::{FileError, read_text};

const VERSION: u32 = 1;

/// Where every chain ended at one time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Anchor {
    anchor_version: u32,
    timestamp: String,
    heads: Vec<Head>,
}

impl Anchor {
    /// The heads of the files at `root`, and the result of verifying those files on the way.
    pub fn take(root: &Path) -> (Self, Verified) {
        let mut heads = Vec::new();
        let verified = Verifier::default().run(root, |_, findings| heads.extend(findings.head.clone()));
        heads.sort_by(|left, right| left.file.cmp(&right.file));
        (Self { anchor_version: VERSION, timestamp: timestamp(SystemTime::now()), heads }, verified)
    }

    /// Reads a saved anchor.
    pub fn read(file: &Path) -> Result<Self, FileError> {
        let text = read_text(file, 1 << 30)?.ok_or_else(|| FileError::new(file, "there is no such file"))?;
        match serde_json::from_str::<Self>(&text) {
            Ok(anchor) if anchor.anchor_version == VERSION => Ok(anchor),
            Ok(anchor) => Err(format!("anchor version {} needs a newer hallpass", anchor.anchor_version)),
            Err(error) => Err(format!("it is not the output of `hallpass audit anchor`: {error}")),
        }
        .map_err(|cause| FileError::new(file, cause))
    }

    pub(super) fn by_file(&self) -> BTreeMap<&str, &Head> {
        self.heads.iter().map(|head| (head.file.as_str(), head)).collect()
    }
}

/// Reports each head that was not found: as pruned if its folder's prune records account for it, else as a failure.
pub(super) fn judge(root: &Path, differing: Vec<(&Head, &str)>, findings: &mut Findings) {
    let mut ledgers = BTreeMap::new();
    for (anchored, fault) in differing {
        let (folder, name) = anchored.file.rsplit_once('/').unwrap_or(("", &anchored.file));
        let ledger = ledgers.entry(folder).or_insert_with(|| read_ledger(&root.join(folder).join(PRUNED)));
        let covers = |(last, _): &&(Head, String)| {
            last.record_hash == anchored.record_hash
                || (last.records > anchored.records && last.timestamp >= anchored.timestamp)
        };
        let (class, message) = match ledger.get(name).into_iter().flatten().find(covers) {
            Some((last, when)) if could_be_pruned(last.timestamp.as_str().max(&anchored.timestamp), when) => {
                (Class::Pruned, format!("pruned at {when}"))
            }
            Some(_) => (Class::AnchorMismatch, format!("{fault}, and it was too recent to be pruned")),
            None => (Class::AnchorMismatch, fault.to_owned()),
        };
        findings.report(class, &anchored.file, 0, &message);
    }
}

/// For each file name, the heads that were pruned and when.
fn read_ledger(file: &Path) -> BTreeMap<String, Vec<(Head, String)>> {
    let mut ledger = BTreeMap::<_, Vec<_>>::new();
    // A ledger that cannot be read accounts for nothing, and its own verification says why.
    let _ = scan::read(file, 0, |line| {
        if let Line::Record(record) = line
            && let Some(head) = record.action_detail.pruned.as_deref()
        {
            ledger.entry(head.file.clone()).or_default().push((head.clone(), record.timestamp.to_string()));
        }
        true
    });
    ledger
}

/// Prune removes nothing younger than a day, so a forged prune record cannot hide a fresh session.
fn could_be_pruned(last: &str, when: &str) -> bool {
    let times = humantime::parse_rfc3339(last).ok().zip(humantime::parse_rfc3339(when).ok());
    times.is_some_and(|(last, when)| last + DAY <= when.min(SystemTime::now()))
}
