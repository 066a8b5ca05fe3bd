//! `hallpass audit anchor`.

use std::process::ExitCode;

use anyhow::Result;
use hallpass::audit::Anchor;

use super::{Source, exit, warn};
use crate::places::Places;
use crate::screen::print_json;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Print JSON, as it does anyway
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, places: &Places) -> Result<ExitCode> {
    let (anchor, verified) = Anchor::take(&arguments.source.root(places)?);
    print_json(&anchor)?;
    let sound = verified.totals.failures() == 0;
    if !sound {
        warn("the anchored log already fails verification; run `hallpass audit verify`");
    }
    Ok(exit(sound))
}
