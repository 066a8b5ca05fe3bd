//! The functions that only program scripts have.

mod arguments;
mod effects;

pub(crate) use arguments::{Command, define_arguments};
pub(crate) use effects::define_effects;
