//! `hallpass uninstall`

use std::process::ExitCode;

use anyhow::{Context, Result};
use hallpass::model::Host;
use hallpass::settings::Registration;
use strum::IntoEnumIterator;

use crate::places::Places;
use crate::screen::say;
use crate::settings::{Mode, Target, locator};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    mode: Mode,
}

pub fn run(Arguments { target, mode }: Arguments, places: &Places) -> Result<ExitCode> {
    let file = target.file(places)?;
    let mut changed = false;
    if std::fs::exists(&file.path).with_context(|| format!("cannot look for {}", file.path))? {
        let mut editor = mode.open(&file, places).context("nothing was changed")?;
        editor.uninstall();
        changed = mode.finish(editor, &file, "Removed hallpass from")?;
    }
    if !changed {
        say!("There is nothing of hallpass's in {}.", file.path);
    } else if !mode.dry_run {
        say!("Your rules in {} and the log in {} are kept.", places.config()?, places.state()?);
    }
    let locator = locator(places)?;
    for other in Host::iter().flat_map(|host| locator.layers(host)).filter(|other| other.path != file.path) {
        if matches!(Registration::read(&other), Ok(Some(_))) {
            say!("It is still registered in {}.", other.path);
        }
    }
    Ok(ExitCode::SUCCESS)
}
