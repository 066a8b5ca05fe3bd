//! Runs the rules over a call's parts in rank order, and weighs what they say.

use std::cell::RefCell;
use std::mem::take;
use std::rc::Rc;

use rhai::Dynamic;

use super::run::{Permit, Permitted, Traces};
use super::{CallFacts, Fit, Rule, RuleRun};
use crate::model::{Change, Decision, Event, Finding, Link, Operation, Part, PartKind, PartVerdict, Relation, Verdict};
use crate::rules::api::{PartView, RequestView};
use crate::script::{Problem, Runtime};

const MAX_SENT_BACK: usize = 3;

/// How a permit reaches a part.
#[derive(Clone, Copy)]
enum Cover {
    /// It was given for this command, of which a pattern spelled out this many words.
    Spelled(usize),
    /// The part is in the body of an allowed task, or in an allowed call.
    Enclosed,
}

/// What the rules have said about one part so far.
#[derive(Default)]
struct PartFindings {
    findings: Vec<Finding>,
    allowed: bool,
    /// A rule allowed this very command, and not only the task or the call around it.
    allowed_itself: bool,
    waivers: Vec<(String, Rc<Rule>)>,
}

pub(crate) struct Ranking {
    facts: Rc<CallFacts>,
    by_part: Vec<PartFindings>,
    traces: Traces,
}

impl Ranking {
    pub fn new(facts: CallFacts) -> Self {
        let start = |part: &Part| PartFindings {
            findings: part.fault.iter().map(Finding::broken).collect(),
            ..PartFindings::default()
        };
        Self { by_part: facts.parts.iter().map(start).collect(), facts: Rc::new(facts), traces: Traces::default() }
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

    /// Shows a rule each part that it is `on`. `runtime` is set up only if there is one.
    pub fn consult<'a>(&mut self, rule: &Rc<Rule>, runtime: impl Fn() -> &'a Runtime<RuleRun>) {
        let facts = self.facts.clone();
        for (index, part) in facts.parts.iter().enumerate() {
            if !rule.sees(part, self.by_part.get(index).is_some_and(|said| said.allowed), &facts) {
                continue;
            }
            let outcome = self.show(rule, index, runtime());
            if let Some(problem) = outcome.as_ref().err().or(rule.problem.as_ref()) {
                self.broke(rule, index, problem);
                // One spent budget is enough; other faults leave the remaining parts worth a look.
                if problem.is_out_of_budget {
                    return;
                }
            }
        }
    }

    fn broke(&mut self, rule: &Rule, index: usize, problem: &Problem) {
        let Finding { id, reason, is_fault, .. } = Finding::broken(problem);
        if let Some(said) = self.by_part.get_mut(index) {
            said.findings.push(Finding { id, reason, is_fault, ..rule.finding(Verdict::Ask, problem.line) });
        }
    }

    fn show(&mut self, rule: &Rc<Rule>, index: usize, runtime: &Runtime<RuleRun>) -> Result<(), Problem> {
        let facts = &self.facts;
        let state = Rc::new(RefCell::new(RuleRun::new(facts.clone(), rule.clone(), index, take(&mut self.traces))));
        let names = [
            ("part", Dynamic::from(PartView(facts.clone(), index))),
            ("request", Dynamic::from(RequestView(facts.clone()))),
        ];
        let outcome = runtime.run(&rule.script, &state, names);
        let mut run = state.borrow_mut();
        self.traces = take(&mut run.traces);
        for finding in take(&mut run.findings) {
            self.object(rule, index, finding);
        }
        for permitted in run.permits.iter().filter(|_| outcome.is_ok() && rule.problem.is_none()) {
            self.permit(rule, index, permitted);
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
        let CallFacts { call, marks: kept, .. } = &*self.facts;
        let used = if call.repeated { marks.iter().take_while(|mark| kept.is_set(mark)).count() } else { 0 };
        let change =
            |(count, mark): (usize, String)| if count <= used { Change::Mark(mark) } else { Change::Unmark(mark) };
        self.traces.changes.extend(marks.into_iter().enumerate().map(change));
        // A repeat with no mark means that marks cannot be kept, or that another hook is at work.
        used < MAX_SENT_BACK && (used > 0 || !call.repeated)
    }

    fn permit(&mut self, rule: &Rc<Rule>, index: usize, permitted: &Permitted) {
        for (covered, cover) in self.covered(index, permitted) {
            let Some(said) = self.by_part.get_mut(covered) else { continue };
            if let Permit::Waive(id) = &permitted.permit {
                said.waivers.push((id.clone(), rule.clone()));
                continue;
            }
            said.allowed = true;
            said.allowed_itself |= matches!(cover, Cover::Spelled(_));
            let is_this_allow = |found: &Finding| found.verdict == Verdict::Allow && found.file == rule.script.file;
            if !said.findings.last().is_some_and(is_this_allow) {
                said.findings.push(rule.finding(Verdict::Allow, permitted.line));
            }
        }
    }

    /// The part, the commands that its pattern spelled out, and the body of an allowed task or remote command.
    fn covered(&self, index: usize, permitted: &Permitted) -> Vec<(usize, Cover)> {
        if index == self.facts.whole() {
            return (0..=index).map(|index| (index, Cover::Enclosed)).collect();
        }
        let with_body = matches!(permitted.permit, Permit::Allow { body: true });
        let is_waiver = matches!(permitted.permit, Permit::Waive(_));
        let mut covers = vec![Some(Cover::Spelled(permitted.spelled))];
        for part in self.facts.parts.get(self.facts.descendants(index)).unwrap_or_default() {
            let inherit = |link: Link| match (covers.get(link.index - index).copied()??, link.relation) {
                (_, Relation::Body(_)) => with_body.then_some(Cover::Enclosed),
                // Only a pattern says where the command goes. An allow by effects has not seen those of the command.
                (Cover::Spelled(1..), Relation::Elsewhere) if with_body || is_waiver => Some(Cover::Enclosed),
                (whole @ (Cover::Enclosed | Cover::Spelled(Fit::ALL_WORDS)), _) => Some(whole),
                (Cover::Spelled(words), Relation::Tail(start)) if part.kind == PartKind::Command => {
                    words.checked_sub(start).filter(|left| *left > 0).map(Cover::Spelled)
                }
                _ => None,
            };
            covers.push(part.parent.and_then(inherit));
        }
        (index..).zip(covers).filter_map(|(index, cover)| Some((index, cover?))).collect()
    }

    pub fn finish(self) -> Decision {
        let Self { facts, by_part, traces: Traces { advice, changes } } = self;
        let is_before_tool = facts.call.event == Event::BeforeTool;
        let (parts, blueprints) = match Rc::try_unwrap(facts) {
            Ok(facts) => (facts.parts, facts.blueprints),
            Err(shared) => (shared.parts.clone(), shared.blueprints.clone()),
        };
        let conclude = |(part, mut said): (Part, PartFindings)| {
            said.findings.extend(unhandled_hazard(&part, &said).filter(|_| is_before_tool));
            let objection = said.findings.iter().filter(|found| found.objects()).map(|found| found.verdict).max();
            let verdict = objection.unwrap_or(if said.allowed { Verdict::Allow } else { Verdict::Pass });
            PartVerdict { part, verdict, findings: said.findings }
        };
        let mut parts: Vec<PartVerdict> = parts.into_iter().zip(by_part).map(conclude).collect();
        let by_blueprint = parts.last().is_some_and(|whole| whole.verdict == Verdict::Allow);
        // The call as a whole needs no allow of its own, and stays only to carry what was said about it.
        let others = parts[..].split_last().and_then(|(_, rest)| rest.iter().map(|judged| judged.verdict).max());
        if let Some(whole) =
            parts.last_mut().filter(|whole| whole.verdict == Verdict::Pass && whole.part.is_understood())
        {
            whole.verdict = others.unwrap_or_default().min(Verdict::Pass);
        }
        parts.pop_if(|whole| whole.findings.is_empty() && whole.part.is_understood());
        let verdict = parts.iter().map(|judged| judged.verdict).max().unwrap_or_default();
        let blueprints = if by_blueprint { blueprints } else { Vec::new() };
        Decision { verdict, parts, advice, changes, blueprints, printed: Vec::new() }
    }
}

/// A rule handles a hazard by objecting to the part, even if that is waived, or by allowing that very command.
fn unhandled_hazard(part: &Part, said: &PartFindings) -> Option<Finding> {
    let hazard = part.effects.iter().find(|effect| matches!(effect.operation, Operation::Hazard(_)))?;
    let is_handled = said.allowed_itself || said.findings.iter().any(|found| found.verdict > Verdict::Pass);
    let reason = format!("This would {hazard}, and no rule says what to do about that. Check with the user.");
    (!is_handled).then(|| Finding { is_fault: false, ..Finding::fault("hazard", &reason) })
}
