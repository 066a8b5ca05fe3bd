//! What a sed script or an awk program would do besides printing.

mod awk;
mod sed;

use crate::model::{Access, Hole, holes};

/// The outcome of reading a script.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Inspection {
    /// The files that it reads and writes.
    pub paths: Vec<(Access, String)>,
    /// It reads the environment.
    pub environment: bool,
    /// Why the above may be incomplete.
    pub problem: Option<Unclear>,
}

/// What keeps a script from being understood. It is displayed to follow the command in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unclear {
    /// It starts a command.
    #[error("has a script that runs a command")]
    Runs,
    /// It opens a file whose name it works out.
    #[error("has a script that opens a file")]
    Opens,
    /// It does not parse, or implementations read it differently.
    #[error("has a script that is not understood")]
    Syntax,
    /// Some of its text is not known.
    #[error("has a script that is not known until it runs")]
    Unknown,
}

type Scan = fn(&mut Cursor<'_>, &mut Inspection) -> Result<(), Unclear>;

/// Reads a sed script.
pub fn inspect_sed(script: &str) -> Inspection {
    inspect(script, sed::scan)
}

/// Reads an awk program.
pub fn inspect_awk(program: &str) -> Inspection {
    inspect(program, awk::scan)
}

fn inspect(text: &str, scan: Scan) -> Inspection {
    let mut found = Inspection::default();
    found.problem = scan(&mut Cursor { rest: text, brackets: true }, &mut found).err();
    // Implementations disagree on whether `[/]` ends a regular expression. One that finds a syntax error runs nothing.
    if text.contains('[') {
        let other = scan(&mut Cursor { rest: text, brackets: false }, &mut found).err();
        found.problem = found.problem.or(other.filter(|problem| *problem != Unclear::Syntax));
        found.paths.dedup();
    }
    if holes(text).any(|hole| hole != Hole::Token) {
        found.problem = Some(Unclear::Unknown);
    }
    found
}

struct Cursor<'a> {
    rest: &'a str,
    /// A delimiter inside `[…]` is an ordinary character.
    brackets: bool,
}

impl<'a> Cursor<'a> {
    fn next(&mut self) -> Option<char> {
        let first = self.rest.chars().next()?;
        self.rest = &self.rest[first.len_utf8()..];
        Some(first)
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let (head, rest) = self.rest.split_at(self.rest.find(|c| !keep(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        head
    }

    fn blanks(&mut self) {
        self.take_while(|c| c == ' ' || c == '\t');
    }

    /// The text up to an unescaped `end` on this line.
    fn delimited(&mut self, end: char, regex: bool) -> Result<&'a str, Unclear> {
        let start = self.rest;
        loop {
            match self.next().ok_or(Unclear::Syntax)? {
                c if c == end => return Ok(&start[..start.len() - self.rest.len() - end.len_utf8()]),
                '\n' => return Err(Unclear::Syntax),
                '\\' => drop(self.next()),
                '[' if regex && self.brackets => self.bracket()?,
                _ => {}
            }
        }
    }

    fn bracket(&mut self) -> Result<(), Unclear> {
        self.eat("^");
        self.eat("]");
        loop {
            match self.next().ok_or(Unclear::Syntax)? {
                ']' => return Ok(()),
                '\n' => return Err(Unclear::Syntax),
                '[' if self.eat(":") => {
                    self.take_while(|c| c.is_ascii_alphabetic());
                    self.eat(":]").then_some(()).ok_or(Unclear::Syntax)?;
                }
                '[' if self.rest.starts_with(['.', '=']) => return Err(Unclear::Syntax),
                _ => {}
            }
        }
    }
}
