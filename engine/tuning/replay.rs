//! What a policy would have said to past calls.

use std::collections::HashMap;

use serde::Serialize;

use super::history::{Judges, Learner};
use super::{History, ReadSummary};
use crate::host::transcript::Past;
use crate::model::{Decision, EffectKind, Layer, PartKind, PartVerdict, Tally, Verdict, shown};
use crate::policy::{Session, Trust};

/// Past this many different causes or commands, new ones are counted but not listed.
const MAX_LISTED: usize = 50_000;
const MAX_SHOWN: usize = 200;

/// Calls that have something in common.
#[derive(Clone, Debug, Serialize)]
pub struct Counted {
    /// What they have in common: a command, or the id of an objection.
    pub what: String,
    /// Their verdict.
    pub verdict: Verdict,
    /// For a change, the verdict before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<Verdict>,
    /// How many there were.
    pub calls: usize,
    /// More about one of them.
    pub detail: String,
}

#[derive(Default)]
struct Counter(HashMap<(String, Verdict, Option<Verdict>), (usize, String)>);

impl Counter {
    fn add(&mut self, key: (String, Verdict, Option<Verdict>), calls: usize, detail: String) {
        if self.0.len() < MAX_LISTED || self.0.contains_key(&key) {
            let (count, kept) = self.0.entry(key).or_insert_with(|| (0, detail.clone()));
            *count += calls;
            // The least is kept, so that the outcome does not depend on the threads.
            if (detail.len(), &detail) < (kept.len(), kept) {
                *kept = detail;
            }
        }
    }

    fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(key, (calls, detail))| self.add(key, calls, detail));
    }

    /// Loosened verdicts come first, then the commonest.
    fn sorted(self) -> Vec<Counted> {
        let mut rows: Vec<Counted> = self
            .0
            .into_iter()
            .map(|((what, verdict, was), (calls, detail))| Counted { what, verdict, was, calls, detail })
            .collect();
        rows.sort_by_cached_key(|row| {
            (!row.is_loosened(), row.was.map(|_| row.verdict), std::cmp::Reverse(row.calls), row.what.clone())
        });
        rows
    }
}

impl Counted {
    /// Whether a candidate policy is more permissive here.
    pub fn is_loosened(&self) -> bool {
        self.was.is_some_and(|was| self.verdict < was)
    }
}

/// The outcome of a replay. The tallies are of shell commands, but for `file_tools`.
#[derive(Debug, Serialize)]
pub struct Replay {
    /// With each project trusted or not as it is now.
    #[serde(flatten)]
    pub actual: Tally,
    /// If no project were trusted.
    pub untrusted: Tally,
    /// If every one were.
    pub trusted: Tally,
    /// Calls of file tools, which the host's modes govern unless a rule objects.
    pub file_tools: Tally,
    /// The asks and denies, by objection.
    pub stopped: Vec<Counted>,
    /// What stands in the way of the calls that still pass when trusted.
    pub causes: Vec<Counted>,
    /// The verdicts that the candidate policy would change.
    pub changes: Vec<Counted>,
    /// How the reading went.
    #[serde(flatten)]
    pub read: ReadSummary,
}

#[derive(Default)]
struct Share {
    /// Actual, untrusted, trusted and file tools.
    tallies: [Tally; 4],
    stopped: Counter,
    causes: Counter,
    changes: Counter,
}

impl Judges {
    /// The decision if the project were trusted, and the verdict if it were not.
    pub(super) fn decide(&self, past: &Past) -> (Decision, Verdict) {
        let session = Session::default();
        let decision = self.trusted.decide(&past.call, &session);
        let only_by_trust = |judged: &PartVerdict| {
            let needs_trust =
                |file: &str| self.trusted.rules().iter().any(|rule| rule.needs_trust && rule.script.file == file);
            judged.findings.iter().filter(|found| found.verdict == Verdict::Allow).all(|found| needs_trust(&found.file))
        };
        // With the shipped rules alone, trust only adds allows, so one decision tells both verdicts.
        let is_shipped =
            self.trusted.pin().is_none() && self.trusted.rules().iter().all(|rule| rule.script.layer == Layer::Shipped);
        let untrusted = match decision.verdict {
            _ if !is_shipped => self.untrusted.decide(&past.call, &session).verdict,
            Verdict::Allow if decision.parts.iter().any(only_by_trust) => Verdict::Pass,
            verdict => verdict,
        };
        (decision, untrusted)
    }
}

/// The program and its subcommand, or what the shell does.
fn cause(judged: &PartVerdict) -> String {
    let part = &judged.part;
    let subcommand = part.words.get(1).filter(|word| super::narrow::is_subcommand(word) && !part.has(EffectKind::Read));
    match part.kind {
        PartKind::Command => shown(
            &[Some(part.program()), subcommand.map(String::as_str)].into_iter().flatten().collect::<Vec<_>>().join(" "),
        ),
        PartKind::Redirect => "a redirection".to_owned(),
        PartKind::Shell if part.is_understood() && part.has(EffectKind::Variable) => "an inherited variable".to_owned(),
        PartKind::Shell => "shell syntax or a glob".to_owned(),
        PartKind::Tool | PartKind::Whole => "the call as a whole".to_owned(),
    }
}

impl Learner for Share {
    fn learn(&mut self, past: &Past, judges: &Judges) {
        let (decision, untrusted) = judges.decide(past);
        let actual = if judges.actual == Trust::Untrusted { untrusted } else { decision.verdict };
        let [now, without_trust, with_trust, file_tools] = &mut self.tallies;
        match past.call.command() {
            Some(_) => [(now, actual), (without_trust, untrusted), (with_trust, decision.verdict)]
                .into_iter()
                .for_each(|(tally, verdict)| *tally += Tally::one(verdict)),
            None => *file_tools += Tally::one(actual),
        }
        let text = || match (past.call.command(), decision.parts.first()) {
            (Some(command), _) => shown(&command.chars().take(MAX_SHOWN).collect::<String>()),
            (None, part) => part.map(|judged| judged.part.to_string()).unwrap_or_default(),
        };
        if let Some(judged) = decision.deciding_part() {
            match judged.decider() {
                Some(found) if found.objects() => {
                    let example = if judged.part.words.is_empty() { text() } else { judged.part.to_string() };
                    self.stopped.add((found.id.clone(), found.verdict, None), 1, example);
                }
                _ if decision.verdict == Verdict::Pass && past.call.command().is_some() => {
                    self.causes.add((cause(judged), Verdict::Pass, None), 1, judged.obstacle());
                }
                _ => {}
            }
        }
        let changed = judges.candidate.as_ref().map(|judge| judge.decide(&past.call, &Session::default()));
        if let Some(changed) = changed.filter(|changed| changed.verdict != actual) {
            self.changes.add((text(), changed.verdict, Some(actual)), 1, changed.reason());
        }
    }

    fn merge(&mut self, other: Self) {
        for (tally, more) in self.tallies.iter_mut().zip(other.tallies) {
            *tally += more;
        }
        self.stopped.merge(other.stopped);
        self.causes.merge(other.causes);
        self.changes.merge(other.changes);
    }
}

impl History {
    /// Judges every past call. `progress` is told the size of each file that is done.
    pub fn replay(&self, progress: &dyn Fn(u64)) -> Replay {
        let (Share { tallies: [actual, untrusted, trusted, file_tools], stopped, causes, changes }, read) =
            self.learn(progress);
        Replay {
            actual,
            untrusted,
            trusted,
            file_tools,
            stopped: stopped.sorted(),
            causes: causes.sorted(),
            changes: changes.sorted(),
            read,
        }
    }
}
