//! Plain types: calls, parts, effects, words and decisions. Nothing here does I/O or runs a script.

mod call;
mod decision;
mod part;
mod path;
mod tally;
mod target;
mod tool_input;
mod wildcard;
mod word;

pub use call::{Action, Call, Event, FileUse, Host};
pub use decision::{Change, Decision, Finding, Layer, PartVerdict, Verdict};
pub use part::{Effect, EffectKind, Link, Part, PartKind, Relation};
pub use path::AbsPath;
pub(crate) use path::{fold_case, strip_folder};
pub use tally::Tally;
pub use target::{Filter, Target};
pub(crate) use tool_input::read_input;
pub(crate) use wildcard::{among, wildcard};
pub use word::{Hole, Taint, is_known, shown};
pub(crate) use word::{any_from, holes};
