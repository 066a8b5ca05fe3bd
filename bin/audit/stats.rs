//! `hallpass audit stats`.

use std::process::ExitCode;

use anyhow::Result;
use hallpass::audit::{Split, Stats, grouped};

use super::select::Selection;
use super::{Source, counted, inert, print_versioned, warn_of_skipped};
use crate::places::Places;
use crate::screen::{BOLD, badge, say, styled};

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
    if arguments.json { print_versioned(&stats) } else { print(&stats) }.map(|()| ExitCode::SUCCESS)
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
    table("Latest days (UTC)", &days.map(|(day, split)| (day.as_str(), *split)).collect::<Vec<_>>())
}

fn table(title: &str, rows: &[(&str, Split)]) -> Result<()> {
    let Some(width) = rows.iter().map(|(name, _)| inert(name).chars().count().max(28)).max() else { return Ok(()) };
    let heads = Split::default().counts().map(|(verdict, _)| format!("{verdict:>10}")).concat();
    say!("\n{}", styled(BOLD, format_args!("{title:<width$}  {:>10}{heads}", "calls")));
    for (name, split) in rows {
        let counts = split.counts().map(|(_, count)| format!("{:>10}", grouped(count))).concat();
        say!("  {:<width$}{:>10}{counts}", inert(name), grouped(split.total));
    }
    Ok(())
}
