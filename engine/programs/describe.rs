//! Gives each of a command's program scripts its turn.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem::take;
use std::rc::Rc;

use rhai::Dynamic;

use super::ProgramRun;
use super::run::Turn;
use super::usage::Usage;
use crate::model::{Effect, Operation, Unseen};
use crate::programs::api::CommandView;
use crate::script::{Runtime, Script};
use crate::shell::{Description, Invocation, Output, Programs};

const MAX_TURNS: usize = 64;
/// The script that sorts out programs named by a path.
const BY_PATH: &str = "program:path";

/// The program scripts in force.
pub(crate) trait ProgramScripts {
    /// The scripts that describe a program. Their effects add up.
    fn describing(&self, program: &str) -> Vec<Rc<Script>>;

    fn runtime(&self) -> &Runtime<ProgramRun>;
}

impl<S: ProgramScripts> Programs for S {
    fn describe(&self, invocation: &Invocation) -> Description {
        take_turns(self, invocation)
    }
}

fn take_turns(scripts: &impl ProgramScripts, invocation: &Invocation) -> Description {
    let Some((program, args)) = invocation.words.split_first() else { return Description::default() };
    let (name, args) =
        if program.contains('/') { (BY_PATH, invocation.words.clone()) } else { (&**program, args.into()) };
    let mut turns =
        VecDeque::from([Turn { name: name.to_owned(), args, cwd: invocation.cwd.clone(), ..Turn::default() }]);
    // Names with a colon are for scripts to reach each other by.
    let is_internal = name != BY_PATH && name.contains(':') || program == BY_PATH;
    let mut found = Description::default();
    for count in 0.. {
        let Some(mut turn) = turns.pop_front() else { break };
        let mut chosen = if is_internal || count >= MAX_TURNS { Vec::new() } else { scripts.describing(&turn.name) };
        if chosen.is_empty() && !turn.optional {
            let (about, why) = missing(&turn.name, count);
            found.doubts.add(about, &why);
            // Where the file system ignores case, `RM` runs `rm`.
            if count == 0 && !is_internal {
                turn.name.make_ascii_lowercase();
                chosen = scripts.describing(&turn.name);
            }
        }
        turns.extend(take_turn(scripts, &chosen, &turn, invocation, &mut found));
    }
    let runs_code = |effect: &Effect| matches!(effect.operation, Operation::Execute(_) | Operation::Load(_));
    let is_unsure = found.doubts.iter().next().is_some() || found.effects.iter().any(runs_code);
    if is_unsure && !matches!(found.output, Output::Child) {
        found.output = Output::Unknown;
    }
    found.sort_effects();
    found
}

/// The doubt about a name that has no script, after `count` turns.
fn missing(name: &str, count: usize) -> (Unseen, String) {
    match name.rsplit_once(':').filter(|_| count > 0) {
        _ if count >= MAX_TURNS => (Unseen::Files, "has more to it than is followed".to_owned()),
        Some((_, "")) => (Unseen::Arguments, "has no subcommand".to_owned()),
        Some((_, name)) => (Unseen::Arguments, format!("has the subcommand {name}, which is not understood")),
        None => (Unseen::Program, "is a program that hallpass does not know".to_owned()),
    }
}

/// Runs the `chosen` scripts, which between them must account for the arguments. Gives the turns that they hand on.
fn take_turn(
    scripts: &impl ProgramScripts,
    chosen: &[Rc<Script>],
    turn: &Turn,
    invocation: &Invocation,
    found: &mut Description,
) -> Vec<Turn> {
    let (mut usage, mut next) = (Usage::of(&turn.args), Vec::new());
    for script in chosen {
        if let [only] = &*turn.args
            && only.starts_with(|c: char| c == '-' || c.is_ascii_lowercase())
            && script.header("inert").any(|word| word == only)
        {
            usage.used(only);
            continue;
        }
        let (invocation, turn) = (invocation.clone(), turn.clone());
        let run = ProgramRun { invocation, script: script.clone(), turn, usage, next, found: take(found) };
        let state = Rc::new(RefCell::new(run));
        let outcome = scripts.runtime().run(script, &state, [("part", Dynamic::from(CommandView))]);
        let mut run = state.borrow_mut();
        if let Err(problem) = outcome {
            run.doubt("has a program script that is broken");
            run.found.fault.get_or_insert(problem.to_string());
        }
        (usage, next, *found) = (take(&mut run.usage), take(&mut run.next), take(&mut run.found));
    }
    if !chosen.is_empty() && found.doubts.is_empty() {
        usage.gap(&turn.args).into_iter().for_each(|why| found.doubts.add(Unseen::Arguments, &why));
    }
    next
}
