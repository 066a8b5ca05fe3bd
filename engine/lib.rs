//! A permission policy engine for coding agents.

pub mod audit;
pub mod blueprint;
pub mod host;
pub mod paths;
pub mod policy;
pub mod shell;
pub mod tuning;
