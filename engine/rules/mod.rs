//! Runs rules over a call's parts in rank order, and weighs what they say.

mod api;
mod decide;
mod pattern;
mod ranking;
mod rule;
mod run;

pub(crate) use api::{define_parts, define_request, define_verdicts};
pub(crate) use pattern::Fit;
pub use pattern::{Pattern, PatternError};
pub(crate) use ranking::Ranking;
pub use rule::Rule;
pub(crate) use rule::{SELF_PROTECT, trigger_names};
pub(crate) use run::{CallFacts, Grant, Granted, RuleRun, Traces};
