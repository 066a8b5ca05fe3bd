//! From a call to the parts that rules judge.

use std::rc::Rc;

use crate::model::{Access, Action, Call, Doubts, Effect, FileUse, Finding, Part, PartKind, Taint, Target, Unseen};
use crate::shell::{PathResolver, Programs, analyse};
use crate::world::World;

/// The parts, the last of which stands for the call as a whole, and the fault that left them incomplete.
pub(crate) fn parts_of(call: &Call, world: &Rc<World>, programs: &dyn Programs) -> (Vec<Part>, Option<Finding>) {
    let resolver = Rc::new(PathResolver::new(world.clone()));
    let (mut parts, fault) = match &call.action {
        Action::Shell(command) => {
            let analysis = analyse(command, call.cwd.as_ref(), &call.session, resolver, programs);
            let reason = |refusal| format!("The command was not judged: {refusal}. Fix it, or split it up.");
            (analysis.parts, analysis.refusal.map(reason))
        }
        Action::Files(uses) => (vec![tool_part(call, uses, &resolver)], None),
        Action::Other if call.tool.is_empty() => (Vec::new(), None),
        Action::Other => (vec![tool_part(call, &[], &resolver)], None),
        Action::Unreadable(why) => (Vec::new(), Some(format!("The tool's input has {why}."))),
    };
    let doubts = call.unsandboxed.then(|| Doubts::one(Unseen::Sandbox, "asks to leave the host's sandbox"));
    parts.push(Part { kind: PartKind::Whole, doubts: doubts.unwrap_or_default(), ..Part::default() });
    (parts, fault.map(|reason| Finding::fault("unreadable", &reason)))
}

/// The one part of a call that runs no shell.
fn tool_part(call: &Call, uses: &[FileUse], resolver: &PathResolver) -> Part {
    let world = &resolver.world;
    let cwd = call.cwd.as_ref().map(|cwd| world.machine.real(cwd));
    let effect = |FileUse { access, path }: &FileUse| {
        let in_home = path.strip_prefix("~/").zip(world.home.as_ref()).map(|(rest, home)| format!("{home}/{rest}"));
        let target = Target::new(world, cwd.as_ref(), in_home.as_ref().unwrap_or(path), *access != Access::Delete);
        let taint = if *access == Access::Read { resolver.taint_of(&target) } else { Taint::NONE };
        Effect { taint, ..target.accessed(world, *access).into() }
    };
    let mut effects: Vec<Effect> = uses.iter().map(effect).collect();
    effects.sort_by_key(Effect::operation_kind);
    let taint = effects.iter().fold(Taint::NONE, |all, effect| all | effect.taint);
    let words = std::iter::once(&call.tool).chain(uses.iter().map(|used| &used.path)).cloned().collect();
    Part { kind: PartKind::Tool, words, effects, taint, sets_status: true, ..Part::default() }
}
