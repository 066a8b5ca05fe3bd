//! Shell analysis: from command text to [`Part`]s with effects.

mod arithmetic;
mod braces;
mod builtins;
mod command;
mod expand;
mod fields;
mod flow;
mod glob;
mod printing;
mod programs;
mod redirect;
mod resolver;
mod state;
mod syntax;
mod test;
mod variables;
mod walker;

pub(crate) use builtins::is_builtin;
pub(crate) use programs::{Child, Description, Invocation, Output, Programs, Start};
pub(crate) use resolver::PathResolver;
pub use syntax::{MAX_COMMAND, MAX_NESTING, Refusal};
pub(crate) use syntax::{Node, parse_commands};
pub(crate) use variables::is_name;
pub(crate) use walker::analyse;
