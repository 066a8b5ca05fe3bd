//! Host adapters: each agent's payloads, replies and settings.

mod events;
mod fields;
mod patch;
mod reply;
mod request;
pub mod settings;
mod tools;
pub mod transcript;

pub use reply::fallback_reply;
pub use request::{PayloadError, Request};
