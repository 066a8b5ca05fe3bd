//! The builtins that change the shell: its folder, variables, options and flow.

use super::command::Command;
use super::redirect::SENTINEL;
use super::state::{Flow, State, States, is_number};
use super::variables::is_harmless_env;
use super::walker::{Io, Walker};
use super::{is_name, printing};
use crate::model::{
    AbsPath, Access, EffectKind, Hole, Link, Operation, Part, Relation, Unseen, among, any_from, is_known,
};
use crate::shell::syntax::{Assignment, Parsed, Piece, Redirect, Word};

const NOT_FOLLOWED: &str = "alias unalias hash enable disable shopt setopt unsetopt emulate autoload zmodload bind \
    declare typeset local readonly export let mapfile readarray getopts umask ulimit fc compgen complete repeat";

pub(crate) fn is_builtin(name: &str) -> bool {
    changes_shell(name)
        || among("echo pwd test [ true : false wait jobs type exit return break continue noglob nocorrect", name)
}

pub(super) fn changes_shell(name: &str) -> bool {
    among("cd pushd popd read unset set shift printf command builtin exec eval trap source .", name)
        || among(NOT_FOLLOWED, name)
}

impl Walker<'_> {
    /// Runs a builtin, or gives the state back if `command` is none.
    pub fn builtin(&mut self, command: &Command, mut state: State, io: &Io) -> Parsed<Result<Flow, State>> {
        let (name, args) = (command.name(), command.args());
        if !is_builtin(name) {
            return Ok(Err(state));
        }
        let mut part = command.part(&state, if name == "read" { "IFS" } else { "" }, io);
        let numbers = args.iter().all(|arg| is_number(arg));
        let flow = match name {
            "echo" | "printf" | "pwd" | "type" | "jobs" => {
                let output = printing::output(name, args, &state, &mut part);
                self.print(&mut state, &output, io);
                Flow::either(state)
            }
            "test" | "[" => self.test(args, name == "[", state, &mut part),
            "true" | ":" => Flow::ok(state),
            "false" => Flow::failed(state),
            "cd" | "pushd" => {
                // zsh can be set to push on every `cd`, and to skip folders that are on the stack already.
                let pushed =
                    if name == "pushd" && state.pushed.is_empty() { vec![state.cwd.clone()] } else { Vec::new() };
                let Flow { ok, failed } = self.change_folder(command, state, &mut part, io);
                Flow { ok: ok.map(|state| state.pushed.clone_from(&pushed)), failed }
            }
            "popd" => {
                self.print(&mut state, &Hole::Any.word(), io);
                let cwd = state.pushed.pop().flatten().filter(|_| args.is_empty());
                let stays = cwd.is_none() || self.changed_files;
                let flow = Flow::ok(State { cwd, ..state.clone() });
                if stays { flow.with(Flow::failed(state)) } else { flow }
            }
            "read" => self.read(command, state, &mut part, io),
            "unset" if args.iter().all(|arg| is_name(arg)) => {
                for name in args {
                    self.assign(name, "", &mut state, io);
                    state.set(name, None, false);
                }
                Flow::ok(state)
            }
            "set" | "export" | "declare" | "typeset"
                if args.iter().all(|arg| arg == "-p" || (arg == "-x" && name != "set")) =>
            {
                part.effects.push(Operation::Variable(None).into());
                self.print(&mut state, &String::from(Hole::Any.tainted(crate::model::Taint::ENVIRONMENT)), io);
                Flow::ok(state)
            }
            "set"
                if args.iter().all(|arg| is_strictness_option(arg))
                    && args.last().is_some_and(|last| !last.ends_with('o')) =>
            {
                if args.iter().any(|arg| arg == "pipefail") {
                    state.pipefail = !args.iter().any(|arg| arg.starts_with('+'));
                }
                Flow::ok(state)
            }
            "shift" | "wait" if numbers => {
                state.arguments = state.arguments.filter(|_| name == "wait");
                Flow::either(state)
            }
            "exit" | "return" | "break" | "continue" if numbers => {
                let fails = name == "exit"
                    && args.first().and_then(|code| code.parse::<u8>().ok()).is_some_and(|code| code > 0);
                self.may_have_ended |= !fails && matches!(name, "exit" | "return");
                if name == "exit" || name == "return" { &mut self.exiting } else { &mut self.leaving }
                    .add(state.clone());
                // Outside a loop or function, the others are errors and the shell goes on.
                if name == "exit" && args.len() <= 1 { Flow::default() } else { Flow::either(state) }
            }
            "command" | "builtin" | "exec" | "noglob" | "nocorrect" | "eval" | "trap" | "source" | "." => {
                return self.runner(command, part, state, io).map(Ok);
            }
            _ => {
                part.doubts.add(Unseen::Shell, "changes the shell in a way that is not followed");
                Flow::either(state)
            }
        };
        self.add(part, io);
        Ok(Ok(flow))
    }

    /// `export NAME=value` and its like, whose values are not split.
    pub fn declaration(
        &mut self,
        assignments: &[Assignment],
        words: &[Word],
        redirects: &[Redirect],
        state: &State,
        io: &Io,
    ) -> Parsed<Option<Flow>> {
        fn name_in(word: &Word) -> Option<&str> {
            let Some(Piece::Plain(text)) = word.0.first() else { return None };
            let name = text.split_once('=').map(|(name, _)| name).or((word.0.len() == 1).then_some(text))?;
            let plain = word.0.iter().all(|piece| !matches!(piece, Piece::Plain(text) if text.contains('{')));
            (plain && is_name(name)).then_some(name)
        }
        let Some((first, operands)) = words.split_first().filter(|(_, operands)| !operands.is_empty()) else {
            return Ok(None);
        };
        let Some(builtin @ ("export" | "local" | "readonly" | "declare")) =
            name_in(first).filter(|_| first.0.len() == 1)
        else {
            return Ok(None);
        };
        let names: Option<Vec<&str>> = operands.iter().map(name_in).collect();
        let Some(names) = names.filter(|_| assignments.is_empty() && redirects.is_empty()) else { return Ok(None) };
        let (mut state, mut part) = (state.clone(), Part { words: vec![builtin.to_owned()], ..Part::default() });
        for word in operands {
            let chunks = self.chunks(word, &mut state, io)?;
            let chunks = self.with_assigned_tilde(&chunks, &state).unwrap_or(chunks);
            part.words.push(chunks.into_iter().map(|chunk| chunk.text).collect());
        }
        for (name, entry) in names.into_iter().zip(part.words.clone().iter().skip(1)) {
            let value =
                entry.split_once('=').map(|(_, value)| value.to_owned()).or_else(|| self.lookup(name, &state, io));
            let value = value.unwrap_or_default();
            state.set(name, Some(&value), builtin == "export");
            if !is_harmless_env(&format!("{name}={value}"), "") {
                self.assign(name, &value, &mut state, io);
            }
            self.refuse_evaluated(name, &value, io);
        }
        if builtin != "export" {
            part.doubts.add(Unseen::Shell, "changes the shell in a way that is not followed");
        }
        self.add(part, io);
        Ok(Some(Flow::ok(state)))
    }

    fn change_folder(&mut self, command: &Command, mut state: State, part: &mut Part, io: &Io) -> Flow {
        let args = command.args().strip_prefix(&["--".to_owned()]).unwrap_or(command.args());
        let word = match args {
            [] if command.name() == "cd" => self.lookup("HOME", &state, io).unwrap_or_default(),
            [word] if !word.starts_with(['-', '+']) => word.clone(),
            _ => Hole::Any.word(),
        };
        if command.name() == "pushd" || word.is_empty() || !is_known(&word) {
            self.print(&mut state, &Hole::Any.word(), io);
        }
        let (world, real) = (&self.resolver.world, self.real_cwd(&state));
        let target = self.resolver.target(real.as_ref(), &word, Access::List, None);
        // Each later path is followed from the root, so a chain of `cd` must not deepen without end.
        let is_short = |path: &AbsPath| path.as_str().matches('/').count() <= 64;
        let searched = world.machine.env.contains_key("CDPATH") && !word.starts_with(['/', '.']);
        let Some(physical) = target.real.filter(|path| target.tree.is_none() && !searched && is_short(path)) else {
            if args.len() > 1 {
                part.doubts.add(Unseen::Shell, "has options or operands that are not understood");
            }
            return Flow::either(States::from(State { cwd: None, ..state.clone() }).with(state.into()));
        };
        // `cd link/..` goes up as text if it can, and otherwise from where the link leads.
        let logical = state.cwd.as_ref().map_or(physical.clone(), |cwd| cwd.join(&word));
        let logical = if is_known(&word) { logical } else { physical.clone() };
        let mut flow = Flow::ok(State { cwd: Some(logical.clone()), ..state.clone() });
        if world.machine.real(&logical) != physical {
            flow.ok.add(State { cwd: Some(physical), ..state.clone() });
        }
        if self.changed_files || !self.can_climb(&word, &state) || !world.machine.files.can_enter(&logical) {
            flow.failed.add(state);
        }
        flow
    }

    fn read(&mut self, command: &Command, mut state: State, part: &mut Part, io: &Io) -> Flow {
        let raw = command.args().first().is_some_and(|first| first == "-r");
        let names = command.args().get(usize::from(raw)..).unwrap_or_default();
        if !names.iter().all(|name| is_name(name)) {
            part.doubts.add(Unseen::Shell, "has options that are not understood");
        }
        let separators = command.env.iter().rev().find_map(|entry| entry.strip_prefix("IFS="));
        let whole_line = names.len() == 1 && separators.is_none_or(str::is_empty);
        let sentinel = io.input.strip_prefix(SENTINEL).filter(|text| whole_line && (raw || !text.contains('\\')));
        let line = sentinel.filter(|text| !text.trim_end_matches('\n').contains('\n'));
        let value = match line.map(|text| text.trim_end_matches('\n')) {
            Some(text) if separators.is_some() => text.to_owned(),
            Some(text) => text.trim_matches([' ', '\t']).to_owned(),
            None if whole_line => self.resolver.item_of(&io.input, false),
            None => any_from(&io.input),
        };
        for name in names.iter().filter(|name| is_name(name)) {
            self.assign(name, &value, &mut state, io);
        }
        if names.is_empty() {
            state.set("REPLY", Some(&value), false);
        }
        let mut at_end = state.clone();
        match line {
            Some(text) if !text.ends_with('\n') => Flow::failed(state),
            // In a loop the next round finds the end of the file.
            Some(_) if !self.in_loop => Flow::ok(state),
            Some(_) => {
                names.iter().for_each(|name| at_end.set(name, Some(""), false));
                Flow::ok(state).with(Flow::failed(at_end))
            }
            None => Flow::either(state),
        }
    }

    /// The builtins that run other commands.
    fn runner(&mut self, command: &Command, mut part: Part, mut state: State, io: &Io) -> Parsed<Flow> {
        let (name, args) = (command.name(), command.args());
        let options = args.iter().take_while(|arg| arg.starts_with('-')).count();
        let (flags, operands) = args.split_at(options);
        if name == "command" && !flags.is_empty() && flags.iter().all(|flag| flag == "-v" || flag == "-V") {
            self.print(&mut state, &Hole::Any.word(), io);
            self.add(part, io);
            return Ok(Flow::either(state));
        }
        let plain =
            name == "command" || (name == "exec" && !operands.is_empty()) || (name == "eval" && command.env.is_empty());
        // A Python environment's script only puts that environment's programs first.
        let activates =
            matches!((name, args), ("source" | ".", [file]) if among("*venv/bin/activate env/bin/activate", file));
        if !(plain || activates) || flags.iter().any(|flag| flag != "--") {
            part.doubts.add(Unseen::Shell, "changes the shell in a way that is not followed");
        }
        let sourced = operands.first().filter(|_| name == "source" || name == ".");
        part.effects.push(sourced.map_or(Operation::Run.into(), |file| self.effect_on(Access::Load, file, &state)));
        let loaded = part.effects.last().and_then(|effect| effect.target(EffectKind::Load)?.real.clone());
        let index = self.add(part, io);
        let inner = |relation: Relation| Ok(Io { parent: Some(Link { index, relation }), ..io.deeper()? });
        match name {
            "source" | "." => {
                self.consulted.extend(loaded.map(|file| (file, index)));
                self.print(&mut state, &Hole::Any.word(), io);
                Ok(Flow::either(state))
            }
            "eval" => self.shell_text(&operands.join(" "), state, &inner(Relation::Argument)?),
            "trap" => {
                let (text, io) = (operands.first().map_or("", String::as_str), inner(Relation::Argument)?.aside());
                self.may_have_ended = true;
                self.isolated(&state, |walker, state| walker.shell_text(text, state, &io))?;
                Ok(Flow::ok(state))
            }
            _ => {
                let wrapped = Command { words: operands.to_vec(), env: command.env.clone() };
                let unshadowed = State { functions: Default::default(), ..state.clone() };
                let flow = self.command(wrapped, unshadowed, &inner(Relation::Tail(options + 1))?)?;
                self.may_have_ended |= name == "exec";
                // zsh's `command cd` looks for a program, so the builtin may not have run.
                let is_shells_own =
                    |word: &String| is_builtin(word) && !among("echo printf pwd test [ true false", word);
                if operands.first().is_some_and(is_shells_own) {
                    self.print(&mut state, &Hole::Any.word(), io);
                }
                Ok(flow.with(Flow::either(state)))
            }
        }
    }
}

fn is_strictness_option(arg: &str) -> bool {
    let letters = arg.strip_prefix(['-', '+']).filter(|letters| !letters.is_empty());
    among("pipefail errexit nounset xtrace", arg)
        || letters.is_some_and(|letters| letters.chars().all(|c| "euxo".contains(c)))
}
