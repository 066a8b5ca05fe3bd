//! Checks a policy before it is relied on: the linter, and the examples in its scripts.

mod examples;
mod lint;
mod rehearsal;
mod scripts;

pub use examples::Expected;
pub(crate) use examples::run_examples;
pub(crate) use lint::{Linter, closest};
pub use rehearsal::{StepError, steps};
pub use scripts::Checked;
