//! One rule's look at one part: what it is shown, and what it has said so far.

use std::rc::Rc;

use rhai::Position;

use super::{Fit, Pattern, Rule};
use crate::model::{Call, Change, Finding, Layer, Part, Verdict, shown};
use crate::policy::{Session, short_digest};
use crate::script::Outcome;
use crate::world::World;

const MAX_REASON: usize = 2000;
const MAX_ADVICE: usize = 10_000;
/// How many findings, marks or pieces of advice one look may leave.
const MAX_SAID: usize = 2000;

/// Everything that rules can see of a call.
pub(crate) struct CallFacts {
    pub call: Call,
    pub world: Rc<World>,
    pub trusted: bool,
    /// The last one stands for the call as a whole.
    pub parts: Vec<Part>,
    pub blueprints: Vec<String>,
    pub session: Session,
}

impl CallFacts {
    pub fn whole(&self) -> usize {
        self.parts.len().saturating_sub(1)
    }

    /// The parts that one starts, which follow it directly.
    pub fn descendants(&self, index: usize) -> std::ops::Range<usize> {
        let below =
            self.parts.iter().skip(index + 1).take_while(|part| part.parent.is_some_and(|link| link.index >= index));
        index + 1..index + 1 + below.count()
    }
}

pub(crate) enum Grant {
    Allow { body: bool },
    Waive(String),
}

/// A grant with the line that gave it, and how many of the part's words its pattern spelled out.
pub(crate) struct Granted {
    pub grant: Grant,
    pub line: usize,
    pub spelled: usize,
}

/// What rules leave behind besides findings.
#[derive(Default)]
pub(crate) struct Traces {
    pub advice: Vec<String>,
    pub changes: Vec<Change>,
}

pub(crate) struct RuleRun {
    pub facts: Rc<CallFacts>,
    pub rule: Rc<Rule>,
    pub index: usize,
    /// The weakest match since the last verdict.
    pub fit: Option<Fit>,
    /// `fit` has been acted on, so the next match starts afresh.
    pub fit_is_spent: bool,
    /// The pattern behind a loose `fit`.
    pub loose_pattern: Option<String>,
    /// Patterns whose loose fit led to an ignored allow. They match no more.
    pub misled: Vec<String>,
    pub findings: Vec<Finding>,
    pub grants: Vec<Granted>,
    pub traces: Traces,
}

impl Rule {
    pub(crate) fn finding(&self, verdict: Verdict, line: usize) -> Finding {
        let script = &self.script;
        let (rule, id, file) = (script.name.to_string(), script.name.to_string(), script.file.clone());
        Finding { rule, id, verdict, layer: script.layer, rank: self.rank, file, line, ..Finding::default() }
    }

    /// Marks are kept apart by rule and layer, and by digest since their names may quote the call.
    pub(crate) fn mark(&self, name: &str) -> String {
        short_digest(&format!("{}\0{}\0{name}", self.script.layer, self.script.name))
    }
}

impl RuleRun {
    pub fn matches(&mut self, index: usize, part: &Part, text: &str) -> Outcome<bool> {
        if self.misled.iter().any(|ignored| ignored == text) {
            return Ok(false);
        }
        let pattern =
            Pattern::parse(text, self.facts.world.machine.folders.home.as_ref()).map_err(|error| error.to_string())?;
        let Some(fit) = pattern.fit(part) else { return Ok(false) };
        // A match on another part says nothing of how far this one's words were spelled out.
        let fit = if index == self.index || fit == Fit::Loose { fit } else { Fit::Exact(0) };
        let afresh = index == self.index && std::mem::take(&mut self.fit_is_spent);
        if afresh || self.fit != Some(Fit::Loose) {
            self.fit = Some(fit);
            self.loose_pattern = (fit == Fit::Loose).then(|| text.to_owned());
        }
        Ok(true)
    }

    pub fn grant(&mut self, grant: Grant, at: Position) {
        let is_allow = matches!(grant, Grant::Allow { .. });
        self.fit_is_spent |= is_allow;
        let spelled = match self.fit {
            _ if self.rule.tightens_only => return,
            Some(Fit::Loose) if is_allow => {
                self.misled.extend(self.loose_pattern.take());
                return self.say(Verdict::Pass, "", "is spelled differently from the pattern that would allow it", at);
            }
            Some(Fit::Loose) => return,
            Some(Fit::Exact(spelled)) => spelled,
            None => 0,
        };
        if self.grants.len() < MAX_SAID {
            self.grants.push(Granted { grant, line: at.line().unwrap_or(0), spelled });
        }
    }

    pub fn say(&mut self, verdict: Verdict, name: &str, reason: &str, at: Position) {
        self.fit_is_spent = true;
        let mut finding = self.rule.finding(verdict, at.line().unwrap_or(0));
        // Ids are logged, so one that was built from the call's text is dropped.
        if !name.is_empty() && self.rule.script.source.contains(&format!("\"{name}\"")) {
            finding.id = format!("{}/{name}", finding.rule);
        }
        if !self.findings.iter().any(|said| (said.verdict, &said.id) == (verdict, &finding.id)) {
            finding.reason = shown(&reason.chars().take(MAX_REASON).collect::<String>());
            self.findings.push(finding);
        }
    }

    pub fn advise(&mut self, text: &str) {
        let text: String = text.chars().take(MAX_ADVICE).collect();
        let Traces { advice, .. } = &mut self.traces;
        if !self.rule.tightens_only && !text.is_empty() && advice.len() < MAX_SAID && !advice.contains(&text) {
            advice.push(text);
        }
    }

    pub fn change(&mut self, change: fn(String) -> Change, name: &str) {
        self.push(change(self.rule.mark(name)));
    }

    fn push(&mut self, change: Change) {
        if self.traces.changes.len() < MAX_SAID && self.traces.changes.last() != Some(&change) {
            self.traces.changes.push(change);
        }
    }

    pub fn marked(&self, name: &str) -> bool {
        let mark = self.rule.mark(name);
        let latest = self.traces.changes.iter().rev().find_map(|change| match change {
            Change::Mark(own) if *own == mark => Some(true),
            Change::Unmark(own) if *own == mark => Some(false),
            _ => None,
        });
        latest.unwrap_or_else(|| self.facts.session.read(&mark).is_some())
    }

    pub fn journal(&mut self, line: &str) {
        let script = &self.rule.script;
        let name = if script.layer == Layer::User {
            script.name.to_string()
        } else {
            format!("{}.{}", script.name, script.layer)
        };
        if !self.rule.tightens_only {
            self.push(Change::Journal { name, line: shown(&line.chars().take(MAX_REASON).collect::<String>()) });
        }
    }
}
