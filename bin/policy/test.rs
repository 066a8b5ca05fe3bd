//! `hallpass policy test`: a dry run that logs nothing.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hallpass::blueprint::normalize;
use hallpass::check::{read_steps, rehearse};
use hallpass::model::{Call, Host, PartKind, Verdict, shown};
use hallpass::policy::{Judge, Trust};
use hallpass::world::example_world;
use serde_json::json;

use super::{cases, explain};
use crate::manifest::source_texts;
use crate::places::{Places, folder_or_current};
use crate::screen::{DIM, print_diff, print_json, say, styled};

/// How alike a blueprint must be to be shown as a near miss, from 0 to 1.
const NEAR: f64 = 0.6;

#[derive(clap::Args)]
pub struct Arguments {
    /// A shell command, or steps such as '@Edit src/main.rs => @stop'
    #[arg(required_unless_present = "file", allow_hyphen_values = false)]
    command: Option<String>,
    #[arg(hide = true, value_name = "WORD", value_parser = crate::unquoted_word)]
    _further_word: Option<String>,
    /// Judge a call of this tool; the argument is then its path or its JSON input
    #[arg(long, value_name = "NAME")]
    tool: Option<String>,
    /// Run a JSON Lines file of cases, each with "command" and perhaps "expect" and "cwd"
    #[arg(long, value_name = "FILE", conflicts_with_all = ["command", "tool"])]
    file: Option<PathBuf>,
    /// The folder that the agent is in [default: the current one]
    #[arg(long, value_name = "DIR")]
    cwd: Option<PathBuf>,
    /// The agent that makes the call
    #[arg(long, default_value = "claude")]
    host: Host,
    /// The agent's permission mode, such as plan or bypassPermissions
    #[arg(long, value_name = "MODE", default_value = "default")]
    mode: String,
    /// Judge as if the project were trusted
    #[arg(long)]
    trusted: bool,
    /// Judge on the made-up machine that examples run on
    #[arg(long, conflicts_with = "cwd")]
    example: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, places: &Places) -> Result<ExitCode> {
    let mut cwd = folder_or_current(arguments.cwd.as_ref())?;
    let mut judge = places.judge(&cwd);
    if arguments.example {
        judge = judge.in_world(example_world(&[])).assuming(Trust::Untrusted);
        cwd = judge.world().project.clone().unwrap_or(cwd);
    }
    if arguments.trusted {
        judge = judge.assuming(Trust::Trusted);
    }
    let start = Call { cwd: Some(cwd), host: arguments.host, mode: arguments.mode, ..Call::default() };
    if let Some(file) = &arguments.file {
        return cases::run(file, &judge, &start, arguments.json);
    }
    let text = arguments.command.unwrap_or_default();
    let text = arguments.tool.map_or(text.clone(), |tool| format!("@{tool} {text}"));
    let calls = read_steps(&text, &start).map_err(|error| crate::Usage(error.to_string()))?;
    let decisions = rehearse(&judge, &calls);
    let Some(last) = decisions.last() else { return Ok(ExitCode::SUCCESS) };
    let passes = last.verdict == Verdict::Pass;
    let if_trusted =
        |judge: &Judge| rehearse(&judge.assuming(Trust::Trusted), &calls).pop().map(|decision| decision.verdict);
    let needs_trust = passes && judge.trust() != Trust::Trusted && if_trusted(&judge) == Some(Verdict::Allow);
    if arguments.json {
        let mut report = explain::to_json(last);
        let steps: Vec<Verdict> = decisions.iter().map(|decision| decision.verdict).collect();
        let more = [("needs_trust".to_owned(), json!(needs_trust)), ("steps".to_owned(), json!(steps))];
        report.as_object_mut().into_iter().for_each(|fields| fields.extend(more.clone()));
        print_json(&report)?;
        return Ok(ExitCode::SUCCESS);
    }
    decisions.iter().try_for_each(explain::print)?;
    if needs_trust {
        let why = if judge.trust() == Trust::Stale {
            "its policy has changed since it was trusted"
        } else {
            "the project is not trusted"
        };
        say!("\nIt passes only because {why}. After `hallpass trust` it is allowed.");
    }
    let obstacle = last.deciding_part().map(|judged| &judged.part).filter(|part| part.kind == PartKind::Command);
    if passes && obstacle.is_some_and(|part| !judge.knows(part.program())) {
        say!(
            "\nTo allow it, use `hallpass allow 'PATTERN'`, or describe it with `hallpass policy new NAME --program`."
        );
    }
    calls.last().and_then(Call::command).filter(|_| passes).map(|command| near_miss(command, &judge)).transpose()?;
    Ok(ExitCode::SUCCESS)
}

fn near_miss(command: &str, judge: &Judge) -> Result<()> {
    let normal = normalize(command);
    let texts = judge.manifests().files().iter().filter_map(|file| source_texts(file, judge).ok()).flatten();
    let scored =
        texts.filter_map(|(_, entry, text)| Some((strsim::sorensen_dice(text.as_ref()?, &normal), entry.src, text?)));
    if let Some((_, source, text)) =
        scored.filter(|(score, ..)| *score >= NEAR).max_by(|one, other| one.0.total_cmp(&other.0))
    {
        say!("\nThe nearest blueprint is {}:", shown(&source));
        match text == normal {
            true => say!(
                "{}",
                styled(DIM, "It has the same digest, but this text is dangerous or means something else to a shell.")
            ),
            false => print_diff(&(text + "\n"), &(normal + "\n"))?,
        }
    }
    Ok(())
}
