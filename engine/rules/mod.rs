//! Runs rules over a call's parts in rank order, and weighs what they say.

mod api;
mod facts;
mod guards;
mod parts;
mod pattern;
mod ranking;
mod rule;
mod run;
mod selector;

pub(crate) use api::DataSource;
pub(crate) use facts::{CallFacts, Marks};
pub(crate) use guards::guards_of_allows;
pub(crate) use parts::parts_of;
pub(crate) use pattern::Fit;
pub use pattern::{Pattern, PatternError};
pub(crate) use ranking::Ranking;
pub use rule::Rule;
pub(crate) use rule::{SELF_PROTECT, trigger_names};
pub(crate) use run::RuleRun;
pub(crate) use selector::{Selector, plural};
