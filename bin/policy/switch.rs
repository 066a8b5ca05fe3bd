//! `hallpass policy enable` and `disable`.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use hallpass::model::{AbsPath, shown};
use hallpass::script::{Role, Script};
use hallpass::world::read_text;

use super::scripts::{Placed, create, file_for, is_shipped_rule};
use crate::Usage;
use crate::places::Places;
use crate::rule_files::keeping_trust;
use crate::screen::say;

/// Where a disabled rule waits, so that its settings are not lost.
fn shelved(file: &AbsPath) -> String {
    format!("{file}.off")
}

pub fn enable(placed: Placed, places: &Places) -> Result<ExitCode> {
    let file = file_for(&placed, Role::Rule, places)?;
    let examples = Script::opt_in();
    let example = examples.iter().find(|script| script.name == placed.name).map(|script| script.source.to_string());
    if Path::new(file.as_str()).exists() {
        say!("{} is on already.", placed.name);
    } else if let Some(source) = read_text(shelved(&file), 1 << 20)?.or(example) {
        create(&file, &source, placed.project, places)?;
        drop(fs::remove_file(shelved(&file)));
        say!("{} is on. Its settings are at the top of that file.", placed.name);
    } else {
        let names: Vec<&str> = examples.iter().map(|script| &*script.name).collect();
        bail!(Usage(format!("there is no opt-in rule {}; choose from {}", placed.name, names.join(", "))));
    }
    refresh(places)
}

pub fn disable(placed: Placed, places: &Places) -> Result<ExitCode> {
    let file = file_for(&placed, Role::Rule, places)?;
    if Path::new(file.as_str()).exists() {
        ensure!(!Path::new(&shelved(&file)).exists(), "{} holds an earlier rule; move it first", shelved(&file));
        keeping_trust(placed.project, places, || Ok(fs::rename(&file, shelved(&file))?))?;
        say!("{} is off. `hallpass policy enable {0}` brings it back with its settings.", placed.name);
    } else if is_shipped_rule(&placed.name) {
        let ways =
            format!("lift one objection with `hallpass allow --waive`, or use `hallpass policy edit {}`", placed.name);
        bail!(Usage(format!("{} is a shipped rule, and stays on; {ways}", placed.name)));
    } else {
        say!("{} is not on: there is no {}.", placed.name, shown(file.as_str()));
    }
    refresh(places)
}

fn refresh(places: &Places) -> Result<ExitCode> {
    for file in crate::init::refresh_events(places)? {
        say!("Updated the hook's events in {}", file.display());
    }
    Ok(ExitCode::SUCCESS)
}
