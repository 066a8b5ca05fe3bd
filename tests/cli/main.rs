//! Behaviour, tested through the real binary in a throwaway home.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    clippy::indexing_slicing,
    reason = "tests fail loudly"
)]

mod audit;
mod audit_faults;
mod audit_prune;
mod audit_read;
mod audit_verify;
mod blueprints;
mod checking;
mod doctor;
mod doubt;
mod effects;
mod events;
mod faults;
mod history;
mod home;
mod hosts;
mod init;
mod layers;
mod limits;
mod moved;
mod permissions;
mod protection;
mod reference;
mod released;
mod shipped;
mod variants;
mod workbench;
