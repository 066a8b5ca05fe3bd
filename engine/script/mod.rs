//! Rhai files, the runtime that they run in, and the functions that rules and program scripts share.

#[macro_use]
mod api;
mod files;
pub(crate) mod header;
mod misread;
mod runtime;
pub(crate) mod shipped;
mod source;
mod words;

pub(crate) use api::{Api, Head, Outcome, Running, Stage, Text, array, label, path_text, strings};
pub use api::{Audience, Function};
pub(crate) use files::{define_files, from_json};
pub(crate) use header::LITERAL;
pub(crate) use misread::misread_header;
pub use runtime::syntax_error;
pub(crate) use runtime::{OUT_OF_BUDGET, Runtime, room_for, standard_names};
pub(crate) use shipped::Embedded;
pub use source::{Problem, Role, Script, Severity};
pub(crate) use words::define_words;
