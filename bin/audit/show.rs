//! `hallpass audit show`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use hallpass::audit::{Entry, Log, Outcome, Subject, Timeline};
use hallpass::model::{Verdict, shown};
use serde::Serialize;
use serde_json::json;

use super::select::Selection;
use super::{Source, warn_of_skipped};
use crate::Usage;
use crate::places::Places;
use crate::screen::{BOLD, DIM, badge, print_json, say, styled, versioned};

#[derive(clap::Args)]
pub struct Arguments {
    /// A session's id or the start of it, or `last` [default: every session]
    session: Option<String>,
    /// Read this file, folder or tree and not this machine's log
    #[arg(long, value_name = "PATH")]
    log: Option<PathBuf>,
    /// Add each command's text from the agent's own transcript
    #[arg(long)]
    with_text: bool,
    /// Go on printing as records arrive; a call is printed again when it ends
    #[arg(short, long)]
    follow: bool,
    /// Print JSON; with --follow, one object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: Selection,
}

#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    pub entry: Entry,
    /// The command, from the host's transcript.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Whether that text has the logged digest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text_matches: Option<bool>,
}

impl From<Entry> for Row {
    fn from(entry: Entry) -> Self {
        Self { entry, text: None, text_matches: None }
    }
}

pub fn run(arguments: Arguments, places: &Places) -> Result<ExitCode> {
    let mut root = Source { path: arguments.log.clone() }.root(places)?;
    let mut filter = arguments.selection.filter();
    filter.session = match arguments.session.as_deref() {
        Some("last") => Timeline::last_session(&root)?,
        _ => arguments.session.clone(),
    };
    if let (Some(session), None) = (&filter.session, &arguments.log) {
        let file = Log::new(&places.state()?).file(session);
        if file.exists() {
            (root, filter.session) = (file, None);
        }
    }
    let unknown_session = filter.session.clone().filter(|_| !arguments.follow);
    let (mut timeline, mut printer) = (Timeline::new(&root, filter), Printer::default());
    loop {
        let mut rows: Vec<Row> = timeline.advance()?.into_iter().map(Row::from).collect();
        if arguments.with_text {
            super::texts::join(&mut rows, places)?;
        }
        warn_of_skipped(std::mem::take(&mut timeline.skipped));
        match (arguments.json, arguments.follow, &unknown_session) {
            (_, _, Some(session)) if rows.is_empty() => {
                return Err(Usage(format!("no record of a session `{}` matches", shown(session))).into());
            }
            (true, true, _) => {
                for body in &rows {
                    say!("{}", serde_json::to_string(&versioned(body))?);
                }
            }
            (true, false, _) => print_json(json!({"entries": rows}))?,
            (false, false, _) if rows.is_empty() => say!("No record matches."),
            (false, ..) => printer.print(&rows)?,
        }
        if !arguments.follow || crate::screen::reader_is_gone() {
            return Ok(ExitCode::SUCCESS);
        }
        std::thread::sleep(Duration::from_millis(250));
    }
}

/// Prints rows under a heading for their session.
#[derive(Default)]
pub struct Printer {
    heading: String,
}

impl Printer {
    pub fn print(&mut self, rows: &[Row]) -> Result<()> {
        for Row { entry, text, text_matches } in rows {
            let session = entry.session_id.as_deref().unwrap_or("(none)");
            let heading = format!("session {session}  {}  {}", entry.agent_id, entry.project.as_deref().unwrap_or(""));
            if heading != self.heading {
                say!("{}{}", if self.heading.is_empty() { "" } else { "\n" }, styled(BOLD, shown(heading.trim_end())));
                self.heading = heading;
            }
            let time = styled(DIM, shown(&format!("{:.19}Z", entry.timestamp)));
            let verdict = entry.verdict.map_or(" ".repeat(5), badge);
            say!("{time}  {verdict}  {}", shown(summary(entry).trim_end()));
            for line in text.iter().flat_map(|text| text.lines()) {
                say!("    {} {}", styled(DIM, "│"), shown(line));
            }
            if *text_matches == Some(false) {
                say!("    (the hook saw other text: the host drops a leading `cd`, or the transcript was changed)");
            }
        }
        Ok(())
    }
}

fn summary(entry: &Entry) -> String {
    let subject = match entry.action_type {
        Subject::Shell | Subject::Files | Subject::OtherTool => entry.tool.as_deref().unwrap_or("tool"),
        Subject::Start => "start",
        Subject::Prompt => "prompt",
        Subject::Subagent => "subagent",
        Subject::Stop => "stop",
        Subject::PreCompact => "compact",
        Subject::End => "end",
        Subject::Prune => "prune",
    };
    let end = match (entry.outcome, entry.verdict) {
        (None, _) if entry.approval => "approval",
        (None, _) => entry.reason.as_deref().unwrap_or(""),
        (Some(Outcome::Pending), Some(Verdict::Deny)) => "blocked",
        (Some(Outcome::Pending), _) => "no end seen",
        (Some(Outcome::Success), _) => "succeeded",
        (Some(Outcome::Failure), _) => "failed",
        (Some(Outcome::Unknown), _) => "ran",
    };
    let grounds: Vec<&str> =
        entry.decided_by.iter().chain(&entry.sources).chain(&entry.waivers).map(String::as_str).collect();
    format!("{subject:<8} {:<8.8}  {end:<11}  {}", entry.digest.as_deref().unwrap_or(""), grounds.join(", "))
}
