//! What the program scripts have found out about one command so far.

use std::borrow::Cow;
use std::rc::Rc;

use rhai::{Position, Token};

use super::api;
use super::usage::Usage;
use crate::model::{
    AbsPath, Access, Code, Effect, Filter, Hole, Layer, Location, Operation, Taint, Target, Unseen, holes, is_known,
};
use crate::programs::api::{restore_strings, watch_switches};
use crate::script::{Api, Role, Run, Script};
use crate::shell::{Child, Description, Invocation, Start};
use crate::world::{FileKind, World};

/// A name whose scripts get a turn on the command, with the arguments and the place that they are given.
#[derive(Clone, Default)]
pub(super) struct Turn {
    pub name: String,
    pub args: Rc<[String]>,
    pub cwd: Option<AbsPath>,
    pub location: Location,
    /// It is no fault if no script has this name.
    pub optional: bool,
}

pub(crate) struct ProgramRun {
    pub(super) invocation: Invocation,
    pub(super) script: Rc<Script>,
    /// The script changes its folder and location as it goes.
    pub(super) turn: Turn,
    pub(super) usage: Usage,
    pub(super) next: Vec<Turn>,
    pub(super) found: Description,
}

impl Run for ProgramRun {
    const ROLE: Role = Role::Program;

    fn define(api: &mut Api<Self>) {
        api::define(api);
    }

    fn script(&self) -> &Script {
        &self.script
    }

    fn surroundings(&self) -> (&World, Option<&AbsPath>) {
        (&self.invocation.resolver.world, self.turn.cwd.as_ref())
    }

    fn asks_about(&mut self, path: &str, opens: bool) {
        // An effect on such a path is judged on all that it can name, so the script need not know which it is.
        let is_bounded = |hole: Hole| !opens && matches!(hole, Hole::Token | Hole::Pipe | Hole::Within(_));
        if !holes(path).all(is_bounded) {
            self.tested_unknown(Position::NONE);
        } else if opens {
            let file = self.target(Access::Read, path, None).real;
            self.found.consulted.extend(file);
        }
    }

    fn rewrite(code: Cow<'static, str>) -> Cow<'static, str> {
        watch_switches(code)
    }

    fn restore(token: Token) -> Token {
        restore_strings(token)
    }
}

impl ProgramRun {
    pub(super) fn doubt(&mut self, why: &str) {
        self.found.doubts.add(Unseen::Effects, why);
    }

    pub(super) fn doubt_arguments(&mut self, why: &str) {
        self.found.doubts.add(Unseen::Arguments, why);
    }

    /// The script has asked a question whose answer depends on what is not known.
    pub(super) fn tested_unknown(&mut self, at: Position) {
        let why = "depends on a word that is not known until it runs";
        match at.line().filter(|_| self.script.layer != Layer::Shipped) {
            Some(line) => self.doubt_arguments(&format!("{why} ({}:{line})", self.script.file)),
            None => self.doubt_arguments(why),
        }
    }

    /// Records an effect that was made from `words`.
    pub(super) fn report(&mut self, operation: Operation, words: &str) {
        self.usage.used(words);
        self.add(Effect::from_words(operation, words));
    }

    pub(super) fn add(&mut self, mut effect: Effect) {
        self.usage.spoke();
        effect.locate(&self.turn.location);
        // Scripts that delegate often repeat their last few effects, but each task may get a body of its own.
        if effect.code().is_some() || !self.found.effects.iter().rev().take(8).any(|seen| *seen == effect) {
            self.found.effects.push(effect);
        }
    }

    pub(super) fn target(&self, access: Access, word: &str, tree: Option<Rc<Filter>>) -> Target {
        self.invocation.resolver.target(self.turn.cwd.as_ref(), word, access, tree)
    }

    /// The current folder.
    pub(super) fn here(&self) -> Target {
        Target { named: self.turn.cwd.clone(), real: self.turn.cwd.clone(), ..Target::default() }
    }

    pub(super) fn touch(&mut self, access: Access, word: &str, tree: Option<Rc<Filter>>) {
        let world = self.invocation.resolver.world.clone();
        self.touch_as(access, word, tree, |target| target.accessed(&world, access));
    }

    /// Records the `operation` on the path that `word` names.
    pub(super) fn touch_as(
        &mut self,
        access: Access,
        word: &str,
        tree: Option<Rc<Filter>>,
        operation: impl FnOnce(Target) -> Operation,
    ) {
        let Some(target) = self.operand(access, word, tree) else { return };
        let piped = if self.is_input(word, &target) { Taint::of(&self.invocation.input) } else { Taint::NONE };
        self.add(Effect { taint: Taint::of(word) | piped, ..operation(target).into() });
    }

    /// The path that the program takes `word` for. `None` for reading a pipe, which was judged where it was filled.
    pub(super) fn operand(&mut self, access: Access, word: &str, tree: Option<Rc<Filter>>) -> Option<Target> {
        self.usage.used_as_path(word);
        let mut target = self.target(access, word, tree);
        if self.is_input(word, &target) && matches!(access, Access::Read | Access::List) {
            return None;
        }
        let found = self.kind_of(&target);
        if (found.is_none() && is_more_than_a_path(word)) || (word == "-" && access == Access::Load) {
            self.doubt(&format!("is given {word}, which it may not take as a plain path"));
        }
        if found == Some(FileKind::File) && access == Access::Read && is_known(word) {
            target.tree = None;
        }
        Some(target)
    }

    fn kind_of(&self, target: &Target) -> Option<FileKind> {
        self.invocation.resolver.world.machine.kind(target.real.as_ref()?)
    }

    fn is_input(&self, word: &str, target: &Target) -> bool {
        Hole::alone(word) == Some(Hole::Pipe) || word == "/dev/stdin" || (word == "-" && self.kind_of(target).is_none())
    }

    /// Records that the file is run. `body` is its shell text, with the arguments from `$0` on.
    pub(super) fn execute(&mut self, path: &str, body: Option<(String, Vec<String>)>) {
        self.usage.used_as_path(path);
        let target = self.target(Access::Read, path, None);
        // A script that the same call writes is inline code by another name.
        self.found.consulted.extend(target.real.clone());
        // Code that a program script took for a file's name must not pass for a script called `test`.
        let is_name = |name: &&str| !name.contains([' ', ';', '(', '\n']);
        let file = target.real.as_ref().filter(|_| target.tree.is_none());
        let name = file.map(AbsPath::name).filter(is_name).unwrap_or_default().to_owned();
        let piped = if path == "/dev/stdin" { Taint::of(&self.invocation.input) } else { Taint::NONE };
        let code = Code { target, name, has_body: body.is_some() };
        self.add(Effect { taint: Taint::of(path) | piped, ..Operation::Execute(code).into() });
        self.give_body(body);
    }

    pub(super) fn task(&mut self, name: &str, body: Option<String>) {
        self.usage.used(name);
        self.add(Operation::Task(Code { target: self.here(), name: name.to_owned(), has_body: body.is_some() }).into());
        self.give_body(body.map(|text| (text, Vec::new())));
    }

    /// Gives the latest effect its shell text.
    fn give_body(&mut self, body: Option<(String, Vec<String>)>) {
        if let Some((text, arguments)) = body {
            self.add_child(Start::Shell { text, arguments, body_of: self.found.effects.len().checked_sub(1) });
        }
    }

    pub(super) fn start(&mut self, start: Start) {
        self.add(Operation::Run.into());
        self.add_child(start);
    }

    fn add_child(&mut self, start: Start) {
        match &start {
            Start::Command { words, env, .. } => words.iter().chain(env).for_each(|word| self.usage.used(word)),
            Start::Shell { text, arguments, .. } => {
                arguments.iter().chain([text]).for_each(|word| self.usage.used(word))
            }
        }
        self.found.children.push(Child { start, cwd: self.turn.cwd.clone(), location: self.turn.location.clone() });
    }

    pub(super) fn delegate(&mut self, name: &str, args: Vec<String>, optional: bool) {
        if !optional {
            args.iter().map(String::as_str).chain([name]).for_each(|word| self.usage.used(word));
        }
        self.next.push(Turn { name: name.to_owned(), args: args.into(), optional, ..self.turn.clone() });
    }
}

/// Many programs open a URL, or expand a `~` or a variable that the shell left alone.
fn is_more_than_a_path(word: &str) -> bool {
    let (first, rest) = word.split_once('/').unwrap_or((word, ""));
    first == "~"
        || (first.starts_with(['~', '$']) && word.contains('/'))
        || (first.ends_with(':') && rest.starts_with('/'))
}
