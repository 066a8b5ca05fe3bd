//! The functions of program scripts.

mod arguments;
mod commands;
mod comparisons;
mod effects;
mod options;
mod remote;

pub(crate) use arguments::CommandView;
pub(crate) use comparisons::{restore_strings, watch_switches};
pub(crate) use options::{Args, ParsesOptions, define_options, undeclared_option};

use crate::programs::ProgramRun;
use crate::script::{Api, define_files};

pub(super) fn define(api: &mut Api<ProgramRun>) {
    arguments::define(api);
    effects::define(api);
    remote::define(api);
    commands::define(api);
    define_options(api);
    define_files(api);
    comparisons::define(api);
}
