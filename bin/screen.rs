//! Colours and output shared by the subcommands. `anstream` drops the colours for pipes and `NO_COLOR`.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use hallpass::policy::Verdict;
use serde::Serialize;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// `println!` that gives an error for a closed pipe, which `main` takes as a normal end.
macro_rules! say {
    ($($arguments:tt)*) => {
        std::io::Write::write_all(&mut anstream::stdout(), (format!($($arguments)*) + "\n").as_bytes())?
    };
}
pub(crate) use say;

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

pub fn print_json(value: &impl Serialize) -> Result<()> {
    say!("{}", serde_json::to_string_pretty(value)?);
    Ok(())
}

pub fn print_diff(before: &str, after: &str) -> Result<()> {
    for line in similar::TextDiff::from_lines(before, after).unified_diff().to_string().lines() {
        let style = match line.chars().next() {
            Some('+') => GOOD,
            Some('-') => BAD,
            _ => Style::new(),
        };
        say!("{}", styled(style, hallpass::shell::shown(&line.replace('\t', "    "))));
    }
    Ok(())
}
