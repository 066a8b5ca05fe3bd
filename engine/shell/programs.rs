//! What the analysis asks of whoever knows programs.

use std::rc::Rc;

use super::PathResolver;
use crate::model::{AbsPath, Doubts, Effect, Location, RepoChange, Target};

pub(crate) trait Programs {
    fn describe(&self, invocation: &Invocation) -> Description;
}

/// One command about to run.
#[derive(Clone)]
pub(crate) struct Invocation {
    pub resolver: Rc<PathResolver>,
    pub words: Rc<[String]>,
    /// `NAME=value` for what the call has set for it.
    pub env: Vec<String>,
    pub input: Rc<str>,
    /// Resolved.
    pub cwd: Option<AbsPath>,
    /// What the call may have done to a repository by now.
    pub repo_changes: Vec<RepoChange>,
}

#[derive(Default)]
pub(crate) struct Description {
    pub effects: Vec<Effect>,
    pub children: Vec<Child>,
    pub output: Output,
    pub doubts: Doubts,
    pub fault: Option<String>,
    /// Patterns of assignments that are harmless for this program.
    pub accepted_env: String,
    /// Files whose content the description rests on.
    pub consulted: Vec<AbsPath>,
}

#[derive(Default)]
pub(crate) enum Output {
    #[default]
    Unknown,
    Text(String),
    File(Target),
    Input,
    SomeLines,
    /// What the command that it runs prints, with that command's input and exit status.
    Child,
}

pub(crate) struct Child {
    pub start: Start,
    pub cwd: Option<AbsPath>,
    pub location: Location,
}

pub(crate) enum Start {
    /// Words that hold a `many` word are tried with it absent and repeated.
    Command { words: Vec<String>, env: Vec<String>, many: Option<String> },
    /// `arguments` start at `$0`. For the body of a task or a script file, `body_of` is the place of that effect.
    Shell { text: String, arguments: Vec<String>, body_of: Option<usize> },
}

impl Description {
    /// Puts the gravest effects first, and keeps each body with its task.
    pub fn sort_effects(&mut self) {
        if self.effects.is_sorted_by_key(Effect::operation_kind) {
            return;
        }
        let mut placed: Vec<(usize, Effect)> = std::mem::take(&mut self.effects).into_iter().enumerate().collect();
        placed.sort_by_key(|(_, effect)| effect.operation_kind());
        for child in &mut self.children {
            if let Start::Shell { body_of: body_of @ Some(_), .. } = &mut child.start {
                *body_of = placed.iter().position(|(before, _)| Some(*before) == *body_of);
            }
        }
        self.effects = placed.into_iter().map(|(_, effect)| effect).collect();
    }
}
