//! Follows every way through lists, conditions and loops.

use std::mem::{replace, take};
use std::rc::Rc;

use super::state::{Flow, State, States, either};
use super::walker::{Io, Walker};
use crate::model::{Hole, any_from, holes};
use crate::shell::syntax::{Connector, MAX_NESTING, Node, Parsed, Refusal, Word};

/// A longer `for` loop is judged once, for any value.
const MAX_UNROLLED: usize = 512;
/// Bounds the stack: each call of a function and each `eval` may nest as deeply as a whole command.
const MAX_OPEN_NODES: usize = 4 * MAX_NESTING;

/// What a subshell leaves behind.
pub(super) struct Outcome {
    pub output: String,
    pub may_succeed: bool,
    pub may_fail: bool,
    /// What the shell would know if it had not been a subshell.
    ends: States,
}

impl Outcome {
    pub fn flow(&self, state: State) -> Flow {
        match (self.may_succeed, self.may_fail) {
            (true, false) => Flow::ok(state),
            (false, true) => Flow::failed(state),
            _ => Flow::either(state),
        }
    }
}

impl Walker<'_> {
    pub fn run(&mut self, node: &Node, state: State, io: &Io) -> Parsed<Flow> {
        self.step()?;
        if self.open_nodes == MAX_OPEN_NODES {
            return Err(Refusal::TooDeep);
        }
        self.open_nodes += 1;
        let flow = self.follow(node, state, io);
        self.open_nodes -= 1;
        flow
    }

    fn follow(&mut self, node: &Node, mut state: State, io: &Io) -> Parsed<Flow> {
        Ok(match node {
            Node::Simple { assignments, words, redirects } => self.simple(assignments, words, redirects, state, io)?,
            Node::Sequence(nodes) => self.sequence(nodes, state, io)?,
            Node::Chain(first, rest) => self.chain(first, rest, state, io)?,
            Node::Pipeline(stages) => self.pipeline(stages, state, io)?,
            Node::Not(inner) => {
                let Flow { ok, failed } = self.run(inner, state, &io.aside())?;
                Flow { ok: failed, failed: ok }
            }
            Node::Background(inner) => {
                // After `x= &`, zsh may run the next command in the background too.
                if matches!(&**inner, Node::Simple { words, .. } if words.is_empty()) {
                    self.not_understood("an assignment in the background", io);
                }
                if matches!(&**inner, Node::Chain(_, rest) if rest.last().is_some_and(|(_, end)| end.may_change_shell()))
                {
                    self.not_understood("a chain in the background that ends by changing the shell", io);
                }
                let outcome = self.subshell(inner, &state, &io.aside())?;
                self.print(&mut state, &any_from(&outcome.output), io);
                // zsh runs all but the end of a chain in the shell itself.
                let ends = if matches!(**inner, Node::Chain(..)) { outcome.ends } else { States::default() };
                Flow { ok: ends.map(|end| end.output.clone_from(&state.output)).with(state.into()), ..Flow::default() }
            }
            Node::Subshell(inner) => {
                let outcome = self.subshell(inner, &state, io)?;
                self.print(&mut state, &outcome.output, io);
                outcome.flow(state)
            }
            Node::Redirected(inner, redirects) => {
                self.redirected(redirects, state, io, |walker, state, io| walker.run(inner, state, io))?
            }
            Node::If { condition, then, otherwise } => {
                let io = io.shared().aside();
                let Flow { ok, failed } = self.run(condition, state.clone(), &io)?;
                self.run_all(then, ok, &state, &io)?.with(self.run_all(otherwise, failed, &state, &io)?)
            }
            Node::While { condition, body } => self.repeat(state, io, |walker, state, io| {
                let Flow { ok, failed } = walker.run(condition, state.clone(), io)?;
                Ok(walker.run_all(body, ok, &state, &io.shared())?.all().with(failed))
            })?,
            Node::For { name, words, body } => self.for_each(name, words, body, state, io)?,
            Node::Case { word, arms } => {
                self.text_of(word, &mut state, io)?;
                let mut ends = States::from(state.clone());
                for (patterns, body) in arms {
                    patterns.iter().try_for_each(|pattern| self.text_of(pattern, &mut state, io).map(drop))?;
                    ends = ends.with(self.run(body, state.clone(), &io.aside())?.all());
                }
                Flow::either(ends)
            }
            Node::Function { name, body } => {
                // Shells call some functions unasked, and any of them changes what a name means.
                self.not_understood("a function definition", io);
                self.subshell(body, &State { arguments: None, ..state.clone() }, &io.aside())?;
                Rc::make_mut(&mut state.functions).insert(name.clone(), body.clone());
                Flow::ok(state)
            }
            Node::Test(tests) => self.extended_test(tests, state, io)?,
            Node::Arithmetic(word) => {
                self.arithmetic(word, &mut state, io)?;
                Flow::either(state)
            }
            Node::Unknown { what, inside } => {
                self.not_understood(what, io);
                Flow::either(self.run(inside, state.clone(), &io.aside())?.all().with(state.into()))
            }
        })
    }

    pub fn print(&self, state: &mut State, text: &str, io: &Io) {
        if io.capturing {
            state.print(text);
        }
    }

    /// Runs `node` from each of `states`. Code that cannot be reached is still judged, as seen from `otherwise`.
    fn run_all(&mut self, node: &Node, states: States, otherwise: &State, io: &Io) -> Parsed<Flow> {
        if states.first().is_none() {
            let kept = (take(&mut self.leaving), take(&mut self.exiting));
            self.run(node, otherwise.clone(), &io.aside())?;
            (self.leaving, self.exiting) = kept;
        }
        states.into_iter().try_fold(Flow::default(), |all, state| Ok(all.with(self.run(node, state, io)?)))
    }

    fn sequence(&mut self, nodes: &[Node], state: State, io: &Io) -> Parsed<Flow> {
        let last = match nodes {
            [_] => io.clone(),
            _ => io.shared(),
        };
        let (earlier, mut flow) = (last.aside(), Flow::ok(state.clone()));
        for (index, node) in nodes.iter().enumerate() {
            // `set -e` may be in force.
            flow.failed.clone().into_iter().for_each(|failed| self.may_abort(&failed, io));
            flow = self.run_all(node, flow.all(), &state, if index + 1 == nodes.len() { &last } else { &earlier })?;
        }
        Ok(flow)
    }

    fn chain(&mut self, first: &Node, rest: &[(Connector, Node)], state: State, io: &Io) -> Parsed<Flow> {
        let io = io.shared();
        // Success proves only the commands after the one that follows the last `||`.
        let proven_from = rest.iter().rposition(|(connector, _)| *connector == Connector::Or).map(|at| at + 1);
        let aside = io.aside();
        let mut flow = self.run(first, state.clone(), if proven_from.is_none() { &io } else { &aside })?;
        let mut latest = state;
        for (index, (connector, node)) in rest.iter().enumerate() {
            let io = if index >= proven_from.unwrap_or(0) { &io } else { &aside };
            latest = flow.ok.first().or(flow.failed.first()).cloned().unwrap_or(latest);
            let next = take(if *connector == Connector::And { &mut flow.ok } else { &mut flow.failed });
            flow = flow.with(self.run_all(node, next, &latest, io)?);
        }
        Ok(flow)
    }

    fn pipeline(&mut self, stages: &[Node], mut state: State, io: &Io) -> Parsed<Flow> {
        let (mut input, mut ends) = (io.input.clone(), States::default());
        for (index, stage) in stages.iter().enumerate() {
            let last = index + 1 == stages.len();
            let sets_status = io.sets_status && (last || state.pipefail);
            let stage_io = Io { input, capturing: io.capturing || !last, sets_status, ..io.clone() };
            let outcome = self.subshell(stage, &state, &stage_io)?;
            // An empty input means that nothing is piped in.
            input = if outcome.output.is_empty() && !last { "\n".into() } else { outcome.output.into() };
            ends = outcome.ends;
        }
        self.print(&mut state, &input, io);
        // zsh runs the last stage in the shell itself, so its `cd` or `read` may last.
        Ok(Flow::either(ends.map(|end| end.output.clone_from(&state.output)).with(state.into())))
    }

    pub fn subshell(&mut self, node: &Node, state: &State, io: &Io) -> Parsed<Outcome> {
        self.isolated(state, |walker, state| walker.run(node, state, io))
    }

    /// Runs something whose `cd`, variables and `exit` stay inside it.
    pub fn isolated(&mut self, state: &State, run: impl FnOnce(&mut Self, State) -> Parsed<Flow>) -> Parsed<Outcome> {
        let (leaving, exiting) = (take(&mut self.leaving), take(&mut self.exiting));
        let flow = run(self, State { output: String::new(), ..state.clone() })?;
        let left = replace(&mut self.leaving, leaving).with(replace(&mut self.exiting, exiting));
        let flow = flow.with(Flow::either(left));
        let (may_succeed, may_fail) = (flow.ok.first().is_some(), flow.failed.first().is_some());
        let ends = flow.all();
        let output = ends.clone().into_iter().map(|end| end.output).reduce(either_output);
        Ok(Outcome { output: output.unwrap_or_default(), may_succeed, may_fail, ends })
    }

    /// Runs `round` until it teaches nothing new about the state that it may start in.
    fn repeat(
        &mut self,
        mut state: State,
        io: &Io,
        mut round: impl FnMut(&mut Self, State, &Io) -> Parsed<States>,
    ) -> Parsed<Flow> {
        let outer = replace(&mut self.in_loop, true);
        loop {
            let changed_before = self.changed_files;
            let ends = round(self, state.clone(), &io.aside())?.with(self.leaving.clone());
            let wider = ends.into_iter().fold(state.clone(), |all, end| all.widen(&end));
            if wider == state && changed_before == self.changed_files {
                self.in_loop = outer;
                return Ok(Flow::either(state));
            }
            state = wider;
        }
    }

    fn for_each(&mut self, name: &str, words: &[Word], body: &Node, mut state: State, io: &Io) -> Parsed<Flow> {
        let io = io.shared().aside();
        let mut values: Vec<String> = Vec::new();
        let readings = self.readings(words, &mut state, &io)?;
        let certain = readings.len() == 1 && readings.iter().flatten().all(|word| crate::model::is_known(word));
        values.extend(readings.into_iter().flatten());
        if values.len() > MAX_UNROLLED {
            let numbers = values.iter().all(|value| super::state::is_number(value));
            values = vec![if numbers { Hole::Token.word() } else { any_from(&values.concat()) }];
        } else if certain && !values.is_empty() {
            let mut states = States::from(state.clone());
            for value in &values {
                let starts = states.map(|state| self.assign(name, value, state, &io));
                states = self.run_all(body, starts, &state, &io)?.all().with(self.leaving.clone());
            }
            return Ok(Flow::either(states));
        }
        values.sort();
        values.dedup();
        if values.is_empty() {
            values.push(Hole::Any.word());
        }
        self.repeat(state, &io, |walker, state, io| {
            values.iter().try_fold(States::default(), |ends, value| {
                let value = if holes(value).any(|hole| hole == Hole::Wild) { any_from(value) } else { value.clone() };
                let mut start = state.clone();
                walker.assign(name, &value, &mut start, io);
                Ok(ends.with(walker.run(body, start, io)?.all()))
            })
        })
    }
}

/// Output that covers both. A name or a list of paths may be nothing at all.
fn either_output(one: String, other: String) -> String {
    let may_be_empty =
        |text: &str| matches!(Hole::alone(text.trim_end_matches('\n')), Some(Hole::Name | Hole::Within(_)));
    if one == other || (other.is_empty() && may_be_empty(&one)) {
        one
    } else if one.is_empty() && may_be_empty(&other) {
        other
    } else {
        either(one.trim_end_matches('\n'), other.trim_end_matches('\n'))
    }
}
