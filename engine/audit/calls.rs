//! Joins one file's before and after records into calls, and classifies the calls.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};

use super::record::{Phase, Record};
use super::{Class, Findings, Outcome, Subject};
use crate::model::Verdict;

/// Ids are kept as hashes, so that a record costs a few bytes.
#[derive(Default)]
pub(super) struct Calls {
    hasher: RandomState,
    rows: Vec<Row>,
    /// The line of the last `session.end`.
    ended: u64,
    unjoinable: u64,
    parents: BTreeMap<String, (u16, String)>,
}

struct Row {
    call: u64,
    writer: u64,
    line: u64,
    /// `None` in an after record.
    verdict: Option<Verdict>,
    outcome: Outcome,
}

impl Calls {
    pub fn add(&mut self, record: &Record, line: u64) {
        if record.action_type == Subject::End {
            self.ended = line;
        }
        if !record.action_type.is_tool() {
            return;
        }
        let (Some(session), Some(id)) = (record.session_id.as_deref(), record.tool_use_id.as_deref()) else {
            return self.unjoinable += 1;
        };
        let detail = &record.action_detail;
        let verdict = (record.record_phase == Phase::PreExecution).then(|| detail.decision.unwrap_or_default());
        let (call, writer) = (self.hasher.hash_one((session, id)), self.hasher.hash_one(&*record.agent_id));
        self.rows.push(Row { call, writer, line, verdict, outcome: record.outcome });
        if record.format_version == 0 && verdict == Some(Verdict::Allow) {
            let winner = detail.verdicts.iter().find(|said| Some(&said.rule) == detail.rule.as_ref());
            let candidate = (winner.map_or(u16::MAX, |said| said.rank), record.record_id.to_string());
            let best = self.parents.entry(format!("{session}|{id}")).or_insert_with(|| candidate.clone());
            *best = candidate.min(best.clone());
        }
    }

    pub fn classify(mut self, findings: &mut Findings) {
        findings.count(Class::Unjoinable, self.unjoinable);
        findings.counts.parent = self.parents.into_iter().map(|(call, (_, record))| (call, record)).collect();
        let (mut judges, mut closers) = (BTreeSet::new(), BTreeSet::new());
        for row in &self.rows {
            if row.verdict.is_some() { &mut judges } else { &mut closers }.insert(row.writer);
        }
        self.rows.sort_unstable_by_key(|row| (row.call, row.verdict.is_none(), row.writer, row.outcome as u8));
        for call in self.rows.chunk_by(|left, right| left.call == right.call) {
            let (before, after) = call.split_at(call.partition_point(|row| row.verdict.is_some()));
            let said =
                |verdict| by_writer(before).filter(|rows| rows.iter().any(|row| row.verdict == Some(verdict))).count();
            let closed = |outcome| after.iter().any(|row| row.outcome == outcome);
            let (judged_by, closed_by) = (by_writer(before).count(), by_writer(after).count());
            // A denied call never runs, so it has no end to wait for.
            let open = after.is_empty() && said(Verdict::Deny) == 0;
            let outlived = before.iter().all(|row| row.line < self.ended);
            let abstained = judged_by == judges.len() && said(Verdict::Allow) == 0 && said(Verdict::Pass) > 0;
            for (class, applies) in [
                (Class::NoDecisionEvidence, before.is_empty()),
                (Class::IncompleteEvidence, !before.is_empty() && judged_by < judges.len()),
                (Class::IncompleteClosure, !after.is_empty() && closed_by < closers.len()),
                (Class::RepeatObservation, before.len() > judged_by),
                (Class::MultiAllow, said(Verdict::Allow) > 1),
                (Class::ObservedAbstention, abstained),
                (Class::DualClose, closed(Outcome::Success) && closed(Outcome::Failure)),
                (Class::CompletionUnobserved, open && outlived),
                (Class::InFlightOrHardKill, open && !outlived),
            ] {
                findings.count(class, applies.into());
            }
            let ends = after.chunk_by(|left, right| (left.writer, left.outcome) == (right.writer, right.outcome));
            findings.count(Class::SameAgentDuplicateAfterRow, ends.filter(|rows| rows.len() > 1).count() as u64);
        }
    }
}

fn by_writer(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|left, right| left.writer == right.writer)
}
