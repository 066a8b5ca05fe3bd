//! Blueprints: commands that an author wrote down, known by their digests.

mod normalize;

pub use normalize::{logical_commands, normalize};
