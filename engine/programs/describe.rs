//! Runs program scripts to learn what a command does.

use std::collections::VecDeque;
use std::rc::Rc;

use rhai::Dynamic;

use crate::code::Inspection;
use crate::model::{AbsPath, Effect, EffectKind, Filter, Hole, Taint, Target, is_known, shown};
use crate::policy::Judge;
use crate::programs::api::Command;
use crate::script::Script;
use crate::shell::{Child, Description, Invocation, Output, Programs, Start};
use crate::world::FileKind;

const MAX_STEPS: usize = 64;
/// The script that sorts out programs named by a path.
const BY_PATH: &str = "program:path";

/// One script's turn on a command.
#[derive(Default)]
pub(crate) struct Step {
    pub name: String,
    pub args: Rc<[String]>,
    pub cwd: Option<AbsPath>,
    /// It is no fault if no script has this name.
    pub optional: bool,
}

/// What the scripts have found out about one command so far.
pub(crate) struct ProgramRun {
    pub invocation: Invocation,
    pub step: Step,
    pub cwd: Option<AbsPath>,
    pub next: Vec<Step>,
    pub found: Description,
}

impl Programs for Judge {
    fn describe(&self, invocation: Invocation) -> Description {
        let (name, args) = invocation.words.split_first().map_or(("", &[][..]), |(name, args)| (name.as_str(), args));
        let (name, args) = if name.contains('/') { (BY_PATH, invocation.words.clone()) } else { (name, args.into()) };
        let mut steps =
            VecDeque::from([Step { name: name.to_owned(), args, cwd: invocation.cwd.clone(), optional: false }]);
        let is_internal = invocation.words.first().is_some_and(|word| word.contains(':') && !word.contains('/'));
        let mut run = ProgramRun {
            invocation,
            step: Step::default(),
            cwd: None,
            next: Vec::new(),
            found: Description::default(),
        };
        for count in 0.. {
            let Some(mut step) = steps.pop_front() else { break };
            let mut scripts = if is_internal || count >= MAX_STEPS { Vec::new() } else { self.describers(&step.name) };
            if scripts.is_empty() && !step.optional {
                run.give_up(&match step.name.rsplit_once(':').filter(|_| count > 0) {
                    Some((_, "")) => "has no subcommand".to_owned(),
                    Some((_, name)) => format!("has the subcommand {}, which is not understood", shown(name)),
                    None => "is a program that hallpass does not know".to_owned(),
                });
                // Where the file system ignores case, `RM` runs `rm`.
                if count == 0 && !is_internal {
                    step.name.make_ascii_lowercase();
                    scripts = self.describers(&step.name);
                }
            }
            run.step = step;
            for script in scripts {
                let Some(after) = self.take_turn(&script, run) else { return Description::failed() };
                run = after;
            }
            steps.extend(run.next.drain(..));
        }
        let mut found = run.found;
        let runs_code =
            found.effects.iter().any(|effect| matches!(effect.kind, EffectKind::Execute | EffectKind::Load));
        if (found.opaque.is_some() || runs_code) && !matches!(found.output, Output::Child) {
            found.output = Output::Unknown;
        }
        found
    }
}

impl Description {
    fn failed() -> Self {
        Self { fault: Some("a program script lost its state".to_owned()), ..Self::default() }
    }
}

impl Judge {
    fn take_turn(&self, script: &Script, mut run: ProgramRun) -> Option<ProgramRun> {
        if let [only] = &*run.step.args
            && only.starts_with(|c: char| c == '-' || c.is_ascii_lowercase())
            && script.header("inert").any(|word| word == only)
        {
            return Some(run);
        }
        let runtime = self.runtime();
        run.cwd.clone_from(&run.step.cwd);
        runtime.stage.0.borrow_mut().program = Some(run);
        let outcome = runtime.run(script, [("part", Dynamic::from(Command))]);
        let mut run = runtime.stage.0.borrow_mut().program.take()?;
        if let Err(problem) = outcome {
            run.give_up("has a program script that is broken");
            run.found.fault.get_or_insert(problem.to_string());
        }
        Some(run)
    }
}

impl ProgramRun {
    pub fn give_up(&mut self, why: &str) {
        self.found.opaque.get_or_insert_with(|| shown(why));
    }

    pub fn add(&mut self, effect: Effect) {
        // Scripts that delegate often repeat their last few effects.
        if !self.found.effects.iter().rev().take(8).any(|seen| *seen == effect) {
            self.found.effects.push(effect);
        }
    }

    pub fn target(&self, kind: EffectKind, word: &str, tree: Option<Rc<Filter>>) -> Target {
        self.invocation.resolver.target(self.cwd.as_ref(), word, kind, tree)
    }

    pub fn touch(&mut self, kind: EffectKind, word: &str, tree: Option<Rc<Filter>>) {
        let mut target = self.target(kind, word, tree);
        let found = target.real.as_ref().and_then(|path| self.invocation.resolver.world.machine.kind(path));
        // What comes down a pipe was judged where it went in.
        let piped = Hole::alone(word) == Some(Hole::Pipe) || word == "/dev/stdin" || (word == "-" && found.is_none());
        if piped && matches!(kind, EffectKind::Read | EffectKind::List) {
            return;
        }
        if (found.is_none() && is_more_than_a_path(word)) || (word == "-" && kind == EffectKind::Load) {
            self.give_up(&format!("is given {word}, which it may not take as a plain path"));
        }
        if found == Some(FileKind::File) && kind == EffectKind::Read && is_known(word) {
            target.tree = None;
        }
        let taint = Taint::of(word) | if piped { Taint::of(&self.invocation.input) } else { Taint::NONE };
        self.add(Effect { taint, ..Effect::on(kind, target) });
    }

    /// An effect in the current folder.
    pub fn here(&mut self, kind: EffectKind, name: &str) {
        let target = Target { named: self.cwd.clone(), real: self.cwd.clone(), ..Target::default() };
        self.found.effects.push(Effect { name: name.to_owned(), ..Effect::on(kind, target) });
    }

    pub fn execute(&mut self, path: &str) {
        let target = self.target(EffectKind::Execute, path, None);
        // A script that the same call writes is inline code by another name.
        self.found.consulted.extend(target.real.clone());
        // Code that a program script took for a file's name must not pass for a script called `test`.
        let is_name = |name: &&str| !name.contains([' ', ';', '(', '\n']);
        let file = target.real.as_ref().filter(|_| target.tree.is_none());
        let name = file.map(AbsPath::name).filter(is_name).unwrap_or_default().to_owned();
        let piped = if path == "/dev/stdin" { Taint::of(&self.invocation.input) } else { Taint::NONE };
        self.found.effects.push(Effect {
            name,
            taint: Taint::of(path) | piped,
            ..Effect::on(EffectKind::Execute, target)
        });
    }

    /// Gives the latest task or script its shell text.
    pub fn body(&mut self, text: Option<String>, arguments: Vec<String>) {
        if let Some((text, effect)) = text.zip(self.found.effects.last_mut()) {
            effect.has_body = true;
            self.found
                .children
                .push(Child { start: Start::Shell { text, arguments, body: true }, cwd: self.cwd.clone() });
        }
    }

    pub fn start(&mut self, start: Start) {
        self.add(Effect::named(EffectKind::Run, ""));
        self.found.children.push(Child { start, cwd: self.cwd.clone() });
    }

    pub fn delegate(&mut self, name: &str, args: Vec<String>) {
        self.next.push(Step { name: name.to_owned(), args: args.into(), cwd: self.cwd.clone(), optional: false });
    }

    pub fn connect(&mut self, kind: EffectKind, url: &str) {
        self.add(Effect { taint: Taint::of(url), ..Effect::named(kind, &host_of(url)) });
    }

    pub fn inspected(&mut self, found: Inspection) {
        found.paths.iter().for_each(|(kind, path)| self.touch(*kind, path, None));
        found.problem.into_iter().for_each(|problem| self.give_up(problem));
        if found.environment {
            self.add(Effect::named(EffectKind::Variable, "*"));
        }
    }
}

/// Many programs open a URL, or expand a `~` or a variable that the shell left alone.
fn is_more_than_a_path(word: &str) -> bool {
    let (first, rest) = word.split_once('/').unwrap_or((word, ""));
    first == "~"
        || (first.starts_with(['~', '$']) && word.contains('/'))
        || (first.ends_with(':') && rest.starts_with('/'))
}

/// The host alone if every client would agree on it, and otherwise all that stands in its place.
fn host_of(url: &str) -> String {
    let is_scheme = |scheme: &str| scheme.chars().all(|c| c.is_ascii_alphanumeric() || c == '+');
    let rest = url.split_once("://").filter(|(scheme, _)| is_scheme(scheme)).map_or(url, |(_, rest)| rest);
    let authority = rest.split('/').next().unwrap_or_default();
    let authority =
        if authority.contains(['@', '\\']) { authority } else { authority.split('?').next().unwrap_or_default() };
    let is_port = |port: &str| port.chars().all(|c| c.is_ascii_digit() || Hole::of(c) == Some(Hole::Token));
    authority
        .rsplit_once(':')
        .filter(|(_, port)| is_port(port))
        .map_or(authority, |(host, _)| host)
        .to_ascii_lowercase()
}
