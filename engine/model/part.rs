//! The pieces of a call that are judged one by one.

use std::fmt;

use serde::Serialize;
use strum::{IntoStaticStr, VariantNames};

use super::{Doubts, Effect, EffectKind, OperationKind, Taint, Target, shown};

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
    /// What it was seen to do, the gravest first.
    pub effects: Vec<Effect>,
    /// Why the effects may be incomplete.
    pub doubts: Doubts,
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantNames, Serialize)]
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
    /// It runs on the host or in the container that the parent names.
    Elsewhere,
    /// It is in the body of the parent's task or script, which is the parent's effect at this place.
    Body(usize),
}

impl Link {
    /// Whether the part is in the body of its parent's task or script.
    pub fn is_body(self) -> bool {
        matches!(self.relation, Relation::Body(_))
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
        self.effects.iter().any(|effect| effect.kinds().contains(&kind))
    }

    /// Whether it has an effect of this operation.
    pub fn does(&self, operation: OperationKind) -> bool {
        self.effects.iter().any(|effect| effect.operation_kind() == operation)
    }

    /// Each path with what is done to it.
    pub fn targets(&self) -> impl Iterator<Item = (EffectKind, &Target)> {
        self.effects.iter().flat_map(Effect::targets)
    }

    /// Whether its effects are all known.
    pub fn is_understood(&self) -> bool {
        self.doubts.is_empty()
    }

    /// Whether it is a command whose name alone says which program runs: it has no folder and no variable of note.
    pub(crate) fn is_plainly_named(&self) -> bool {
        self.env.is_empty() && self.words.first().is_some_and(|word| word == self.program())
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
