//! From command text to a syntax tree.

mod lex;
mod parse;
mod redirect;
mod source;
mod tree;

pub(crate) use lex::{Context, OWN_PATH};
pub use parse::{MAX_COMMAND, MAX_NESTING, Refusal};
pub(crate) use parse::{Parsed, Parser, parse, parse_commands, unknown};
pub(crate) use source::{Shape, Source};
pub(crate) use tree::{Assignment, Change, Connector, Node, Operator, Piece, Redirect, Test, Word};
