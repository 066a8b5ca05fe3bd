//! Blueprints: commands that an author wrote down, known by their digests.

mod build;
mod fences;
mod lookup;
mod manifest;
mod normalize;

pub use build::{Built, Dropped, MANIFEST_NAME, build, sources_file, sources_of_manifest, staleness, texts};
pub use fences::{Fence, fences};
pub use lookup::Manifests;
pub use manifest::{Entry, EntryKind, MAX_MANIFEST, Manifest};
pub use normalize::{logical_commands, normalize};
