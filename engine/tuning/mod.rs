//! Tuning a policy: rules of one line, replay of past sessions, suggestions and imports.

mod breadth;
mod history;
mod import;
mod line;
mod narrow;
mod replay;
mod suggest;

pub use breadth::Breadth;
pub use history::{History, ReadSummary};
pub use import::{Imported, LeftOut, import};
pub use line::{Line, LineError};
pub use replay::{Counted, Replay};
pub use suggest::{Suggester, Suggestion};
