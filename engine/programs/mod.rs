//! Runs program scripts, which turn a command's arguments into effects.

mod api;
mod describe;
mod options;
mod run;
mod usage;

pub(crate) use api::{Args, ParsesOptions, define_options, undeclared_option};
pub(crate) use describe::ProgramScripts;
pub use options::Options;
pub(crate) use options::{misspelt_kind, spelled_options};
pub(crate) use run::ProgramRun;
