//! Host adapters: each agent's payloads, replies and transcripts.

pub(crate) mod events;
mod fields;
mod patch;
mod reply;
mod request;
mod tools;
pub mod transcript;

pub use events::event_names;
pub use reply::fallback_reply;
pub use request::{PayloadError, Request};
