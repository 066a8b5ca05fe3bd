//! Host adapters: each agent's payloads, replies and settings.

pub mod doctor;
mod events;
mod fields;
mod patch;
mod reply;
mod request;
pub mod settings;
mod tools;
pub mod transcript;

pub use doctor::session_notice;
pub use events::event_names;
pub use reply::fallback_reply;
pub use request::{PayloadError, Request};
