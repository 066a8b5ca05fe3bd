//! Rhai files, the runtime that they run in, and the functions that rules and program scripts share.

#[macro_use]
mod api;
mod calls;
mod errors;
mod files;
pub(crate) mod header;
mod misread;
mod problem;
mod runtime;
pub(crate) mod shipped;
mod source;
mod task_names;
mod words;

pub(crate) use api::{Api, Head, Outcome, Running, Text, array, label, named, path_text, strings};
pub use api::{Audience, Function};
pub(crate) use calls::{as_call, each_call, each_node, text_of};
pub use errors::closest;
pub(crate) use errors::{choose_from, did_you_mean, plain_type};
pub(crate) use files::{define_files, file_text, from_json};
pub(crate) use header::LITERAL;
pub(crate) use misread::misread_header;
pub use problem::{Problem, Severity};
pub use runtime::syntax_error;
pub(crate) use runtime::{Library, Run, Runtime, functions, room_for, standard_names, tokens_of};
pub(crate) use shipped::Embedded;
pub use source::{Role, Script};
pub(crate) use task_names::{is_risky, is_risky_argument, pieces};
pub(crate) use words::terms;
