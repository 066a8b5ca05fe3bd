//! Judging: scripts in layers, the Rhai sandbox, and the one function that turns a [`Call`] into a [`Decision`].

mod call;
mod decision;
mod tools;

pub use call::{Action, Call, Event, FileUse, Host};
pub use decision::{Change, Decision, Finding, Judged, Layer, Verdict};
