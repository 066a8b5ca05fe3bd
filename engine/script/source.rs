//! One Rhai file.

use std::borrow::Cow;

use once_cell::unsync::OnceCell;
use rhai::{AST, Position};
use serde::Serialize;
use strum::IntoStaticStr;

use super::{Embedded, Problem, header, shipped};
use crate::model::Layer;

/// What a script is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// It judges parts.
    #[strum(serialize = "rules")]
    Rule,
    /// It turns a program's arguments into effects.
    #[strum(serialize = "programs")]
    Program,
}

/// A rule or a program script.
pub struct Script {
    /// Its file name without `.rhai`.
    pub name: Cow<'static, str>,
    /// What it is for.
    pub role: Role,
    /// Where it comes from.
    pub layer: Layer,
    /// Its path, or for a shipped one its path below `policies/`.
    pub file: String,
    /// Its text.
    pub source: Cow<'static, str>,
    /// The length of its header.
    head: usize,
    packed: Option<&'static str>,
    pub(super) ast: OnceCell<Result<AST, Problem>>,
}

impl Script {
    pub(crate) fn shipped(role: Role, embedded: &Embedded) -> Self {
        let (name, source, packed) = (embedded.name(), embedded.source(), Some(embedded.code()));
        Self {
            name: name.into(),
            role,
            layer: Layer::Shipped,
            file: embedded.file().to_owned(),
            source: source.into(),
            head: embedded.head,
            packed,
            ast: OnceCell::new(),
        }
    }

    pub(crate) fn new(name: &str, role: Role, layer: Layer, file: String, source: String) -> Self {
        let (name, head) = (name.to_owned().into(), header::head(&source).len());
        Self { name, role, layer, file, source: source.into(), head, packed: None, ast: OnceCell::new() }
    }

    pub(crate) fn head(&self) -> &str {
        &self.source[..self.head]
    }

    /// Its syntax tree, once it has been compiled.
    pub(crate) fn compiled(&self) -> Option<&AST> {
        self.ast.get()?.as_ref().ok()
    }

    /// The opt-in rules that come with hallpass.
    pub fn opt_in() -> Vec<Self> {
        shipped::EXAMPLES.iter().map(|script| Self::shipped(Role::Rule, script)).collect()
    }

    /// Every shipped rule, then every shipped program script, whether replaced or not.
    pub fn all_shipped() -> Vec<Self> {
        let rules = shipped::RULES.iter().map(|script| Self::shipped(Role::Rule, script));
        rules.chain(shipped::PROGRAMS.iter().map(|script| Self::shipped(Role::Program, script))).collect()
    }

    /// The header's first line of prose.
    pub fn summary(&self) -> &str {
        let line = header::lines(&self.source).map(|(_, line)| line).find(|line| header::field(line).is_none());
        let line = line.unwrap_or_default();
        line.strip_prefix(&*self.name).and_then(|rest| rest.strip_prefix(": ")).unwrap_or(line)
    }

    /// The words of a header key, such as `on`.
    pub fn header<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        header::values(self.head(), key)
    }

    /// The program names that a program script serves; a final `*` is any ending.
    pub fn programs(&self) -> Vec<&str> {
        header::programs(&self.name, self.head())
    }

    /// The source with its opening comments emptied, since Rhai takes as long over them as over code.
    pub(crate) fn code(&self) -> Cow<'static, str> {
        if let Some(packed) = self.packed {
            return packed.into();
        }
        let (mut rest, mut code) = (&*self.source, String::with_capacity(self.source.len()));
        while rest.starts_with("//") {
            rest = rest.split_once('\n').map_or("", |(_, rest)| rest);
            code.push('\n');
        }
        (code + rest).into()
    }

    pub(crate) fn problem(&self, at: Position, message: impl Into<String>) -> Problem {
        let (line, column) = (at.line().unwrap_or(0), at.position().filter(|_| self.packed.is_none()).unwrap_or(0));
        let text = line.checked_sub(1).and_then(|index| self.source.lines().nth(index)).unwrap_or_default().into();
        Problem { line, column, text, ..Problem::new(&self.file, message) }
    }

    /// A problem with the first `word` on a line.
    pub(crate) fn problem_on(&self, line: usize, word: &str, message: impl Into<String>) -> Problem {
        let text = self.source.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        let column = text.find(word).map_or(1, |at| text[..at].chars().count() + 1);
        Problem { line, column, width: word.chars().count(), text: text.into(), ..Problem::new(&self.file, message) }
    }

    /// The same on the first line from `line` on that has the word, since a literal may span lines.
    pub(crate) fn problem_from(&self, line: usize, word: &str, message: impl Into<String>) -> Problem {
        let further = self.source.lines().skip(line.saturating_sub(1)).position(|text| text.contains(word));
        self.problem_on(line + further.unwrap_or(0), word, message)
    }

    pub(crate) fn header_problem(&self, word: &str, message: impl Into<String>) -> Problem {
        let has_word =
            |line: &str| header::field(line).is_some_and(|(_, value)| header::words(value).any(|w| w == word));
        self.problem_on(
            header::lines(&self.source).find(|(_, line)| has_word(line)).map_or(1, |(at, _)| at),
            word,
            message,
        )
    }
}
