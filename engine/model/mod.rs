//! Plain types: calls, parts, effects, words and decisions. Nothing here does I/O or runs a script.

mod call;
mod decision;
mod doubt;
mod effect;
mod hazard;
mod part;
mod path;
mod remote;
mod tally;
mod target;
mod tool_input;
mod wildcard;
mod word;

pub use call::{Action, Call, Event, FileUse, Host};
pub use decision::{Change, Decision, Finding, Layer, PartVerdict, Verdict};
pub use doubt::{Doubt, Doubts, Unseen};
pub use effect::{Code, Effect, EffectKind, Location, Operation, OperationKind, RepoChange, Search, WriteMode};
pub use hazard::Hazard;
pub use part::{Link, Part, PartKind, Relation};
pub use path::AbsPath;
pub(crate) use path::{fold_case, strip_folder};
pub use remote::{ForgeAction, ForgeChange, Push, PushMode, Request};
pub use tally::Tally;
pub use target::{Access, Filter, Target};
pub(crate) use tool_input::read_input;
pub(crate) use wildcard::{among, may_fit, wildcard};
pub use word::{Hole, Taint, is_known, shown};
pub(crate) use word::{any_from, holes};
