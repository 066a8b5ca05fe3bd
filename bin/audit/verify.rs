//! `hallpass audit verify`.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use hallpass::audit::{Anchor, Log, Verified, Verifier, grouped};
use hallpass::model::shown;

use super::{Source, exit, warn};
use crate::Usage;
use crate::places::Places;
use crate::screen::{BAD, DIM, GOOD, JSON_VERSION, WARNING, counted, say, styled};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Also check that the log still holds what `audit anchor` printed
    #[arg(long, value_name = "FILE")]
    anchor: Option<PathBuf>,
    /// Stop reading a file, and fail, after this many lines
    #[arg(long, value_name = "N")]
    max_lines: Option<u64>,
    /// The size at which an unchained _no-session.jsonl counts as capped
    #[arg(long, value_name = "N", default_value_t = Verifier::default().no_session_cap)]
    nosession_max_bytes: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, places: &Places) -> Result<ExitCode> {
    let root = arguments.source.root(places)?;
    let verifier = Verifier {
        anchor: arguments.anchor.as_deref().map(Anchor::read).transpose().map_err(|error| Usage(error.to_string()))?,
        max_lines: arguments.max_lines.unwrap_or(u64::MAX),
        no_session_cap: arguments.nosession_max_bytes,
    };
    let verified = if arguments.json { stream_json(&verifier, &root) } else { verifier.run(&root, |_, _| ()) };
    if arguments.source.path.is_none() {
        Log::new(&places.state()?).lost_writes().inspect(|lost| warn(&lost.to_string()));
    }
    if arguments.json { finish_json(&verified) } else { print(&verified, &root) }?;
    Ok(exit(verified.totals.failures() == 0))
}

/// Prints each file as it is done, so that none is kept. [`finish_json`] meets any fault of the output again.
fn stream_json(verifier: &Verifier, root: &Path) -> Verified {
    let mut out = BufWriter::new(std::io::stdout());
    let _ = write!(out, "{{\"version\":{JSON_VERSION},\"files\":{{");
    let mut separator = "";
    verifier.run(root, |name, findings| {
        let _ = write!(out, "{separator}\n{}:", serde_json::Value::from(name));
        let _ = serde_json::to_writer(&mut out, findings);
        separator = ",";
    })
}

fn finish_json(Verified { totals, .. }: &Verified) -> Result<()> {
    say!("}},\n\"totals\":{},\n\"exit\":{}}}", serde_json::to_string(totals)?, u8::from(totals.failures() > 0));
    Ok(())
}

fn print(Verified { files, totals }: &Verified, root: &Path) -> Result<()> {
    for problem in &totals.problems {
        let class = styled(if problem.class.fails() { BAD } else { WARNING }, problem.class);
        say!("{}: {class}: {}", shown(&problem.place()), shown(&problem.message));
    }
    for (class, count) in &totals.classes {
        say!("{:>9}  {} {}", grouped(*count), class.meaning(), styled(DIM, format_args!("({class})")));
    }
    let extent = format!("{} in {}", counted(totals.records, "record"), counted(*files, "file"));
    match totals.failures() {
        0 if *files == 0 => say!("There are no records in {}.", root.display()),
        0 => say!("{} {extent}.", styled(GOOD, "Verified:")),
        failures => {
            say!("{} {} among {extent} at {}.", styled(BAD, "Failed:"), counted(failures, "fault"), root.display())
        }
    }
    Ok(())
}
