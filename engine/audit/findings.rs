//! What verification finds.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use strum::{Display, EnumIter, IntoEnumIterator};

use super::Head;

/// More problems than this are counted and not listed.
const MOST_LISTED: usize = 100;

/// Something that verification counts. `docs/audit.md` defines each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter, Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "`meaning` gives each in words")]
pub enum Class {
    CorruptRecord,
    DamagedRecord,
    BrokenChain,
    AnchorMismatch,
    LimitExceeded,
    Truncated,
    SchemaInvalid,
    Capped,
    Pruned,
    Unjoinable,
    NoDecisionEvidence,
    IncompleteEvidence,
    IncompleteClosure,
    RepeatObservation,
    MultiAllow,
    ObservedAbstention,
    SameAgentDuplicateAfterRow,
    DualClose,
    CompletionUnobserved,
    InFlightOrHardKill,
}

impl Class {
    /// Whether it makes verification fail.
    pub fn fails(self) -> bool {
        self <= Self::LimitExceeded
    }

    /// What is being counted.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::CorruptRecord => "records that do not match their hash",
            Self::DamagedRecord => "lines in a chain that are neither records nor torn",
            Self::BrokenChain => "records that do not follow the one before",
            Self::AnchorMismatch => "files that no longer hold what was anchored",
            Self::LimitExceeded => "files that were not read to the end",
            Self::Truncated => "lines left unfinished by a crash",
            Self::SchemaInvalid => "lines in no known format",
            Self::Capped => "unchained files at the size where their writer stops",
            Self::Pruned => "anchored files that were pruned since",
            Self::Unjoinable => "tool records with no session or call id",
            Self::NoDecisionEvidence => "calls that ran with no verdict on record",
            Self::IncompleteEvidence => "calls that some writers did not judge",
            Self::IncompleteClosure => "calls that some writers did not see end",
            Self::RepeatObservation => "calls that one writer judged more than once",
            Self::MultiAllow => "calls allowed by several writers",
            Self::ObservedAbstention => "calls left to the agent's own rules",
            Self::SameAgentDuplicateAfterRow => "ends that one writer recorded more than once",
            Self::DualClose => "calls recorded as both success and failure",
            Self::CompletionUnobserved => "calls with no end in a session that ended",
            Self::InFlightOrHardKill => "calls with no end in a session that has not ended",
        }
    }
}

/// A finding that has a place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    /// Relative to the folder that was verified.
    pub file: String,
    /// Counted from 1; 0 for the file as a whole.
    pub line: u64,
    /// Its kind.
    pub class: Class,
    /// What is wrong.
    pub message: String,
}

impl Problem {
    /// `file:line`.
    pub fn place(&self) -> String {
        if self.line == 0 { self.file.clone() } else { format!("{}:{}", self.file, self.line) }
    }
}

/// How often each name occurs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct NameCounts(pub BTreeMap<String, u64>);

impl NameCounts {
    pub(super) fn add(&mut self, name: &str, count: u64) {
        match self.0.get_mut(name) {
            Some(total) => *total += count,
            None => drop(self.0.insert(name.to_owned(), count)),
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(name, count)| self.add(name, *count));
    }
}

/// Records by the value of a field.
#[derive(Clone, Debug, Default, Serialize)]
#[allow(missing_docs, reason = "each is named for its field")]
pub struct Counts {
    pub record_phase: NameCounts,
    pub outcome: NameCounts,
    pub trust_level: NameCounts,
    pub agent_id: NameCounts,
    /// Verdicts by rule.
    pub lane: NameCounts,
    /// For one unchained file: `session|call` to the id of the record that allowed the call at the lowest rank.
    pub parent: BTreeMap<String, String>,
}

/// The result for one file, or the sum for many.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Findings {
    /// Sound records.
    pub records: u64,
    /// How often each class was found.
    #[serde(flatten, serialize_with = "with_zeros")]
    pub classes: BTreeMap<Class, u64>,
    /// Records by field.
    pub counts: Counts,
    /// The first hundred failures and the first hundred warnings.
    pub problems: Vec<Problem>,
    /// One file's last record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub head: Option<Head>,
}

fn with_zeros<S: Serializer>(classes: &BTreeMap<Class, u64>, out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(Class::iter().map(|class| (class, classes.get(&class).copied().unwrap_or(0))))
}

impl Findings {
    /// How many findings make verification fail.
    pub fn failures(&self) -> u64 {
        self.classes.iter().filter(|(class, _)| class.fails()).map(|(_, count)| count).sum()
    }

    pub(super) fn count(&mut self, class: Class, count: u64) {
        if count > 0 {
            *self.classes.entry(class).or_default() += count;
        }
    }

    pub(super) fn report(&mut self, class: Class, file: &str, line: u64, message: &str) {
        self.count(class, 1);
        self.list(Problem { file: file.to_owned(), line, class, message: message.to_owned() });
    }

    fn list(&mut self, problem: Problem) {
        if self.problems.iter().filter(|listed| listed.class.fails() == problem.class.fails()).count() < MOST_LISTED {
            self.problems.push(problem);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.records += other.records;
        other.classes.iter().for_each(|(class, count)| self.count(*class, *count));
        other.problems.iter().for_each(|problem| self.list(problem.clone()));
        let (sum, part) = (&mut self.counts, &other.counts);
        sum.record_phase.merge(&part.record_phase);
        sum.outcome.merge(&part.outcome);
        sum.trust_level.merge(&part.trust_level);
        sum.agent_id.merge(&part.agent_id);
        sum.lane.merge(&part.lane);
    }
}
