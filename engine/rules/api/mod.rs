//! The functions that only rules have.

mod part;
mod request;
mod verdicts;

pub(crate) use part::{PartView, define_parts, parts};
pub(crate) use request::{RequestView, define_request};
pub(crate) use verdicts::define_verdicts;
