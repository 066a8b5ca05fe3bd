//! How much an allow for a pattern would open, found by judging commands that fit it.

use super::Line;
use crate::model::{Call, Decision, Effect, Operation};
use crate::policy::{Judge, Session, Trust};
use crate::world::example_world;

/// Endings that make an interpreter or a wrapper run what it is given.
const PROBES: [&str; 7] = ["probe", "1 probe", "-c probe", "-e probe", "run probe", "exec probe", ". -exec probe ';'"];

/// What the open end of a pattern lets through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// Any code at all: it is an interpreter or a wrapper.
    AnyCode,
    /// Every subcommand, option and path of a program that hallpass otherwise judges by its effects.
    WholeProgram,
    /// Nothing of note.
    Narrow,
}

pub(super) fn try_out(judge: &Judge, trust: Trust, command: &str) -> Decision {
    let judge = judge.in_world(example_world(&[])).assuming(trust);
    judge.decide(&Call::shell(command, judge.world().project.as_ref()), &Session::default())
}

impl Breadth {
    /// The breadth of a line's pattern.
    pub fn of(line: &Line, judge: &Judge) -> Self {
        let pattern = &line.pattern;
        let runs_probe = |command: &String| {
            let decision = try_out(judge, Trust::Untrusted, command);
            let mut parts = decision.parts.iter().map(|judged| &judged.part);
            let is_code = |effect: &Effect| match &effect.operation {
                Operation::Execute(code) => code.name == "probe",
                operation => *operation == Operation::Interpret,
            };
            parts.any(|part| {
                let wrapped = part.parent.is_some_and(|link| !link.is_body());
                part.effects.iter().any(is_code) || (wrapped && part.program() == "probe")
            })
        };
        let mut commands: Vec<String> = PROBES
            .iter()
            .chain(&["'{system(1)}'", "e"])
            .filter(|_| pattern.open)
            .map(|probe| format!("{} {probe}", line.example()))
            .collect();
        commands.extend(pattern.args.iter().any(|word| word.contains('*')).then(|| line.example()));
        if pattern.program.rsplit('/').next().is_some_and(|name| name.contains('*')) || commands.iter().any(runs_probe)
        {
            Self::AnyCode
        } else if pattern.open && pattern.args.is_empty() && judge.knows(&pattern.program) {
            Self::WholeProgram
        } else {
            Self::Narrow
        }
    }
}
