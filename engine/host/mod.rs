//! Host adapters: each agent's payloads, replies and settings.

mod events;
mod fields;
mod patch;
mod reply;
mod request;
mod tools;

pub use reply::fallback_reply;
pub use request::{PayloadError, Request};
