//! `hallpass audit`: checking, reading and pruning the log.

mod anchor;
mod find;
mod prune;
mod report;
mod select;
mod show;
mod stats;
mod texts;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hallpass::audit::Log;
use hallpass::model::shown;

use crate::Usage;
use crate::places::Places;
use crate::screen::{WARNING, counted, styled};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a timeline of calls, with their verdicts and how they ended
    Show(show::Arguments),
    /// Say whether a command ran, and who allowed it
    Find(find::Arguments),
    /// Count calls by verdict, rule and day
    Stats(stats::Arguments),
    /// Write the figures and the verification result as one HTML page
    Report(report::Arguments),
    /// Check every record and chain; exit 1 if the log was altered
    Verify(verify::Arguments),
    /// Print the chain heads, to keep elsewhere for `verify --anchor`
    Anchor(anchor::Arguments),
    /// Remove old sessions, leaving a record of each
    Prune(prune::Arguments),
}

pub fn run(command: Command, places: &Places) -> Result<ExitCode> {
    match command {
        Command::Show(arguments) => show::run(arguments, places),
        Command::Find(arguments) => find::run(arguments, places),
        Command::Stats(arguments) => stats::run(arguments, places),
        Command::Report(arguments) => report::run(arguments, places),
        Command::Verify(arguments) => verify::run(arguments, places),
        Command::Anchor(arguments) => anchor::run(arguments, places),
        Command::Prune(arguments) => prune::run(arguments, places),
    }
}

#[derive(clap::Args)]
struct Source {
    /// A log file, a folder of them, or a tree of such folders [default: this machine's log]
    path: Option<PathBuf>,
}

impl Source {
    /// A path that the user named must be there. This machine's log is empty until it is first written.
    fn root(&self, places: &Places) -> Result<PathBuf> {
        let Some(path) = &self.path else { return Ok(Log::new(&places.state()?).folder()) };
        let opened = if path.is_dir() { path.read_dir().map(drop) } else { path.metadata().map(drop) };
        opened.map_err(|error| Usage(format!("cannot read {}: {error}", path.display())))?;
        Ok(path.clone())
    }
}

fn exit(success: bool) -> ExitCode {
    if success { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn warn(message: &str) {
    anstream::eprintln!("{} {}", styled(WARNING, "warning:"), shown(message));
}

fn warn_of_skipped(lines: u64) {
    if lines > 0 {
        warn(&format!("left out {}; `hallpass audit verify` says where", counted(lines, "unsound line")));
    }
}
