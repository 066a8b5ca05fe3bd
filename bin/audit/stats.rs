//! `hallpass audit stats`.

use std::process::ExitCode;

use anyhow::Result;
use hallpass::audit::{Stats, grouped};
use hallpass::model::{Tally, shown};

use super::select::Selection;
use super::{Source, warn_of_skipped};
use crate::places::Places;
use crate::screen::{BOLD, badge, counted, print_json, say, styled};

const MOST_ROWS: usize = 10;
const MOST_DAYS: usize = 14;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Print JSON, with every row
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(arguments: Arguments, places: &Places) -> Result<ExitCode> {
    let stats = Stats::gather(&arguments.source.root(places)?, &arguments.selection.filter())?;
    warn_of_skipped(stats.skipped);
    if arguments.json { print_json(&stats) } else { print(&stats) }.map(|()| ExitCode::SUCCESS)
}

fn print(stats: &Stats) -> Result<()> {
    let (calls, sessions) = (counted(stats.calls.total, "call"), counted(stats.sessions, "session"));
    say!("{calls} in {sessions}; up to {} saved.", counted(stats.prompts_saved, "prompt"));
    for (verdict, count) in stats.calls.counts().into_iter().filter(|_| stats.calls.total > 0) {
        say!("  {} {:>9} {:>5.1}%", badge(verdict), grouped(count), 100.0 * count as f64 / stats.calls.total as f64);
    }
    let days = stats.days.0.iter().skip(stats.days.0.len().saturating_sub(MOST_DAYS));
    table("Top rules", &stats.rules.top(MOST_ROWS))?;
    table("Denials", &stats.denials.top(MOST_ROWS))?;
    table("Projects", &stats.projects.top(MOST_ROWS))?;
    table("Latest days (UTC)", &days.map(|(day, tally)| (day.as_str(), *tally)).collect::<Vec<_>>())
}

fn table(title: &str, rows: &[(&str, Tally)]) -> Result<()> {
    let Some(width) = rows.iter().map(|(name, _)| shown(name).chars().count().max(28)).max() else { return Ok(()) };
    let heads = Tally::default().counts().map(|(verdict, _)| format!("{verdict:>10}")).concat();
    say!("\n{}", styled(BOLD, format_args!("{title:<width$}  {:>10}{heads}", "calls")));
    for (name, tally) in rows {
        let counts = tally.counts().map(|(_, count)| format!("{:>10}", grouped(count))).concat();
        say!("  {:<width$}{:>10}{counts}", shown(name), grouped(tally.total));
    }
    Ok(())
}
