//! Checks hallpass against real shells, real programs and its own monotonic rules. See `docs/testing.md`.
#![expect(clippy::unwrap_used, clippy::expect_used, clippy::indexing_slicing, reason = "a test fails by panicking")]

mod corpus;
mod dice;
mod monotonic;
mod programs;
mod sandbox;
mod shell;
