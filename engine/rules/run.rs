//! One rule's look at one part, and what it has said so far.

use std::rc::Rc;

use rhai::Position;

use super::{CallFacts, Fit, Pattern, Rule, api};
use crate::model::{AbsPath, Change, Finding, Layer, Part, PartKind, Verdict, shown};
use crate::programs::ParsesOptions;
use crate::script::{Api, Outcome, Role, Run, Script};
use crate::world::World;

const MAX_REASON: usize = 2000;
const MAX_ADVICE: usize = 10_000;
/// How many findings, marks or pieces of advice one look may leave.
const MAX_SAID: usize = 2000;
const SPELLED_DIFFERENTLY: &str = "is spelled differently from the pattern that would allow it";

/// A way in which a rule loosens a verdict.
pub(super) enum Permit {
    Allow { body: bool },
    Waive(String),
}

/// A permit with the line that gave it, and how many of the part's words its pattern spelled out.
pub(super) struct Permitted {
    pub permit: Permit,
    pub line: usize,
    pub spelled: usize,
}

/// What rules leave behind besides findings.
#[derive(Default)]
pub(super) struct Traces {
    pub advice: Vec<String>,
    pub changes: Vec<Change>,
}

pub(crate) struct RuleRun {
    facts: Rc<CallFacts>,
    rule: Rc<Rule>,
    index: usize,
    /// What an allow with no pattern rests on: the weakest fit since the last verdict.
    fit: Option<Fit>,
    /// `fit` has been acted on, so the next one starts afresh.
    fit_is_spent: bool,
    /// The rule has looked at the name of a program that has a folder or variables, which the name leaves out.
    goes_by_name: bool,
    pub(super) findings: Vec<Finding>,
    pub(super) permits: Vec<Permitted>,
    pub(super) traces: Traces,
}

impl Run for RuleRun {
    const ROLE: Role = Role::Rule;

    fn define(api: &mut Api<Self>) {
        api::define(api);
    }

    fn script(&self) -> &Script {
        &self.rule.script
    }

    fn surroundings(&self) -> (&World, Option<&AbsPath>) {
        (&self.facts.world, self.facts.world.project.as_ref())
    }
}

impl ParsesOptions for RuleRun {}

fn is_plain(part: &Part) -> bool {
    part.kind != PartKind::Command || part.is_plainly_named()
}

impl RuleRun {
    pub(super) fn new(facts: Rc<CallFacts>, rule: Rc<Rule>, index: usize, traces: Traces) -> Self {
        let is_loose = facts.parts.get(index).is_some_and(|part| !part.is_plainly_named() && rule.names_program(part));
        let (fit, findings, permits) = (is_loose.then_some(Fit::Loose), Vec::new(), Vec::new());
        Self { facts, rule, index, fit, fit_is_spent: true, goes_by_name: false, findings, permits, traces }
    }

    fn fit_of(&self, index: usize, text: &str) -> Outcome<Option<Fit>> {
        let pattern = Pattern::parse(text, self.facts.world.machine.folders.home.as_ref());
        let pattern = pattern.map_err(|error| error.to_string())?;
        Ok(self.facts.parts.get(index).and_then(|part| pattern.fit(part)))
    }

    fn note(&mut self, index: usize, fit: Fit) {
        // An exact fit of another part says nothing of how this one is spelled.
        let is_own = index == self.index;
        let afresh = is_own && std::mem::take(&mut self.fit_is_spent);
        if (is_own || fit == Fit::Loose) && (afresh || self.fit != Some(Fit::Loose)) {
            self.fit = Some(fit);
        }
    }

    pub(super) fn is(&mut self, index: usize, pattern: &str) -> Outcome<bool> {
        let exact = self.fit_of(index, pattern)?.filter(|fit| *fit != Fit::Loose);
        // Whatever fitted loosely before, this settles how the command is spelled.
        self.fit_is_spent |= exact.is_some() && index == self.index;
        exact.into_iter().for_each(|fit| self.note(index, fit));
        Ok(exact.is_some())
    }

    pub(super) fn matches(&mut self, index: usize, pattern: &str, at: Position) -> Outcome<bool> {
        let Some(fit) = self.fit_of(index, pattern)? else { return Ok(false) };
        if fit == Fit::Loose && self.rule.guards_an_allow(at) {
            self.record(Verdict::Pass, "", SPELLED_DIFFERENTLY, at);
            return Ok(false);
        }
        self.note(index, fit);
        Ok(true)
    }

    pub(super) fn saw_name(&mut self, index: usize) {
        let is_own = index == self.index || self.index == self.facts.whole();
        self.goes_by_name |= is_own && self.facts.parts.get(index).is_some_and(|part| !is_plain(part));
    }

    /// Gives the permit if the part fits the pattern exactly, and says whether it does.
    pub(super) fn permit_if(&mut self, permit: Permit, pattern: &str, at: Position) -> Outcome<bool> {
        match self.fit_of(self.index, pattern)? {
            Some(Fit::Exact(spelled)) => {
                self.give(permit, spelled, at);
                return Ok(true);
            }
            Some(Fit::Loose) => self.record(Verdict::Pass, "", SPELLED_DIFFERENTLY, at),
            None => {}
        }
        Ok(false)
    }

    /// Gives a permit that has no pattern of its own.
    pub(super) fn permit(&mut self, permit: Permit, at: Position) {
        let is_allow = matches!(permit, Permit::Allow { .. });
        self.fit_is_spent |= is_allow;
        match self.fit {
            Some(Fit::Exact(spelled)) => self.give(permit, spelled, at),
            Some(Fit::Loose) if is_allow => self.record(Verdict::Pass, "", SPELLED_DIFFERENTLY, at),
            Some(Fit::Loose) => {}
            None if is_allow && !self.needs_no_pattern() => {
                self.record(Verdict::Pass, "", "has a folder or a variable that no pattern spells out", at);
            }
            None => self.give(permit, 0, at),
        }
    }

    /// `/tmp/acme` and `PATH=. acme` may be any program, so only a rule that goes by their effects knows what they do.
    fn needs_no_pattern(&self) -> bool {
        let is_plain = self.facts.parts.get(self.index).is_some_and(is_plain);
        if self.goes_by_name {
            is_plain && self.rule.is_on_blueprints()
        } else {
            is_plain || self.rule.judges_effects()
        }
    }

    fn give(&mut self, permit: Permit, spelled: usize, at: Position) {
        if !self.rule.tightens_only && self.permits.len() < MAX_SAID {
            self.permits.push(Permitted { permit, line: at.line().unwrap_or(0), spelled });
        }
    }

    pub(super) fn say(&mut self, verdict: Verdict, name: &str, reason: &str, at: Position) {
        self.fit_is_spent = true;
        self.record(verdict, name, reason, at);
    }

    fn record(&mut self, verdict: Verdict, name: &str, reason: &str, at: Position) {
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

    pub(super) fn advise(&mut self, text: &str) {
        let text: String = text.chars().take(MAX_ADVICE).collect();
        let Traces { advice, .. } = &mut self.traces;
        if !self.rule.tightens_only && !text.is_empty() && advice.len() < MAX_SAID && !advice.contains(&text) {
            advice.push(text);
        }
    }

    pub(super) fn change(&mut self, change: fn(String) -> Change, name: &str) {
        self.push(change(self.rule.mark(name)));
    }

    fn push(&mut self, change: Change) {
        if self.traces.changes.len() < MAX_SAID && self.traces.changes.last() != Some(&change) {
            self.traces.changes.push(change);
        }
    }

    pub(super) fn marked(&self, name: &str) -> bool {
        let mark = self.rule.mark(name);
        let latest = self.traces.changes.iter().rev().find_map(|change| match change {
            Change::Mark(own) if *own == mark => Some(true),
            Change::Unmark(own) if *own == mark => Some(false),
            _ => None,
        });
        latest.unwrap_or_else(|| self.facts.marks.is_set(&mark))
    }

    pub(super) fn journal(&mut self, line: &str) {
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
