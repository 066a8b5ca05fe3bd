//! Runs the rules over a call's parts in rank order, and weighs what they say.

use std::mem::take;
use std::rc::Rc;

use rhai::Dynamic;

use super::api::{PartView, RequestView};
use super::judging::{Evidence, Grant, Granted, Judging, Traces};
use super::pattern::Fit;
use super::sandbox::Sandbox;
use super::{Change, Decision, Event, Finding, Judged, Problem, Rule, Verdict};
use crate::shell::{Part, PartKind, Relation};

const MAX_SENT_BACK: usize = 3;
/// A part in the body of an allowed task is covered as if a pattern had spelled it out, with all that it starts.
const ALL_WORDS: usize = usize::MAX;
const MAX_RERUNS: usize = 16;

#[derive(Clone, Default)]
struct Standing {
    findings: Vec<Finding>,
    allowed: bool,
    waivers: Vec<(String, Rc<Rule>)>,
}

pub(super) struct Ranking {
    evidence: Rc<Evidence>,
    standings: Vec<Standing>,
    traces: Traces,
}

impl Finding {
    pub(super) fn broken(problem: &impl std::fmt::Display) -> Self {
        let reason = format!("{problem}. Ask the user to fix it; `hallpass policy check` shows how.");
        Self::fault("broken-policy", &crate::shell::shown(&reason))
    }
}

impl Ranking {
    pub fn new(evidence: Evidence) -> Self {
        let standing = |part: &Part| Standing {
            findings: part.fault.iter().map(Finding::broken).collect(),
            ..Standing::default()
        };
        Self {
            standings: evidence.parts.iter().map(standing).collect(),
            evidence: Rc::new(evidence),
            traces: Traces::default(),
        }
    }

    /// Records something about the call as a whole.
    pub fn add(&mut self, finding: Finding) {
        self.standings.last_mut().into_iter().for_each(|whole| whole.findings.push(finding.clone()));
    }

    pub fn is_denied(&self) -> bool {
        self.standings
            .iter()
            .flat_map(|standing| &standing.findings)
            .any(|found| found.objects() && found.verdict == Verdict::Deny)
    }

    pub fn consult<'a>(&mut self, rule: &Rc<Rule>, sandbox: impl Fn() -> &'a Sandbox) {
        let evidence = self.evidence.clone();
        for (index, part) in evidence.parts.iter().enumerate() {
            if !rule.sees(part, self.standings.get(index).is_some_and(|standing| standing.allowed), &evidence) {
                continue;
            }
            let outcome = self.show(rule, index, part, sandbox());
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
        if let Some(standing) = self.standings.get_mut(index) {
            standing.findings.push(Finding { id, reason, ..rule.finding(Verdict::Ask, problem.line) });
        }
    }

    fn show(&mut self, rule: &Rc<Rule>, index: usize, part: &Part, sandbox: &Sandbox) -> Result<(), Problem> {
        let evidence = &self.evidence;
        let plainly_named = part.env.is_empty() && part.words.first().is_some_and(|word| word == part.program());
        sandbox.stage.0.borrow_mut().rule = Some(Judging {
            evidence: evidence.clone(),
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
            ("part", Dynamic::from(PartView(evidence.clone(), index))),
            ("request", Dynamic::from(RequestView(evidence.clone()))),
        ];
        // `return allow()` after a loose fit would hide the objections below it, so the rule runs again without it.
        let misled = || sandbox.stage.0.borrow().rule.as_ref().map_or(0, |said| said.misled.len());
        let outcome = loop {
            let before = misled();
            let outcome = sandbox.run(&rule.script, names.clone());
            if outcome.is_err() || misled() == before || before >= MAX_RERUNS {
                break outcome;
            }
        };
        let Some(said) = sandbox.stage.0.borrow_mut().rule.take() else { return outcome };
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
        if self.evidence.call.event == Event::Stop && finding.verdict == Verdict::Deny && !self.may_send_back(rule) {
            return;
        }
        let Some(standing) = self.standings.get_mut(index) else { return };
        let lifts = |(id, by): &&(String, Rc<Rule>)| *id == finding.id && rule.can_be_waived_by(by);
        finding.waived_by =
            standing.waivers.iter().find(lifts).filter(|_| finding.objects()).map(|(_, by)| by.script.name.to_string());
        standing.findings.push(finding);
    }

    fn may_send_back(&mut self, rule: &Rule) -> bool {
        let marks: Vec<String> = (0..MAX_SENT_BACK).map(|count| rule.mark(&format!("\0sent back {count}"))).collect();
        let Evidence { call, session, .. } = &*self.evidence;
        let used = if call.repeated { marks.iter().take_while(|mark| session.read(mark).is_some()).count() } else { 0 };
        let change =
            |(count, mark): (usize, String)| if count <= used { Change::Mark(mark) } else { Change::Unmark(mark) };
        self.traces.changes.extend(marks.into_iter().enumerate().map(change));
        // A repeat with no mark means that marks cannot be kept, or that another hook is at work.
        used < MAX_SENT_BACK && (used > 0 || !call.repeated)
    }

    fn grant(&mut self, rule: &Rc<Rule>, index: usize, granted: &Granted) {
        for covered in self.covered(index, granted) {
            let Some(standing) = self.standings.get_mut(covered) else { continue };
            match &granted.grant {
                Grant::Waive(id) => standing.waivers.push((id.clone(), rule.clone())),
                Grant::Allow { .. } => {
                    standing.allowed = true;
                    if !standing
                        .findings
                        .last()
                        .is_some_and(|last| last.verdict == Verdict::Allow && last.file == rule.script.file)
                    {
                        standing.findings.push(rule.finding(Verdict::Allow, granted.line));
                    }
                }
            }
        }
    }

    /// The part, the commands that its pattern spelled out, and the body of an allowed task.
    fn covered(&self, index: usize, granted: &Granted) -> Vec<usize> {
        if index == self.evidence.whole() {
            return (0..=index).collect();
        }
        let with_body = matches!(granted.grant, Grant::Allow { body: true });
        let mut spelled = vec![Some(granted.spelled)];
        for part in self.evidence.parts.get(self.evidence.descendants(index)).unwrap_or_default() {
            let inherit = |link: crate::shell::Link| match (spelled.get(link.index - index).copied()??, link.relation) {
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
        let Self { evidence, standings, traces: Traces { advice, changes } } = self;
        let (parts, blueprints) = match Rc::try_unwrap(evidence) {
            Ok(evidence) => (evidence.parts, evidence.blueprints),
            Err(shared) => (shared.parts.clone(), shared.blueprints.clone()),
        };
        let judge = |(part, Standing { findings, allowed, .. }): (Part, Standing)| {
            let objection = findings.iter().filter(|found| found.objects()).map(|found| found.verdict).max();
            Judged {
                part,
                verdict: objection.unwrap_or(if allowed { Verdict::Allow } else { Verdict::Pass }),
                findings,
            }
        };
        let mut parts: Vec<Judged> = parts.into_iter().zip(standings).map(judge).collect();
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
