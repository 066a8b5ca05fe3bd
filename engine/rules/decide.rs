//! The one function that turns a call into a decision.

use std::rc::Rc;

use super::{CallFacts, Ranking, Rule};
use crate::model::{
    Action, Call, Decision, Effect, EffectKind, Event, FileUse, Finding, Part, PartKind, Taint, Target, shown,
};
use crate::policy::{Judge, Session};
use crate::script::Problem;
use crate::shell::{PathResolver, analyse};

impl Judge {
    /// Decides one call. Nothing is changed: see [`Session::apply`].
    pub fn decide(&self, call: &Call, session: &Session) -> Decision {
        let wanted = call.event == Event::BeforeTool && self.rules().iter().any(|rule| rule.is_on_blueprints());
        let matched = call.command().filter(|_| wanted).map(|command| self.manifests.sources_of(command));
        match matched.unwrap_or(Ok(Vec::new())) {
            Ok(blueprints) => self.weigh(call, session, blueprints, None),
            Err(error) => self.weigh(call, session, Vec::new(), Some(error.into())),
        }
    }

    pub(crate) fn weigh(
        &self,
        call: &Call,
        session: &Session,
        blueprints: Vec<String>,
        problem: Option<Problem>,
    ) -> Decision {
        let trusted = self.develops;
        let applies = |rule: &&Rc<Rule>| rule.events.contains(&call.event) && (trusted || !rule.needs_trust);
        if !self.rules().iter().any(|rule| applies(&rule)) {
            return Decision::default();
        }
        let (mut parts, fault) = self.parts_of(call);
        let opaque = call.unsandboxed.then(|| "asks to leave the host's sandbox".to_owned());
        parts.push(Part { kind: PartKind::Whole, opaque, ..Part::default() });
        let (world, session) = (self.world.clone(), session.clone());
        let mut ranking = Ranking::new(CallFacts { call: call.clone(), world, trusted, parts, blueprints, session });
        let broken = self.unreadable().chain(&problem).map(Finding::broken);
        fault.into_iter().chain(broken).for_each(|finding| ranking.add(finding));
        for rule in self.rules().iter().filter(applies) {
            if !rule.tightens_only || !ranking.is_denied() {
                ranking.consult(rule, || self.runtime());
            }
        }
        let mut decision = ranking.finish();
        decision.limit_to(call);
        decision
    }

    fn parts_of(&self, call: &Call) -> (Vec<Part>, Option<Finding>) {
        let resolver = Rc::new(PathResolver::new(self.world.clone()));
        match &call.action {
            Action::Shell(command) => {
                let analysis = analyse(command, call.cwd.as_ref(), &call.session, resolver, self);
                let reason = |refusal| format!("The command was not judged: {refusal}. Fix it, or split it up.");
                (analysis.parts, analysis.refusal.map(|refusal| Finding::fault("unreadable", &shown(&reason(refusal)))))
            }
            Action::Files(uses) => (vec![tool_part(call, uses, &resolver)], None),
            Action::Other if call.tool.is_empty() => (Vec::new(), None),
            Action::Other => (vec![tool_part(call, &[], &resolver)], None),
            Action::Unreadable(why) => {
                (Vec::new(), Some(Finding::fault("unreadable", &format!("The tool's input has {why}."))))
            }
        }
    }

    /// Why the `blueprint` rule would not allow this text even if a manifest held it.
    pub fn blueprint_danger(&self, text: &str) -> Option<String> {
        let judge = self.in_world(crate::world::example_world(&[]));
        let call = Call::shell(text, judge.world.project.as_ref());
        let decision = judge.weigh(&call, &Session::default(), vec![String::new()], None);
        let whole = decision.parts.last().filter(|judged| judged.part.kind == PartKind::Whole);
        whole?
            .findings
            .iter()
            .find(|found| found.verdict != crate::model::Verdict::Allow)
            .map(|found| found.reason.clone())
    }
}

/// The one part of a call that runs no shell.
fn tool_part(call: &Call, uses: &[FileUse], resolver: &PathResolver) -> Part {
    let cwd = call.cwd.as_ref().map(|cwd| resolver.world.machine.real(cwd));
    let effect = |FileUse { kind, path }: &FileUse| {
        let in_home =
            path.strip_prefix("~/").zip(resolver.world.home.as_ref()).map(|(rest, home)| format!("{home}/{rest}"));
        let target =
            Target::new(&resolver.world, cwd.as_ref(), in_home.as_ref().unwrap_or(path), *kind != EffectKind::Delete);
        let taint = if *kind == EffectKind::Read { resolver.taint_of(&target) } else { Taint::NONE };
        Effect { taint, ..Effect::on(*kind, target) }
    };
    let effects: Vec<Effect> = uses.iter().map(effect).collect();
    let taint = effects.iter().fold(Taint::NONE, |all, effect| all | effect.taint);
    let words = std::iter::once(&call.tool).chain(uses.iter().map(|used| &used.path)).cloned().collect();
    Part { kind: PartKind::Tool, words, effects, taint, sets_status: true, ..Part::default() }
}
