//! Checks a policy before it is relied on: the linter, and the examples in its scripts.

mod closed_sets;
mod examples;
mod lint;
mod pitfalls;
mod rehearsal;
mod scripts;

pub use examples::Expected;
pub use lint::{objection_ids, script_api};
pub use rehearsal::{StepError, read_steps, rehearse};
pub use scripts::{Checked, check_scripts};
