//! The outside world as judging sees it: files, places, repositories and what is secret.

mod clock;
mod example;
mod files;
mod git_settings;
mod machine;
mod memory;
mod moved;
mod names;
mod places;
mod refs;
mod repo;
mod store;
mod survey;
mod target;

pub(crate) use clock::now;
pub use example::{ExampleFile, example_world};
pub(crate) use files::open_regular;
pub use files::{Disk, Entry, FileKind, Files, IndexEntry, Stat, read_regular};
pub use machine::{Folders, Machine};
pub use memory::Memory;
pub use names::PROJECT_FOLDER;
pub(crate) use names::agent_folders;
pub use places::{Place, World};
pub use repo::Repo;
pub(crate) use store::short_digest;
pub use store::{FileError, lock_folder, make_private_folder, read_text, sha256, write_atomically};
