//! `hallpass audit prune`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hallpass::audit::{Log, Prune};
use hallpass::model::shown;

use super::{Source, exit, warn};
use crate::places::Places;
use crate::screen::{counted, print_json, say};

#[derive(clap::Args)]
pub struct Arguments {
    /// A log file or a folder of them [default: this machine's log and per-session state]
    path: Option<PathBuf>,
    /// Remove the sessions whose last record is older than this
    #[arg(long, value_name = "DAYS", default_value_t = 30, value_parser = days)]
    older_than: u32,
    /// Keep this session; may be repeated
    #[arg(long, value_name = "ID")]
    keep_session: Vec<String>,
    /// Only say what would be removed
    #[arg(long)]
    dry_run: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn days(text: &str) -> Result<u32, &'static str> {
    text.trim_end_matches('d').parse().ok().filter(|days| *days > 0).ok_or("give a number of days, from 1")
}

pub fn run(
    Arguments { path, older_than, keep_session, dry_run, json }: Arguments,
    places: &Places,
) -> Result<ExitCode> {
    let prune = Prune { days: older_than, keep: keep_session, dry_run };
    let pruned = match path {
        Some(_) => prune.files(&Source { path }.root(places)?)?,
        None => prune.log(&Log::new(&places.state()?))?,
    };
    pruned.unverified.iter().for_each(|file| warn(&format!("{file} is kept, since it fails verification")));
    pruned.errors.iter().for_each(|error| warn(error));
    if json {
        print_json(&pruned)?;
    } else {
        for head in &pruned.removed {
            say!("{}  {}, last at {}", head.file, counted(head.records, "record"), shown(&head.timestamp));
        }
        for folder in &pruned.cleared {
            say!("{folder}");
        }
        let files = counted(pruned.removed.len(), "log file");
        let sessions = counted(pruned.cleared.len(), "session");
        say!("{} {files} and the state of {sessions}.", if dry_run { "Would remove" } else { "Removed" });
    }
    Ok(exit(pruned.errors.is_empty()))
}
