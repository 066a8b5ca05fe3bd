//! Colours and output shared by the subcommands. `anstream` drops the colours for pipes and `NO_COLOR`.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use hallpass::audit::grouped;
use hallpass::model::Verdict;
use serde::Serialize;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Of every command's `--json`.
pub const JSON_VERSION: u32 = 1;

static READER_IS_GONE: AtomicBool = AtomicBool::new(false);

/// `println!` that gives an error where that would panic.
macro_rules! say {
    ($($arguments:tt)*) => {
        crate::screen::print_line(format!($($arguments)*))?
    };
}
pub(crate) use say;

/// A closed pipe is no error: the command still does its work, and ends with its own status.
pub fn print_line(text: String) -> io::Result<()> {
    if reader_is_gone() {
        return Ok(());
    }
    match anstream::stdout().write_all((text + "\n").as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => READER_IS_GONE.store(true, Ordering::Relaxed),
        other => other?,
    }
    Ok(())
}

pub fn reader_is_gone() -> bool {
    READER_IS_GONE.load(Ordering::Relaxed)
}

/// `1 file`, `2,000 files`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The verdict in its colour, five columns wide.
pub fn badge(verdict: Verdict) -> String {
    let style = match verdict {
        Verdict::Allow => GOOD,
        Verdict::Pass => BOLD,
        Verdict::Ask => WARNING,
        Verdict::Deny => BAD,
    };
    styled(style, format_args!("{verdict:<5}"))
}

pub fn versioned(body: impl Serialize) -> impl Serialize {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u32,
        #[serde(flatten)]
        body: T,
    }
    Versioned { version: JSON_VERSION, body }
}

pub fn print_json(body: impl Serialize) -> Result<()> {
    say!("{}", serde_json::to_string_pretty(&versioned(body))?);
    Ok(())
}

pub fn print_diff(before: &str, after: &str) -> Result<()> {
    for line in similar::TextDiff::from_lines(before, after).unified_diff().to_string().lines() {
        let style = match line.chars().next() {
            Some('+') => GOOD,
            Some('-') => BAD,
            _ => Style::new(),
        };
        say!("{}", styled(style, hallpass::model::shown(&line.replace('\t', "    "))));
    }
    Ok(())
}
