//! Shell analysis: from command text to [`Part`]s with effects.

mod arithmetic;
mod braces;
mod builtins;
mod command;
mod expand;
mod fields;
mod flow;
mod glob;
mod lex;
mod parse;
mod parse_redirect;
mod part;
mod printing;
mod programs;
mod redirect;
mod scene;
mod source;
mod state;
mod syntax;
mod test;
mod variables;
mod walker;
mod word;

pub(crate) use builtins::is_builtin;
pub(crate) use parse::parse_commands;
pub use parse::{MAX_COMMAND, MAX_NESTING, Refusal};
pub use part::{Effect, EffectKind, Link, Part, PartKind, Relation};
pub(crate) use programs::{Child, Description, Invocation, Output, Programs, Start};
pub(crate) use scene::Scene;
pub(crate) use syntax::Node;
pub(crate) use variables::is_name;
pub(crate) use walker::analyse;
pub(crate) use word::holes;
pub use word::{Hole, Taint, is_known, shown};
