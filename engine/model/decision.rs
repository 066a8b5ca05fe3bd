//! The outcome of judging. Replies, explanations and audit records print it and never decide again.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use super::{Call, Event, Part, PartKind, shown};

/// An answer, from loosest to strictest, so that the answer for several parts is their `max`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Run it without a prompt.
    Allow,
    /// No opinion: the agent's own rules apply.
    #[default]
    Pass,
    /// Prompt the user.
    Ask,
    /// Refuse it. At stop: send the agent back to work.
    Deny,
}

/// Where a script comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Layer {
    /// Embedded in the binary.
    #[default]
    Shipped,
    /// `/etc/hallpass`.
    Organisation,
    /// The user's config folder.
    User,
    /// The project's `.hallpass` folder.
    Project,
}

/// One thing that a rule said.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// The rule's name, or `hallpass` for the engine itself.
    pub rule: String,
    /// `rule/name`, or the rule's name alone. It is written in the rule's source, so it holds no text of the call.
    pub id: String,
    /// `Pass` says what kept the rule from allowing.
    pub verdict: Verdict,
    /// For a person or the agent. It may quote the call, so it is never logged.
    pub reason: String,
    /// The rule's layer.
    pub layer: Layer,
    /// The rule's rank.
    pub rank: u16,
    /// The rule's file.
    pub file: String,
    /// Counted from 1; 0 if no line is to blame.
    pub line: usize,
    /// The rule that lifted this objection.
    pub waived_by: Option<String>,
    /// It stands in for a verdict that could not be reached.
    #[serde(skip)]
    pub is_fault: bool,
}

impl Finding {
    /// Whether it is an ask or a deny that stands.
    pub fn objects(&self) -> bool {
        self.verdict > Verdict::Pass && self.waived_by.is_none()
    }
}

/// One part and what the rules said about it.
#[derive(Clone, Debug, Default)]
pub struct PartVerdict {
    /// The part.
    pub part: Part,
    /// Its strictest objection; else allow if a rule allowed it; else pass.
    pub verdict: Verdict,
    /// In rank order.
    pub findings: Vec<Finding>,
}

impl PartVerdict {
    /// The finding behind its verdict.
    pub fn decider(&self) -> Option<&Finding> {
        let mut deciding =
            self.findings.iter().filter(|found| found.verdict == self.verdict && found.waived_by.is_none());
        // Later rules allow more, so the last one to decline came closest.
        if self.verdict == Verdict::Pass { deciding.next_back() } else { deciding.next() }
    }

    /// What kept it from being allowed, to follow the part's text.
    pub fn obstacle(&self) -> String {
        let far = self.part.effects.iter().find(|effect| effect.operation_kind().reaches_far());
        match (self.part.doubts.iter().next(), far) {
            (Some(_), Some(effect)) => format!("would {effect}"),
            (Some(doubt), None) => doubt.why.clone(),
            (None, _) => self.decider().map_or("is not allowed by any rule", |found| &found.reason).to_owned(),
        }
    }
}

/// A change that a rule wants made once the call is judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Sets a mark, by its digest.
    Mark(String),
    /// Clears a mark.
    Unmark(String),
    /// Sets a mark once this call has succeeded.
    MarkOnSuccess(String),
    /// Appends a line to a rule's journal.
    Journal {
        /// The journal's file name.
        name: String,
        /// One line.
        line: String,
    },
}

/// Everything that was decided about one call.
#[derive(Clone, Debug, Default)]
pub struct Decision {
    /// The answer.
    pub verdict: Verdict,
    /// Every part, parents before their children.
    pub parts: Vec<PartVerdict>,
    /// Context for the agent.
    pub advice: Vec<String>,
    /// For [`super::Session::apply`].
    pub changes: Vec<Change>,
    /// Where the blueprints that allowed the call were written.
    pub blueprints: Vec<String>,
    /// What scripts printed, each line with its file and place. It is for their authors, and no host sees it.
    pub printed: Vec<String>,
}

impl Decision {
    /// An ask from the engine itself, for a call that could not be judged.
    pub fn fault(id: &str, reason: &str) -> Self {
        let findings = vec![Finding::fault(id, reason)];
        let part = Part { kind: PartKind::Whole, ..Part::default() };
        Self {
            verdict: Verdict::Ask,
            parts: vec![PartVerdict { part, verdict: Verdict::Ask, findings }],
            ..Self::default()
        }
    }

    /// Takes back what cannot be said about this call: only a tool that has yet to run can be allowed or asked about.
    pub(crate) fn limit_to(&mut self, call: &Call) {
        self.verdict = match (call.event, self.verdict) {
            (Event::BeforeTool, Verdict::Allow) if call.unsandboxed => Verdict::Pass,
            (Event::BeforeTool, verdict) | (Event::Stop | Event::Prompt, verdict @ Verdict::Deny) => verdict,
            _ => Verdict::Pass,
        };
    }

    /// The first part with the call's verdict. A glob or a variable comes last, as its command says more.
    pub fn deciding_part(&self) -> Option<&PartVerdict> {
        let is_expansion = |judged: &&PartVerdict| judged.part.kind == PartKind::Shell && judged.part.is_understood();
        self.parts.iter().filter(|judged| judged.verdict == self.verdict).min_by_key(is_expansion)
    }

    /// Every finding, part by part.
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.parts.iter().flat_map(|judged| &judged.findings)
    }

    /// A sentence or two for the user and the agent: the rule, the part, and what to do instead.
    pub fn reason(&self) -> String {
        let Some(judged) = self.deciding_part() else { return "hallpass: there is nothing to judge.".to_owned() };
        let subject = if judged.part.words.is_empty() { String::new() } else { format!("`{}`", judged.part) };
        match (self.verdict, judged.decider()) {
            (Verdict::Allow, _) => {
                let mut rules: Vec<&str> =
                    self.parts.iter().filter_map(|judged| Some(&*judged.decider()?.rule)).collect();
                rules.sort_unstable();
                rules.dedup();
                let sources = if self.blueprints.is_empty() {
                    String::new()
                } else {
                    format!(" ({})", self.blueprints.join(", "))
                };
                format!("hallpass: allowed by {}{sources}.", rules.join(" and "))
            }
            (Verdict::Ask | Verdict::Deny, Some(found)) if subject.is_empty() => {
                format!("hallpass [{}]: {}", found.id, found.reason)
            }
            (Verdict::Ask | Verdict::Deny, Some(found)) => {
                format!("hallpass [{}] {subject}: {}", found.id, found.reason)
            }
            _ if subject.is_empty() => format!("hallpass: the call {}.", judged.obstacle()),
            _ => format!("hallpass: {subject} {}.", judged.obstacle()),
        }
    }
}

impl Finding {
    pub(crate) fn fault(id: &str, reason: &str) -> Self {
        let (rule, id) = ("hallpass".to_owned(), format!("hallpass/{id}"));
        Self { rule, id, verdict: Verdict::Ask, reason: shown(reason), is_fault: true, ..Self::default() }
    }

    pub(crate) fn broken(problem: &impl std::fmt::Display) -> Self {
        Self::fault("broken-policy", &format!("{problem}. Ask the user to fix it; `hallpass policy check` shows how."))
    }
}
