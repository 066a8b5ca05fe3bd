//! The scripts, config and trust in force, and the [`Judge`] that applies them to one project.

mod config;
mod folder;
mod judge;
mod layers;
mod session;
mod trust;

pub(crate) use config::Config;
pub(crate) use folder::Folder;
pub use judge::Judge;
pub use layers::Policy;
pub use session::{Session, session_key};
pub(crate) use trust::TRUST_FILE;
pub use trust::{Trust, TrustList};

pub use crate::model::{Call, Decision, Verdict};
pub use crate::world::example_world;
