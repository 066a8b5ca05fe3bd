//! The audit log: one hash-chained JSONL file per session, which holds digests and never the text of a call.
//!
//! ```
//! use hallpass::audit::{Log, verify};
//! use hallpass::paths::AbsPath;
//! use hallpass::policy::{Call, Decision};
//!
//! let state = tempfile::tempdir()?;
//! let log = Log::new(&AbsPath::from_path(state.path()).ok_or("not UTF-8")?);
//! log.record(&Call::shell("ls", None), &Decision::default(), None, "")?;
//!
//! let totals = verify(&log.folder()).totals;
//! assert_eq!((totals.records, totals.failures()), (1, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod anchor;
mod append;
mod calls;
mod describe;
mod filter;
mod findings;
mod key;
mod log;
mod page;
mod prune;
mod record;
mod scan;
mod stats;
mod timeline;
mod unchained;
mod verify;

pub use anchor::Anchor;
pub use filter::Filter;
pub use findings::{Class, Counts, Findings, NameCounts, Problem};
pub use key::Key;
pub use log::{Log, LostWrites};
pub use page::{grouped, page};
pub use prune::{Prune, Pruned};
pub use record::{FORMAT_VERSION, Head, Outcome, Subject};
pub use stats::{Breakdown, Stats};
pub use timeline::{Entry, Timeline};
pub use verify::{Verified, Verifier, verify};
