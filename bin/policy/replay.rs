//! `hallpass policy replay`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use hallpass::host::transcript;
use hallpass::model::{Tally, shown};
use hallpass::tuning::{Counted, History, ReadSummary, Replay};
use indicatif::{ProgressBar, ProgressStyle};

use crate::Usage;
use crate::places::{Places, folder_or_current};
use crate::screen::{BOLD, DIM, GOOD, WARNING, badge, counted, print_json, say, styled};
use crate::settings::locator;

const BAR: usize = 30;
const WIDTH: usize = 70;

#[derive(clap::Args)]
pub struct Transcripts {
    /// A transcript, or a folder of them [default: Claude Code's and Codex's]
    path: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    transcripts: Transcripts,
    /// Show what would change if this folder's rules/ and programs/ took the place of yours
    #[arg(long, value_name = "DIR")]
    against: Option<PathBuf>,
    /// How many causes and objections to list
    #[arg(long, default_value_t = 10, value_name = "N")]
    top: usize,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Transcripts {
    pub fn history(&self, places: &Places) -> Result<History> {
        let roots = match &self.path {
            Some(path) if !path.exists() => bail!(Usage(format!("there is no file or folder {}", path.display()))),
            Some(path) => vec![path.clone()],
            None => locator(places)?.transcript_folders().iter().map(|folder| folder.as_str().into()).collect(),
        };
        let files = roots.iter().flat_map(|root| transcript::files(root)).collect();
        Ok(History { files, folders: places.folders(), candidate: None })
    }
}

/// Runs `work` under a progress bar, which shows only on a terminal.
pub fn with_progress<T>(history: &History, work: impl FnOnce(&dyn Fn(u64)) -> T) -> Result<T> {
    let bar =
        ProgressBar::new(history.files.iter().filter_map(|file| file.metadata().ok()).map(|meta| meta.len()).sum());
    bar.set_style(ProgressStyle::with_template("Reading transcripts {bar:30} {bytes} of {total_bytes}")?);
    let outcome = work(&|bytes| bar.inc(bytes));
    bar.finish_and_clear();
    Ok(outcome)
}

pub fn report_gaps(read: &ReadSummary) {
    if read.skipped_lines > 0 {
        anstream::eprintln!("{} {} torn or unknown lines were skipped.", styled(WARNING, "Note:"), read.skipped_lines);
    }
    for cause in &read.unreadable {
        anstream::eprintln!("{} {}", styled(WARNING, "Not read:"), shown(cause));
    }
}

pub fn run(Arguments { transcripts, against, top, json }: Arguments, places: &Places) -> Result<ExitCode> {
    let candidate = against.as_ref().map(|folder| folder_or_current(Some(folder))).transpose()?;
    if let Some(folder) = against.filter(|folder| {
        !["rules", "programs", "manifests", "config.toml"].iter().any(|name| folder.join(name).exists())
    }) {
        let is_empty = folder.read_dir()?.next().is_none();
        anyhow::ensure!(
            is_empty,
            Usage(format!("{} holds no rules/, programs/, manifests/ or config.toml", folder.display()))
        );
    }
    let history = History { candidate, ..transcripts.history(places)? };
    let replay = with_progress(&history, |progress| history.replay(progress))?;
    match (json, &history.candidate) {
        (true, _) => print_json(&replay)?,
        _ if replay.actual.total + replay.file_tools.total == 0 => {
            say!(
                "No tool call was found in {}. Name a folder of them, or come back after a session.",
                counted(replay.read.transcripts, "transcript")
            );
        }
        (false, Some(_)) => print_changes(&replay)?,
        (false, None) => print_summary(&replay, top)?,
    }
    report_gaps(&replay.read);
    Ok(ExitCode::SUCCESS)
}

fn cut(text: &str) -> String {
    text.char_indices().nth(WIDTH).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

fn bar(label: &str, tally: &Tally) -> String {
    let share = tally.allow as f64 / tally.total.max(1) as f64;
    let filled = (share * BAR as f64).round() as usize;
    let bar = styled(GOOD, "█".repeat(filled)) + styled(DIM, "░".repeat(BAR - filled)).as_str();
    format!("  {label:<22}{bar} {:>5.1}%  {}", share * 100.0, styled(DIM, tally.allow))
}

fn print_summary(replay: &Replay, top: usize) -> Result<()> {
    let Replay { actual, untrusted, trusted, file_tools, stopped, causes, read, .. } = replay;
    say!(
        "{} and {} in {}. Nothing was run or sent.",
        counted(actual.total, "shell command"),
        counted(file_tools.total, "file-tool call"),
        counted(read.transcripts, "transcript")
    );
    say!("\n{}", styled(BOLD, "Commands that need no prompt"));
    say!("{}", bar("out of the box", untrusted));
    if ![untrusted.allow, trusted.allow].contains(&actual.allow) {
        say!("{}", bar("as you trust now", actual));
    }
    say!("{}", bar("after `hallpass trust`", trusted));
    say!(
        "\n{}",
        styled(BOLD, format!("Would have been stopped: {}", stopped.iter().map(|row| row.calls).sum::<usize>()))
    );
    for Counted { what, verdict, calls, detail, .. } in stopped.iter().take(top) {
        say!("  {calls:>6}  {} {what:<24} {}", badge(*verdict), styled(DIM, cut(detail)));
    }
    say!("\n{}", styled(BOLD, format!("Would still prompt when trusted: {}", trusted.pass)));
    for Counted { what, calls, detail, .. } in causes.iter().take(top) {
        say!("  {calls:>6}  {:<30} {}", cut(what), styled(DIM, cut(detail)));
    }
    say!("\nNext: `hallpass policy suggest` turns the prompts that you always approve into rules.");
    Ok(())
}

fn print_changes(Replay { changes, .. }: &Replay) -> Result<()> {
    let (loosened, tightened): (Vec<&Counted>, Vec<&Counted>) = changes.iter().partition(|row| row.is_loosened());
    for (title, rows) in [("Loosened", loosened), ("Tightened", tightened)] {
        say!(
            "{}",
            styled(BOLD, format!("{title}: {}", counted(rows.iter().map(|row| row.calls).sum::<usize>(), "call")))
        );
        for Counted { what, verdict, was, calls, .. } in rows {
            say!("  {calls:>6}  {} -> {} {what}", badge(was.unwrap_or_default()), badge(*verdict));
        }
    }
    Ok(())
}
