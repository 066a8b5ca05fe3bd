//! What the analysis asks of whoever knows programs.

use std::rc::Rc;

use super::PathResolver;
use crate::model::{AbsPath, Effect, Target};

pub(crate) trait Programs {
    fn describe(&self, invocation: Invocation) -> Description;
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
}

#[derive(Default)]
pub(crate) struct Description {
    pub effects: Vec<Effect>,
    pub children: Vec<Child>,
    pub output: Output,
    pub opaque: Option<String>,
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
}

pub(crate) enum Start {
    /// Words that hold a `many` word are tried with it absent and repeated.
    Command { words: Vec<String>, env: Vec<String>, many: Option<String> },
    /// `arguments` start at `$0`. A body belongs to a task or a script file.
    Shell { text: String, arguments: Vec<String>, body: bool },
}
