//! The outside world as judging sees it: files, places, repositories and what is secret.

mod example;
mod files;
mod git_settings;
mod machine;
mod memory;
mod moved;
mod names;
mod places;
mod repo;
mod store;
mod survey;
mod target;

pub use example::example_world;
pub(crate) use files::open_regular;
pub use files::{Disk, Entry, FileKind, Files, IndexEntry, Stat, read_regular};
pub use machine::{Folders, Machine};
pub use memory::Memory;
pub(crate) use moved::moved_folder;
pub use places::{Place, World};
pub use repo::Repo;
pub use store::{FileError, lock_folder, make_private_folder, read_text, sha256, write_atomically};
