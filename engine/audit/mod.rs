//! The audit log: one hash-chained JSONL file per session, which holds digests and never the text of a call.

mod append;
mod describe;
mod key;
mod log;
mod record;

pub use key::Key;
pub use log::{Log, LostWrites};
pub use record::{FORMAT_VERSION, Head, Outcome, Subject};
