//! Runs the rules over a call's parts in rank order, and weighs what they say.

use std::mem::take;
use std::rc::Rc;

use rhai::Dynamic;

use super::{CallFacts, Fit, Grant, Granted, Rule, RuleRun, Traces};
use crate::model::{Change, Decision, Event, Finding, Link, Part, PartKind, PartVerdict, Relation, Verdict, shown};
use crate::rules::api::{PartView, RequestView};
use crate::script::{Problem, Runtime};

const MAX_SENT_BACK: usize = 3;
/// A part in the body of an allowed task is covered as if a pattern had spelled it out, with all that it starts.
const ALL_WORDS: usize = usize::MAX;
const MAX_RERUNS: usize = 16;

#[derive(Clone, Default)]
struct PartFindings {
    findings: Vec<Finding>,
    allowed: bool,
    waivers: Vec<(String, Rc<Rule>)>,
}

pub(crate) struct Ranking {
    facts: Rc<CallFacts>,
    by_part: Vec<PartFindings>,
    traces: Traces,
}

impl Finding {
    pub(crate) fn broken(problem: &impl std::fmt::Display) -> Self {
        let reason = format!("{problem}. Ask the user to fix it; `hallpass policy check` shows how.");
        Self::fault("broken-policy", &shown(&reason))
    }
}

impl Ranking {
    pub fn new(facts: CallFacts) -> Self {
        let said = |part: &Part| PartFindings {
            findings: part.fault.iter().map(Finding::broken).collect(),
            ..PartFindings::default()
        };
        Self { by_part: facts.parts.iter().map(said).collect(), facts: Rc::new(facts), traces: Traces::default() }
    }

    /// Records something about the call as a whole.
    pub fn add(&mut self, finding: Finding) {
        self.by_part.last_mut().into_iter().for_each(|whole| whole.findings.push(finding.clone()));
    }

    pub fn is_denied(&self) -> bool {
        self.by_part
            .iter()
            .flat_map(|said| &said.findings)
            .any(|found| found.objects() && found.verdict == Verdict::Deny)
    }

    pub fn consult<'a>(&mut self, rule: &Rc<Rule>, runtime: impl Fn() -> &'a Runtime) {
        let facts = self.facts.clone();
        for (index, part) in facts.parts.iter().enumerate() {
            if !rule.sees(part, self.by_part.get(index).is_some_and(|said| said.allowed), &facts) {
                continue;
            }
            let outcome = self.show(rule, index, part, runtime());
            if let Some(problem) = outcome.as_ref().err().or(rule.problem.as_ref()) {
                self.broke(rule, index, problem);
                // One spent budget is enough; other faults leave the remaining parts worth a look.
                if problem.is_out_of_budget() {
                    return;
                }
            }
        }
    }

    fn broke(&mut self, rule: &Rule, index: usize, problem: &Problem) {
        let Finding { id, reason, .. } = Finding::broken(problem);
        if let Some(said) = self.by_part.get_mut(index) {
            said.findings.push(Finding { id, reason, ..rule.finding(Verdict::Ask, problem.line) });
        }
    }

    fn show(&mut self, rule: &Rc<Rule>, index: usize, part: &Part, runtime: &Runtime) -> Result<(), Problem> {
        let facts = &self.facts;
        let plainly_named = part.env.is_empty() && part.words.first().is_some_and(|word| word == part.program());
        runtime.stage.0.borrow_mut().rule = Some(RuleRun {
            facts: facts.clone(),
            rule: rule.clone(),
            index,
            fit: (!plainly_named && rule.names_program(part)).then_some(Fit::Loose),
            fit_is_spent: true,
            loose_pattern: None,
            misled: Vec::new(),
            findings: Vec::new(),
            grants: Vec::new(),
            traces: take(&mut self.traces),
        });
        let names = [
            ("part", Dynamic::from(PartView(facts.clone(), index))),
            ("request", Dynamic::from(RequestView(facts.clone()))),
        ];
        // `return allow()` after a loose fit would hide the objections below it, so the rule runs again without it.
        let misled = || runtime.stage.0.borrow().rule.as_ref().map_or(0, |said| said.misled.len());
        let outcome = loop {
            let before = misled();
            let outcome = runtime.run(&rule.script, names.clone());
            if outcome.is_err() || misled() == before || before >= MAX_RERUNS {
                break outcome;
            }
        };
        let Some(said) = runtime.stage.0.borrow_mut().rule.take() else { return outcome };
        self.traces = said.traces;
        for finding in said.findings {
            self.object(rule, index, finding);
        }
        for granted in said.grants.iter().filter(|_| outcome.is_ok() && rule.problem.is_none()) {
            self.grant(rule, index, granted);
        }
        outcome
    }

    fn object(&mut self, rule: &Rule, index: usize, mut finding: Finding) {
        if self.facts.call.event == Event::Stop && finding.verdict == Verdict::Deny && !self.may_send_back(rule) {
            return;
        }
        let Some(said) = self.by_part.get_mut(index) else { return };
        let lifts = |(id, by): &&(String, Rc<Rule>)| *id == finding.id && rule.can_be_waived_by(by);
        finding.waived_by =
            said.waivers.iter().find(lifts).filter(|_| finding.objects()).map(|(_, by)| by.script.name.to_string());
        said.findings.push(finding);
    }

    fn may_send_back(&mut self, rule: &Rule) -> bool {
        let marks: Vec<String> = (0..MAX_SENT_BACK).map(|count| rule.mark(&format!("\0sent back {count}"))).collect();
        let CallFacts { call, session, .. } = &*self.facts;
        let used = if call.repeated { marks.iter().take_while(|mark| session.read(mark).is_some()).count() } else { 0 };
        let change =
            |(count, mark): (usize, String)| if count <= used { Change::Mark(mark) } else { Change::Unmark(mark) };
        self.traces.changes.extend(marks.into_iter().enumerate().map(change));
        // A repeat with no mark means that marks cannot be kept, or that another hook is at work.
        used < MAX_SENT_BACK && (used > 0 || !call.repeated)
    }

    fn grant(&mut self, rule: &Rc<Rule>, index: usize, granted: &Granted) {
        for covered in self.covered(index, granted) {
            let Some(said) = self.by_part.get_mut(covered) else { continue };
            match &granted.grant {
                Grant::Waive(id) => said.waivers.push((id.clone(), rule.clone())),
                Grant::Allow { .. } => {
                    said.allowed = true;
                    if !said
                        .findings
                        .last()
                        .is_some_and(|last| last.verdict == Verdict::Allow && last.file == rule.script.file)
                    {
                        said.findings.push(rule.finding(Verdict::Allow, granted.line));
                    }
                }
            }
        }
    }

    /// The part, the commands that its pattern spelled out, and the body of an allowed task.
    fn covered(&self, index: usize, granted: &Granted) -> Vec<usize> {
        if index == self.facts.whole() {
            return (0..=index).collect();
        }
        let with_body = matches!(granted.grant, Grant::Allow { body: true });
        let mut spelled = vec![Some(granted.spelled)];
        for part in self.facts.parts.get(self.facts.descendants(index)).unwrap_or_default() {
            let inherit = |link: Link| match (spelled.get(link.index - index).copied()??, link.relation) {
                (_, Relation::Body) => with_body.then_some(ALL_WORDS),
                (ALL_WORDS, _) => Some(ALL_WORDS),
                (words, Relation::Tail(start)) if part.kind == PartKind::Command => {
                    words.checked_sub(start).filter(|left| *left > 0)
                }
                _ => None,
            };
            spelled.push(part.parent.and_then(inherit));
        }
        spelled.iter().enumerate().filter(|(_, words)| words.is_some()).map(|(offset, _)| index + offset).collect()
    }

    pub fn finish(self) -> Decision {
        let Self { facts, by_part, traces: Traces { advice, changes } } = self;
        let (parts, blueprints) = match Rc::try_unwrap(facts) {
            Ok(facts) => (facts.parts, facts.blueprints),
            Err(shared) => (shared.parts.clone(), shared.blueprints.clone()),
        };
        let judge = |(part, PartFindings { findings, allowed, .. }): (Part, PartFindings)| {
            let objection = findings.iter().filter(|found| found.objects()).map(|found| found.verdict).max();
            PartVerdict {
                part,
                verdict: objection.unwrap_or(if allowed { Verdict::Allow } else { Verdict::Pass }),
                findings,
            }
        };
        let mut parts: Vec<PartVerdict> = parts.into_iter().zip(by_part).map(judge).collect();
        let by_blueprint = parts.last().is_some_and(|whole| whole.verdict == Verdict::Allow);
        // The call as a whole needs no allow of its own, and stays only to carry what was said about it.
        let others = parts[..].split_last().and_then(|(_, rest)| rest.iter().map(|judged| judged.verdict).max());
        if let Some(whole) =
            parts.last_mut().filter(|whole| whole.verdict == Verdict::Pass && whole.part.opaque.is_none())
        {
            whole.verdict = others.unwrap_or_default().min(Verdict::Pass);
        }
        parts.pop_if(|whole| whole.findings.is_empty() && whole.part.opaque.is_none());
        let verdict = parts.iter().map(|judged| judged.verdict).max().unwrap_or_default();
        Decision { verdict, parts, advice, changes, blueprints: if by_blueprint { blueprints } else { Vec::new() } }
    }
}
