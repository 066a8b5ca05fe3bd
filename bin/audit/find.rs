//! `hallpass audit find`.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use hallpass::audit::{Log, Outcome, Timeline};
use hallpass::model::AbsPath;
use serde_json::json;

use super::select::Selection;
use super::show::{Printer, Row};
use super::{exit, warn_of_skipped};
use crate::places::Places;
use crate::screen::{counted, print_json, say};

#[derive(clap::Args)]
pub struct Arguments {
    /// The whole command, as the agent sent it; comments and trailing blanks do not matter
    command: String,
    /// Take it as a path, and find the file tools that named it
    #[arg(long)]
    file: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(Arguments { command, file, json, selection }: Arguments, places: &Places) -> Result<ExitCode> {
    let log = Log::new(&places.state()?);
    let key = log.key()?.context("there is no key in the state folder, so no call has been logged with a digest")?;
    let mut filter = selection.filter();
    filter.digest = Some(match file {
        true => key.path(&AbsPath::from_path(Path::new(&command)).context("that is not a path")?),
        false => key.command(&command),
    });
    let mut timeline = Timeline::new(&log.folder(), filter);
    let rows: Vec<Row> = timeline.advance()?.into_iter().map(Row::from).collect();
    warn_of_skipped(timeline.skipped);
    let ends = rows.iter().filter_map(|row| row.entry.outcome);
    let (calls, ran) = (ends.clone().count() as u64, ends.filter(|end| *end != Outcome::Pending).count() as u64);
    if json {
        print_json(json!({"calls": calls, "ran": ran, "entries": rows}))?;
    } else if rows.is_empty() {
        say!(
            "No call matches. Only a whole {} can be found, not a part of one.",
            if file { "path" } else { "command" }
        );
    } else {
        Printer::default().print(&rows)?;
        say!("\n{}, of which {ran} ran.", counted(calls, "call"));
    }
    Ok(exit(!rows.is_empty()))
}
