//! `hallpass audit report`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hallpass::audit::{Stats, page, verify};
use hallpass::world::write_atomically;

use super::select::Selection;
use super::{Source, warn};
use crate::places::Places;
use crate::screen::say;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "hallpass-report.html")]
    output: PathBuf,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(Arguments { source, output, selection }: Arguments, places: &Places) -> Result<ExitCode> {
    let root = source.root(places)?;
    let verified = verify(&root);
    let html = page(&root.to_string_lossy(), &Stats::gather(&root, &selection.filter())?, &verified);
    if output.as_os_str() == "-" {
        say!("{}", html.trim_end());
    } else {
        write_atomically(&output, &html, 0o600)?;
        say!("Wrote {}.", output.display());
    }
    if verified.totals.failures() > 0 {
        warn("the log fails verification; the page says where");
    }
    Ok(ExitCode::SUCCESS)
}
