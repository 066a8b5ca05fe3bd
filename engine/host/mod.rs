//! Host adapters: each agent's payloads, replies and settings.
