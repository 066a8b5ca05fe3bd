use std::fmt;

use serde::Serialize;
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{Taint, Target, shown};

const SHOWN_CHARS: usize = 120;

/// One simple command, one redirection or one tool call, with what it does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    /// What sort of thing it is.
    pub kind: PartKind,
    /// The program and its arguments, after expansion.
    pub words: Vec<String>,
    /// Variables set for it that are not known to be harmless.
    pub env: Vec<String>,
    /// What it was seen to do.
    pub effects: Vec<Effect>,
    /// Why the effects may be incomplete.
    pub opaque: Option<String>,
    /// The error of a broken program script.
    pub fault: Option<String>,
    /// The part that starts it.
    pub parent: Option<Link>,
    /// What flows into it.
    pub taint: Taint,
    /// If the call succeeds, this part ran in the foreground and succeeded.
    pub sets_status: bool,
}

/// What sort of thing a [`Part`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum PartKind {
    /// A simple command.
    #[default]
    Command,
    /// A redirection.
    Redirect,
    /// Something the shell does itself: using a variable, expanding a glob, or syntax that is not understood.
    Shell,
    /// A call of a tool other than the shell.
    Tool,
    /// The call or event as a whole.
    Whole,
}

/// How a part hangs from the one that starts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The parent's place among the call's parts.
    pub index: usize,
    /// How the parent starts it.
    pub relation: Relation,
}

/// How one part starts another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// It is the parent's words from this one on.
    Tail(usize),
    /// It is built from the parent's arguments some other way.
    Argument,
    /// It is in the body of the parent's task or script.
    Body,
}

/// One thing that a part does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    /// What it does.
    pub kind: EffectKind,
    /// The path it does it to, or the folder it does it in.
    pub target: Option<Target>,
    /// The task, host, service, variable or hazard.
    pub name: String,
    /// Where the code or data behind it came from.
    pub taint: Taint,
    /// The task's or script's body was analysed into parts.
    pub has_body: bool,
}

/// The kinds of [`Effect`]. A rule's trigger is the name with an `s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, EnumIter, EnumString, Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum EffectKind {
    /// Sees names or metadata.
    List,
    /// Reads a file or tree.
    Read,
    /// Creates or changes a file or tree.
    Write,
    /// Removes a file or tree.
    Delete,
    /// Runs code or obeys configuration from a path.
    Load,
    /// Runs a script or binary.
    Execute,
    /// Runs inline code.
    Interpret,
    /// Starts a command that is a part of its own.
    Run,
    /// Runs a project task.
    Task,
    /// Installs what a lockfile names.
    Install,
    /// Reads a repository.
    Inspect,
    /// Changes a repository and loses no work.
    Change,
    /// Reads from the user's forge, remote or registry.
    Query,
    /// Downloads from a host.
    Fetch,
    /// Sends data to a host.
    Send,
    /// Uses an inherited variable, or all of them (`*`).
    Variable,
    /// Does something known to be dangerous.
    Hazard,
}

impl Effect {
    pub(crate) fn named(kind: EffectKind, name: &str) -> Self {
        Self { kind, target: None, name: name.to_owned(), taint: Taint::NONE, has_body: false }
    }

    pub(crate) fn on(kind: EffectKind, target: Target) -> Self {
        Self { target: Some(target), ..Self::named(kind, "") }
    }
}

impl Part {
    /// The program's name without its folder; empty for a part that is not a command.
    pub fn program(&self) -> &str {
        let first = self.words.first().filter(|_| self.kind == PartKind::Command);
        first.map_or("", |word| &word[word.bytes().rposition(|byte| byte == b'/').map_or(0, |slash| slash + 1)..])
    }

    /// Whether it has an effect of this kind.
    pub fn has(&self, kind: EffectKind) -> bool {
        self.effects.iter().any(|effect| effect.kind == kind)
    }

    pub(crate) fn give_up(&mut self, why: impl Into<String>) {
        self.opaque.get_or_insert_with(|| why.into());
    }
}

/// Short, on one line and safe for a terminal.
impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let show = |word: &String| {
            let text = shown(&word.chars().take(SHOWN_CHARS + 1).collect::<String>());
            let quote = self.kind == PartKind::Command && (text.is_empty() || text.contains([' ', '|', ';', '&', '$']));
            if quote { shell_words::quote(&text).into_owned() } else { text }
        };
        let text = self.words.iter().take(SHOWN_CHARS).map(show).collect::<Vec<_>>().join(" ");
        match text.char_indices().nth(SHOWN_CHARS) {
            Some((end, _)) => write!(out, "{}…", &text[..end]),
            None => out.write_str(&text),
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self.kind {
            EffectKind::Load => "load code or settings from",
            EffectKind::Interpret => "run inline code",
            EffectKind::Run => "start a command",
            EffectKind::Task => "run the task",
            EffectKind::Install => "install dependencies in",
            EffectKind::Inspect => "inspect the repository at",
            EffectKind::Change => "change the repository at",
            EffectKind::Fetch => "fetch from",
            EffectKind::Send => "send to",
            EffectKind::Variable if self.name == "*" => return out.write_str("read the whole environment"),
            EffectKind::Variable => "use the inherited variable",
            EffectKind::Hazard => "risk",
            kind => kind.into(),
        })?;
        if !self.name.is_empty() && self.kind != EffectKind::Execute {
            write!(out, " {}{}", shown(&self.name), if self.target.is_some() { " in" } else { "" })?;
        }
        match self.target.as_ref().map(|target| (&target.real, &target.tree)) {
            Some((Some(path), tree)) => write!(out, " {}{}", shown(path.as_str()), tree.as_ref().map_or("", |_| "/**")),
            Some((None, _)) => out.write_str(" an unknown path"),
            None => Ok(()),
        }
    }
}
