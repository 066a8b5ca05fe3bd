//! A fault in a policy's files, with the place to look and what to do about it.

use std::fmt;

use serde::Serialize;

use crate::world::FileError;

/// How much a [`Problem`] matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    /// The policy does not do what its author meant.
    #[default]
    Error,
    /// It may not.
    Warning,
}

/// A fault in a script, the config, the trust file or a manifest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Problem {
    /// How much it matters.
    pub severity: Severity,
    /// The file.
    pub file: String,
    /// Counted from 1; 0 for the file as a whole.
    pub line: usize,
    /// In characters, counted from 1; 0 for the line as a whole.
    pub column: usize,
    /// How many characters are to blame; 0 if that is not known.
    pub width: usize,
    /// The source line.
    pub text: Box<str>,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// A script ran past a limit on its time or memory.
    #[serde(skip)]
    pub is_out_of_budget: bool,
}

impl Problem {
    pub(crate) fn new(file: &str, message: impl Into<String>) -> Self {
        Self { file: file.to_owned(), message: message.into(), ..Self::default() }
    }

    pub(crate) fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub(crate) fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// Whether it is more than a warning.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl From<FileError> for Problem {
    fn from(error: FileError) -> Self {
        Self::new(&error.path.to_string_lossy(), error.cause)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => write!(out, "{}: {}", self.file, self.message)?,
            line => write!(out, "{}:{line}: {}", self.file, self.message)?,
        }
        self.help.iter().try_for_each(|help| write!(out, " ({help})"))
    }
}
