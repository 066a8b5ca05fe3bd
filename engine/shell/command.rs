//! Simple commands: what they start, and what they print.

use std::rc::Rc;

use super::fields::{Count, combinations};
use super::redirect::SENTINEL;
use super::state::{Flow, State};
use super::variables::{is_harmless_env, is_special};
use super::walker::{Io, Walker, outflow};
use super::{Child, Invocation, Output, Start};
use crate::model::{
    Doubts, Effect, EffectKind, Hole, Link, Location, Operation, Part, PartKind, Relation, Taint, Unseen, any_from,
    holes, is_known,
};
use crate::shell::syntax::{Assignment, OWN_PATH, Parsed, Redirect, Refusal, Word, parse};

/// A command after expansion.
pub(super) struct Command {
    pub words: Vec<String>,
    /// `NAME=value` for this command alone.
    pub env: Vec<String>,
}

impl Command {
    pub fn name(&self) -> &str {
        self.words.first().map_or("", String::as_str)
    }

    pub fn args(&self) -> &[String] {
        self.words.get(1..).unwrap_or_default()
    }

    fn environment(&self, state: &State) -> Vec<String> {
        let exported = state.variables.exported().map(|(name, value)| format!("{name}={value}"));
        exported.chain(self.env.iter().cloned()).collect()
    }

    /// Its part, with no effects yet.
    pub fn part(&self, state: &State, accepted_env: &str, io: &Io) -> Part {
        let mut env = self.environment(state);
        env.retain(|entry| !is_harmless_env(entry, accepted_env));
        let taint = self.words.iter().chain(&env).fold(Taint::of(&io.input), |all, word| all | Taint::of(word));
        let name = env.first().and_then(|entry| entry.split('=').next());
        let doubts =
            name.map(|name| Doubts::one(Unseen::Variable, &format!("runs with {name} set"))).unwrap_or_default();
        Part { words: self.words.clone(), env, taint, doubts, ..Part::default() }
    }

    /// `state` with this command's own variables exported.
    fn exported(&self, mut state: State) -> State {
        for (name, value) in self.env.iter().filter_map(|entry| entry.split_once('=')) {
            state.set(name, Some(value), true);
        }
        state
    }
}

impl Walker<'_> {
    pub fn simple(
        &mut self,
        assignments: &[Assignment],
        words: &[Word],
        redirects: &[Redirect],
        mut state: State,
        io: &Io,
    ) -> Parsed<Flow> {
        if let Some(flow) = self.declaration(assignments, words, redirects, &state, io)? {
            return Ok(flow);
        }
        let readings = self.readings(words, &mut state, io)?;
        let (mut env, mut assigned) =
            (Vec::new(), (!words.is_empty() && !assignments.is_empty()).then(|| state.clone()));
        for assignment in assignments {
            // Later assignments see earlier ones, but the command's words and redirections do not.
            let scope = assigned.as_mut().unwrap_or(&mut state);
            let before = (!words.is_empty()).then(|| scope.variables.clone());
            let value = self.value_of(assignment, scope, io)?;
            if before.is_some_and(|before| before != scope.variables) {
                self.not_understood("an assignment inside a command's own variable", io);
            }
            if words.is_empty() {
                self.assign(&assignment.name, &value, scope, io);
            } else {
                self.refuse_evaluated(&assignment.name, &value, io);
                scope.set(&assignment.name, Some(&value), false);
                env.push(format!("{}={value}", assignment.name));
            }
        }
        if words.is_empty() && !assignments.is_empty() && !redirects.is_empty() {
            self.not_understood("an assignment with a redirection", io);
        }
        self.redirected(redirects, state, io, |walker, mut state, io| {
            if words.is_empty() {
                // zsh runs `cat` for a bare redirection.
                if !redirects.is_empty() {
                    walker.print(&mut state, &any_from(&io.input), io);
                }
                return Ok(Flow::either(state));
            }
            let mut flow = Flow::default();
            for words in readings {
                flow = flow.with(walker.command(Command { words, env: env.clone() }, state.clone(), io)?);
            }
            Ok(flow)
        })
    }

    pub fn command(&mut self, command: Command, mut state: State, io: &Io) -> Parsed<Flow> {
        self.step()?;
        // Each part keeps its own copy of the environment.
        let exported: usize = state.variables.exported().map(|(name, value)| name.len() + value.len() + 16).sum();
        self.spend(command.words.len() * 16 + exported)?;
        if command.words.is_empty() {
            for (name, value) in command.env.iter().filter_map(|entry| entry.split_once('=')) {
                self.assign(name, value, &mut state, io);
            }
            return Ok(Flow::either(state));
        }
        if let Some(body) = state.functions.get(command.name()).cloned() {
            let arguments = state.arguments.replace(command.words.into());
            return Ok(self.run(&body, state, &io.deeper()?)?.map(|state| state.arguments.clone_from(&arguments)));
        }
        match self.builtin(&command, state, io)? {
            Ok(flow) => Ok(flow),
            Err(state) => self.program(command, state, io),
        }
    }

    fn program(&mut self, command: Command, mut state: State, io: &Io) -> Parsed<Flow> {
        if !is_known(command.name()) {
            let effects = vec![Effect::from_words(Operation::Interpret, command.name())];
            let mut part = Part { effects, ..command.part(&state, "", io) };
            part.doubts.add(Unseen::Program, "is a program that is not known until it runs");
            self.add(part, io);
            self.print(&mut state, &Hole::Any.word(), io);
            return Ok(Flow::either(state));
        }
        let input: Rc<str> = io.input.strip_prefix(SENTINEL).map_or_else(|| io.input.clone(), Rc::from);
        let (resolver, words, env) =
            (self.resolver.clone(), command.words.as_slice().into(), command.environment(&state));
        let (cwd, repo_changes) = (self.real_cwd(&state), self.repo_changes());
        let found =
            self.programs.describe(&Invocation { resolver, words, env, input: input.clone(), cwd, repo_changes });
        let mut part = command.part(&state, &found.accepted_env, io);
        let about_variables = std::mem::replace(&mut part.doubts, found.doubts);
        // A wrapper hands its variables on, and they are judged there.
        let only_wraps =
            !found.children.is_empty() && found.effects.iter().all(|effect| effect.operation == Operation::Run);
        if !only_wraps || part.env.iter().any(|entry| is_loader_setting(entry)) {
            about_variables.iter().for_each(|doubt| part.doubts.add(doubt.about, &doubt.why));
        }
        (part.effects, part.fault) = (found.effects, found.fault);
        self.consulted.extend(found.consulted.into_iter().map(|path| (path, self.parts.len())));
        let sentinel = match &found.output {
            Output::File(file) if io.capturing => {
                let mut targets = part.effects.iter_mut().filter_map(|effect| effect.target_mut(EffectKind::Read));
                targets.find(|target| *target == file).and_then(|target| self.use_sentinel(target))
            }
            _ => None,
        };
        let (index, transparent) = (self.add(part, io), matches!(found.output, Output::Child));
        let mut printed = Vec::new();
        for child in found.children {
            printed.push(self.child(child, &command, index, transparent, &state, io)?);
        }
        let taint = self.parts.get(index).map_or(Taint::NONE, outflow) | Taint::of(&printed.concat());
        let output = match (found.output, &sentinel, printed.as_slice()) {
            (_, Some(text), _) => text.clone().unwrap_or_default(),
            (Output::Child, _, [only]) => only.clone(),
            (Output::Text(text), ..) if taint == Taint::NONE => text,
            (Output::Input, ..) if !input.is_empty() => input.to_string(),
            (Output::SomeLines, ..) if matches!(Hole::alone(input.trim_end_matches('\n')), Some(Hole::Within(_))) => {
                input.to_string()
            }
            _ => Hole::Any.tainted(taint).into(),
        };
        self.print(&mut state, &output, io);
        Ok(match sentinel {
            Some(Some(_)) => Flow::ok(state),
            Some(None) => Flow::failed(state),
            None => Flow::either(state),
        })
    }

    /// Analyses what a program starts, and gives what that prints.
    fn child(
        &mut self,
        child: Child,
        parent: &Command,
        index: usize,
        transparent: bool,
        state: &State,
        io: &Io,
    ) -> Parsed<String> {
        let mut start = parent.exported(state.inherited());
        if child.cwd != self.real_cwd(state) {
            start.cwd = child.cwd;
        }
        let leaves = child.location != Location::Here;
        let link =
            |relation: Relation| Some(Link { index, relation: if leaves { Relation::Elsewhere } else { relation } });
        let mut io = if transparent { io.deeper()? } else { io.deeper()?.shared() };
        if leaves {
            io.location = child.location;
        }
        let outcome = self.isolated(&start, |walker, mut start| match child.start {
            Start::Command { words, env, many } => {
                let is_tail = parent.words.ends_with(&words);
                io.parent =
                    link(if is_tail { Relation::Tail(parent.words.len() - words.len()) } else { Relation::Argument });
                io.sets_status &= many.is_none() && is_tail;
                let field = |word: &String| match Some(word) == many.as_ref() {
                    true if holes(word).any(|hole| hole == Hole::Any) => {
                        (word.clone() + Hole::Wild.word().as_str(), Count::AtMostOne)
                    }
                    true => (word.clone(), Count::Many),
                    false => (word.clone(), Count::One),
                };
                let mut flow = Flow::default();
                for words in combinations(words.iter().map(field).collect()) {
                    flow = flow.with(walker.command(Command { words, env: env.clone() }, start.clone(), &io)?);
                }
                Ok(flow)
            }
            Start::Shell { text, arguments, body_of } => {
                io.parent = link(body_of.map_or(Relation::Argument, Relation::Body));
                io.sets_status &= transparent || body_of.is_some();
                let own_path = arguments.first().filter(|_| body_of.is_some());
                let asks_for_bash =
                    || text.lines().next().is_some_and(|line| line.starts_with("#!") && line.ends_with("bash"));
                if own_path.is_some_and(|path| parent.name() == "bash" || parent.name() == path && asks_for_bash()) {
                    start.set(OWN_PATH, own_path.map(String::as_str), false);
                }
                start.arguments = (!arguments.is_empty()).then(|| arguments.into());
                let flow = walker.shell_text(&text, start, &io);
                walker.changed_files |= body_of.is_some();
                flow
            }
        })?;
        Ok(outcome.output)
    }

    /// Analyses text that a shell will run.
    pub fn shell_text(&mut self, text: &str, mut state: State, io: &Io) -> Parsed<Flow> {
        self.spend(text.len() * 4)?;
        let mut known = text.to_owned();
        if !is_known(text) {
            let effect = Effect::from_words(Operation::Interpret, text);
            let words = vec![text.to_owned()];
            let doubts = Doubts::one(Unseen::Shell, "is shell text that is not known until it runs");
            self.add(Part { kind: PartKind::Shell, words, effects: vec![effect], doubts, ..Part::default() }, io);
            // The known text around the holes may still be worth an objection.
            let is_hole = |c: char| Hole::of(c).is_some();
            known = text.trim_start_matches(is_hole).replace(is_hole, "${PATH}");
        }
        match parse(&known) {
            Ok(node) => self.run(&node, state, io),
            Err(Refusal::Syntax { .. }) if known != text || io.parent.is_some_and(Link::is_body) => {
                self.not_understood("shell text that does not parse", io);
                self.print(&mut state, &Hole::Any.word(), io);
                Ok(Flow::either(state))
            }
            Err(refusal) => Err(refusal),
        }
    }
}

/// Variables that act on a wrapper or a shell itself, whatever it then runs.
fn is_loader_setting(entry: &str) -> bool {
    is_special(entry.split('=').next().unwrap_or_default())
}
