//! Each host's settings files: registering the hook, merging permission rules, and taking both out again.

mod document;
mod editor;
mod hooks;
mod location;
mod permissions;

pub use document::read_value;
pub(crate) use editor::write_private;
pub use editor::{Change, Editor, Saved};
pub use hooks::{HookCommand, Registration};
pub use location::{Locator, Scope, SettingsFile};
pub use permissions::{List, Merge, Merged, Owner, read_rules};
