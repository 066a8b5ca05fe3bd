//! Figures over a log.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use super::record::Record;
use super::scan::{self, Line};
use super::{Filter, NameCounts};
use crate::host::Saving;
use crate::model::{Tally, Verdict};
use crate::world::FileError;

/// Calls by a name and then by verdict.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Breakdown(pub BTreeMap<String, Tally>);

impl Breakdown {
    fn add(&mut self, name: &str, tally: Tally) {
        match self.0.get_mut(name) {
            Some(sum) => *sum += tally,
            None => drop(self.0.insert(name.to_owned(), tally)),
        }
    }

    fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(name, tally)| self.add(name, *tally));
    }

    /// The `most` names with the most calls.
    pub fn top(&self, most: usize) -> Vec<(&str, Tally)> {
        let mut rows: Vec<_> = self.0.iter().map(|(name, tally)| (name.as_str(), *tally)).collect();
        rows.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.total));
        rows.truncate(most);
        rows
    }
}

/// What the judged tool calls in a log add up to.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Stats {
    /// Files with a judged call.
    pub sessions: u64,
    /// Every judged call.
    pub calls: Tally,
    /// Allows that the host obeys in place of a prompt. It would have run some of them unasked, so this is a ceiling.
    pub prompts_saved: u64,
    /// By the rule that decided.
    pub rules: Breakdown,
    /// Denied calls by finding.
    pub denials: Breakdown,
    /// By day, in UTC.
    pub days: Breakdown,
    /// By project.
    pub projects: Breakdown,
    /// By tool.
    pub tools: Breakdown,
    /// Lifted objections by finding.
    pub waivers: NameCounts,
    /// Lines that were left out for not being sound records.
    pub skipped: u64,
}

impl Stats {
    /// Adds up a file, a folder or a tree of folders.
    pub fn gather(root: &Path, filter: &Filter) -> Result<Self, FileError> {
        let parts = scan::map_files(root, |file| {
            let (file, mut stats) = (file?, Self::default());
            let read = scan::read(&file, 0, |line| {
                match line {
                    Line::Record(record) if record.opens_call() && filter.admits(record) => stats.add(record),
                    Line::Record(_) | Line::Blank | Line::Torn => {}
                    _ => stats.skipped += 1,
                }
                true
            });
            read.map(|_| stats).map_err(|error| FileError::new(file, error))
        });
        let mut sum = Self::default();
        for part in parts {
            sum.merge(&part?);
        }
        Ok(sum)
    }

    fn add(&mut self, record: &Record) {
        let detail = &record.action_detail;
        let verdict = detail.decision.unwrap_or_default();
        let would_prompt = match record.host().unwrap_or_default().profile().honours.allow_saves {
            Saving::OutsideMode(mode) => detail.mode.as_deref() != Some(mode),
            Saving::AtSecondLook => record.is_approval(),
            Saving::Never => false,
        };
        self.prompts_saved += u64::from(would_prompt && verdict == Verdict::Allow);
        if record.is_approval() {
            return;
        }
        let tally = Tally::one(verdict);
        self.sessions = 1;
        self.calls += tally;
        let denial = detail.finding.as_deref().or(detail.rule.as_deref()).filter(|_| verdict == Verdict::Deny);
        for (breakdown, name) in [
            (&mut self.rules, detail.rule.as_deref()),
            (&mut self.denials, denial),
            (&mut self.days, record.timestamp.get(..10)),
            (&mut self.projects, record.project.as_deref()),
            (&mut self.tools, detail.tool.as_deref()),
        ] {
            name.into_iter().for_each(|name| breakdown.add(name, tally));
        }
        detail.verdicts.iter().flat_map(|said| &said.waivers).for_each(|waiver| self.waivers.add(&waiver.finding, 1));
    }

    fn merge(&mut self, other: &Self) {
        self.sessions += other.sessions;
        self.calls += other.calls;
        self.prompts_saved += other.prompts_saved;
        self.skipped += other.skipped;
        self.rules.merge(&other.rules);
        self.denials.merge(&other.denials);
        self.days.merge(&other.days);
        self.projects.merge(&other.projects);
        self.tools.merge(&other.tools);
        self.waivers.merge(&other.waivers);
    }
}
