//! Checks each record against its hash, each chain link by link, and files against an anchor.

use std::fs;
use std::path::Path;

use super::calls::Calls;
use super::log::NO_SESSION;
use super::record::Record;
use super::scan::{self, Line};
use super::{Anchor, Class, Findings, Head};
use crate::world::FileError;

/// How to verify.
#[derive(Clone, Debug)]
pub struct Verifier {
    /// Heads that the files must still hold.
    pub anchor: Option<Anchor>,
    /// Reading a file stops after this many lines.
    pub max_lines: u64,
    /// The size at which the writer of an unchained `_no-session.jsonl` stops.
    pub no_session_cap: u64,
}

impl Default for Verifier {
    fn default() -> Self {
        Self { anchor: None, max_lines: u64::MAX, no_session_cap: 64 << 20 }
    }
}

/// The result for a file, a folder or a tree of folders.
#[derive(Clone, Debug, Default)]
pub struct Verified {
    /// How many files were looked at.
    pub files: u64,
    /// Their sum.
    pub totals: Findings,
}

/// Verifies a file, a folder or a tree of folders, with no anchor.
pub fn verify(root: &Path) -> Verified {
    Verifier::default().run(root, |_, _| ())
}

impl Verifier {
    /// Verifies what is at `root`. Each file's findings go to `each`, and only their sum is kept.
    pub fn run(&self, root: &Path, mut each: impl FnMut(&str, &Findings)) -> Verified {
        let mut verified = Verified::default();
        let mut unseen = self.anchor.as_ref().map(Anchor::by_file).unwrap_or_default();
        let anchored = unseen.clone();
        let results = scan::map_files(root, |file| {
            let name = scan::relative(root, file.as_ref().unwrap_or_else(|error| &error.path));
            let checked = self.file(file.as_deref(), &name, anchored.get(name.as_str()).copied());
            (name, checked)
        });
        let mut differing = Vec::new();
        for (name, (findings, anchor_fault)) in results {
            differing.extend(unseen.remove(name.as_str()).zip(anchor_fault));
            verified.files += 1;
            verified.totals.merge(&findings);
            each(&name, &findings);
        }
        differing.extend(unseen.into_values().map(|head| (head, "the anchored file is missing")));
        super::anchor::judge(root, differing, &mut verified.totals);
        verified.totals.problems.sort_by(|left, right| (&left.file, left.line).cmp(&(&right.file, right.line)));
        verified
    }

    /// A file's findings, and how it differs from its anchored head.
    pub(super) fn file(
        &self,
        path: Result<&Path, &FileError>,
        name: &str,
        anchored: Option<&Head>,
    ) -> (Findings, Option<&'static str>) {
        let mut walk = Walk { name, anchored, ..Walk::default() };
        let read = path.map_err(|error| error.cause.clone()).and_then(|path| {
            let step = |line: &Line| {
                walk.line += 1;
                (walk.line <= self.max_lines).then(|| walk.step(line)).is_some()
            };
            scan::read(path, 0, step).map_err(|error| error.to_string())
        });
        let Walk { mut findings, if_chained, mut if_unchained, .. } = walk;
        match read {
            Err(cause) => findings.report(Class::LimitExceeded, name, 0, &format!("cannot be read: {cause}")),
            Ok(_) if walk.line > self.max_lines => {
                findings.report(Class::LimitExceeded, name, walk.line, "reading stopped at the line limit");
            }
            Ok(_) => {}
        }
        let at_cap = |path: &Path| fs::metadata(path).is_ok_and(|meta| meta.len() >= self.no_session_cap);
        if path.is_ok_and(|path| path.ends_with(NO_SESSION) && at_cap(path)) {
            if_unchained.report(Class::Capped, name, 0, "its writer adds nothing to a file of this size");
        }
        findings.merge(if walk.chained { &if_chained } else { &if_unchained });
        walk.calls.classify(&mut findings);
        let anchor_fault = match anchored {
            Some(head) if !walk.anchor_found && findings.records < head.records => Some("anchored records are cut off"),
            Some(_) if !walk.anchor_found => Some("the chain was rewritten since it was anchored"),
            _ => None,
        };
        let head = Head { file: name.to_owned(), records: findings.records, ..walk.head };
        findings.head = (head.records > 0).then_some(head);
        (findings, anchor_fault)
    }
}

#[derive(Default)]
struct Walk<'a> {
    name: &'a str,
    line: u64,
    findings: Findings,
    /// A line that is no record is damage in a chain and a warning elsewhere. Which it is may show only later.
    if_chained: Findings,
    if_unchained: Findings,
    chained: bool,
    head: Head,
    head_id: String,
    /// The line before was reported, so this one's link cannot be checked.
    after_fault: bool,
    anchored: Option<&'a Head>,
    anchor_found: bool,
    calls: Calls,
}

impl Walk<'_> {
    fn step(&mut self, line: &Line) {
        match line {
            Line::Blank => {}
            Line::Torn => self.report(Class::Truncated, "a crash left this line unfinished"),
            Line::Garbled { looks_chained } => {
                self.no_record(Class::Truncated, "this line is not JSON", *looks_chained)
            }
            Line::Invalid { looks_chained } => {
                self.no_record(Class::SchemaInvalid, "this line is not a valid record", *looks_chained);
            }
            Line::Corrupt => {
                self.report(Class::CorruptRecord, "the record does not match its hash");
                self.after_fault = true;
            }
            Line::Newer { record_hash, prev_hash } => {
                self.report(Class::SchemaInvalid, "a newer hallpass wrote this; only its hash and link were checked");
                self.link(prev_hash.as_deref());
                self.advance(record_hash, "");
            }
            Line::Record(record) => self.record(record),
        }
    }

    fn report(&mut self, class: Class, message: &str) {
        self.findings.report(class, self.name, self.line, message);
    }

    fn no_record(&mut self, class: Class, message: &str, looks_chained: bool) {
        self.if_chained.report(Class::DamagedRecord, self.name, self.line, message);
        self.if_unchained.report(class, self.name, self.line, message);
        self.chained |= looks_chained;
        self.after_fault = true;
    }

    fn record(&mut self, record: &Record) {
        if record.format_version > 0 {
            let parent = record.parent_record_id.as_deref().unwrap_or_default();
            if self.link(record.prev_hash.as_deref()) && !self.head_id.is_empty() && parent != self.head_id {
                self.report(Class::BrokenChain, "its parent is not the record before it");
            }
        } else if self.chained {
            self.report(Class::BrokenChain, "an unchained record was put into a chain");
        }
        self.advance(&record.record_hash, &record.record_id);
        record.timestamp.0.as_ref().clone_into(&mut self.head.timestamp);
        let counts = &mut self.findings.counts;
        counts.record_phase.add(record.record_phase.into(), 1);
        counts.outcome.add(record.outcome.into(), 1);
        counts.trust_level.add(record.trust_level.into(), 1);
        counts.agent_id.add(&record.agent_id, 1);
        record.action_detail.verdicts.iter().for_each(|said| counts.lane.add(&said.rule, 1));
        self.calls.add(record, self.line);
    }

    /// Whether the link is sound.
    fn link(&mut self, prev_hash: Option<&str>) -> bool {
        self.chained = true;
        let sound = prev_hash.unwrap_or_default() == self.head.record_hash;
        match (sound || self.after_fault, self.findings.records) {
            (true, _) => {}
            (false, 0) => self.report(Class::BrokenChain, "the records before this one are missing"),
            (false, _) => self.report(Class::BrokenChain, "a record before this one was removed, moved or rewritten"),
        }
        sound
    }

    fn advance(&mut self, hash: &str, id: &str) {
        hash.clone_into(&mut self.head.record_hash);
        id.clone_into(&mut self.head_id);
        self.after_fault = false;
        self.findings.records += 1;
        self.anchor_found |= self.anchored.is_some_and(|head| head.record_hash == hash);
    }
}
