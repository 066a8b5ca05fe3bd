//! The agents that call the hook: one table of what they have and honour, and their payloads, replies and transcripts.

mod claude;
mod codex;
mod copilot;
mod cursor;
mod fields;
mod gemini;
mod patch;
mod profile;
mod reply;
mod request;
mod tools;
pub mod transcript;

pub use profile::Profile;
pub(crate) use profile::{EventNames, Honours, HostFiles, OnFailure, Protocol, Saving, SettingsLayout};
pub use reply::fallback_reply;
pub use request::{HookRequest, PayloadError};
