//! The functions of rules.

mod effect;
mod part;
mod request;
mod verdicts;

pub(crate) use part::{DataSource, PartView};
pub(crate) use request::RequestView;

use crate::programs::define_options;
use crate::rules::RuleRun;
use crate::script::{Api, define_files};

pub(super) fn define(api: &mut Api<RuleRun>) {
    verdicts::define(api);
    part::define(api);
    effect::define(api);
    request::define(api);
    define_options(api);
    define_files(api);
}
