//! A rule of one line, for one pattern.

use std::fmt;
use std::time::SystemTime;

use crate::model::{Verdict, among};
use crate::rules::{Pattern, PatternError};

/// A pattern that cannot be written into a rule.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// It does not parse.
    #[error(transparent)]
    Pattern(#[from] PatternError),
    /// It holds a control character.
    #[error("the pattern holds a line break or another control character")]
    Control,
    /// It holds an operator, which no command's words do.
    #[error(
        "a pattern is one command's words, and `{0}` would end the command; give each command a pattern of its own"
    )]
    Operator(String),
}

/// What to say about the commands that fit a pattern. It is displayed as Rhai.
#[derive(Clone, Debug)]
pub struct Line {
    /// Allow, ask or deny.
    pub verdict: Verdict,
    /// The pattern as the user wrote it.
    pub text: String,
    /// The same, parsed.
    pub pattern: Pattern,
    /// The ids of objections that it lifts.
    pub waives: Vec<String>,
    /// When it lapses.
    pub until: Option<SystemTime>,
    /// What an ask or deny tells the agent.
    pub reason: Option<String>,
}

/// A Rhai string that holds `text` and nothing else.
pub(super) fn literal(text: &str) -> String {
    let plain: String = text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{}\"", plain.replace('\\', "\\\\").replace('"', "\\\""))
}

impl Line {
    /// A line with no waiver, end or reason.
    pub fn new(verdict: Verdict, text: &str) -> Result<Self, LineError> {
        if text.contains(char::is_control) {
            return Err(LineError::Control);
        }
        let pattern = Pattern::parse(text, None)?;
        let is_operator = |word: &&String| among("&& || | ; > >> < 2>&1", word) && text.contains(&format!(" {word} "));
        if let Some(operator) = pattern.args.iter().find(is_operator) {
            return Err(LineError::Operator(operator.clone()));
        }
        Ok(Self { verdict, text: text.trim().to_owned(), pattern, waives: Vec::new(), until: None, reason: None })
    }

    /// Whether a line of a rule file is about the same pattern.
    pub fn has_pattern_of(&self, written: &str) -> bool {
        let (written, pattern) = (written.trim_start(), literal(&self.text));
        ["if part.matches", "if part.is", "allow"]
            .iter()
            .any(|start| written.starts_with(&format!("{start}({pattern})")))
    }

    /// A command that fits the pattern.
    pub fn example(&self) -> String {
        let quote = |word: &String| {
            let word = word.replace('*', "x");
            word.strip_prefix("~/").map_or_else(
                || shell_words::quote(&word).into_owned(),
                |rest| format!("~/{}", shell_words::quote(rest)),
            )
        };
        let words = std::iter::once(&self.pattern.program).chain(&self.pattern.args).map(quote);
        self.pattern.env.iter().map(|entry| entry.replace('*', "x")).chain(words).collect::<Vec<_>>().join(" ")
    }

    /// The id's second half: the program, and its subcommand if that is a plain word.
    fn name(&self) -> String {
        let is_plain = |word: &&str| {
            word.len() <= 24
                && word.starts_with(char::is_alphabetic)
                && word.chars().all(|c| c.is_alphabetic() || c == '-')
        };
        let program = self.pattern.program.rsplit('/').next();
        let words: Vec<&str> =
            program.into_iter().chain(self.pattern.args.first().map(String::as_str)).filter(is_plain).collect();
        if words.is_empty() { "pattern".to_owned() } else { words.join("-") }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let test = match self.verdict {
            Verdict::Allow if self.until.is_none() && self.waives.is_empty() => {
                return write!(out, "allow({});", literal(&self.text));
            }
            Verdict::Allow | Verdict::Pass => "is",
            Verdict::Ask | Verdict::Deny => "matches",
        };
        write!(out, "if part.{test}({})", literal(&self.text))?;
        if let Some(until) = self.until {
            write!(out, " && before(\"{}\")", humantime::format_rfc3339_seconds(until))?;
        }
        out.write_str(" {")?;
        self.waives.iter().try_for_each(|id| write!(out, " waive({});", literal(id)))?;
        let standard = match self.verdict {
            Verdict::Allow | Verdict::Pass => return out.write_str(" allow(); }"),
            Verdict::Ask => "The user wants to approve this command each time.",
            Verdict::Deny => "The user does not permit this command. Find another way, or ask them to run it.",
        };
        write!(
            out,
            " {}({}, {}); }}",
            self.verdict,
            literal(&self.name()),
            literal(self.reason.as_deref().unwrap_or(standard))
        )
    }
}
