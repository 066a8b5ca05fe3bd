//! Runs program scripts, which turn a command's arguments into effects.

mod api;
mod describe;
mod options;

pub(crate) use api::{define_arguments, define_effects};
pub(crate) use describe::ProgramRun;
pub use options::Options;
