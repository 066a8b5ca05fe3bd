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

#[macro_use]
pub mod script;

pub mod audit;
pub mod blueprint;
pub mod check;
pub mod code;
pub mod doctor;
pub mod host;
pub mod model;
pub mod policy;
pub mod programs;
pub mod rules;
pub mod settings;
pub mod shell;
pub mod tuning;
pub mod world;

/// What it takes to describe the machine that a policy is applied on.
pub mod paths {
    pub use crate::model::AbsPath;
    pub use crate::world::{Folders, Machine};
}
