//! A permission policy engine for coding agents.
//!
//! A [`policy::Policy`] holds the scripts. Applied to one project it gives a [`policy::Judge`], which turns each
//! [`policy::Call`] into a [`policy::Decision`]. Nothing is executed.
//!
//! ```
//! use hallpass::policy::{Call, Policy, Session, Verdict, example_world};
//!
//! // A made-up machine; `paths::Machine::current` is the real one.
//! let world = example_world(&[]);
//! let project = world.project.as_ref();
//! let judge = Policy::shipped().judge(world.machine.clone(), project);
//! let verdict = |command| judge.decide(&Call::shell(command, project), &Session::default()).verdict;
//!
//! assert_eq!(verdict("git log --oneline | head"), Verdict::Allow);
//! assert_eq!(verdict("cargo publish"), Verdict::Pass);
//! assert_eq!(verdict("cd .. && rm -fr project"), Verdict::Deny);
//! ```

// These reach the machine only through `world`. `clippy.toml` lists what they may not use.
#[deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
#[macro_use]
pub mod script;

#[deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
pub mod code;
#[deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
pub mod model;
#[deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
pub mod programs;
#[deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
pub mod rules;
#[deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
pub mod shell;

pub mod audit;
pub mod blueprint;
pub mod check;
pub mod doctor;
pub mod host;
pub mod policy;
pub mod settings;
pub mod tuning;
pub mod world;

/// What it takes to describe the machine that a policy is applied on.
pub mod paths {
    pub use crate::model::AbsPath;
    pub use crate::world::{Folders, Machine};
}
