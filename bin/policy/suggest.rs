//! `hallpass policy suggest`.

use std::process::ExitCode;

use anyhow::Result;
use hallpass::model::shown;
use serde_json::json;

use super::replay::{Transcripts, report_gaps, with_progress};
use crate::places::Places;
use crate::rule_files::{Destination, RuleFile};
use crate::screen::{BOLD, DIM, print_json, say, styled};

const FILE: RuleFile =
    RuleFile { name: "suggested", summary: "commands that were always approved, from `hallpass policy suggest`." };

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    transcripts: Transcripts,
    /// How many rules to suggest
    #[arg(long, default_value_t = 10, value_name = "N")]
    top: usize,
    #[command(flatten)]
    destination: Destination,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { transcripts, top, destination, json }: Arguments, places: &Places) -> Result<ExitCode> {
    let history = transcripts.history(places)?;
    let (suggester, read) = with_progress(&history, |progress| history.study(progress))?;
    let suggestions = suggester.best(top, &places.judge_here()?);
    let (prompts, by_trust) = (suggester.prompts, suggester.saved_by_trust);
    let rules: String = suggestions.iter().map(|suggestion| format!("\n{}\n", suggestion.rule)).collect();
    let written = if rules.is_empty() { None } else { destination.add(FILE, places, |text| text + rules.as_str())? };
    report_gaps(&read);
    if json {
        let written = written.as_ref().map(|file| file.as_str());
        print_json(
            json!({"prompts": prompts, "saved_by_trust": by_trust, "suggestions": suggestions, "written": written}),
        )?;
        return Ok(ExitCode::SUCCESS);
    }
    if by_trust > 0 {
        say!("`hallpass trust` in your projects would have saved {by_trust} prompts.\n");
    }
    for suggestion in &suggestions {
        say!("{:>6}  {}", suggestion.saves, styled(BOLD, &suggestion.pattern));
        for line in suggestion.rule.lines() {
            say!("        {}", styled(DIM, line));
        }
    }
    let saved: usize = suggestions.iter().map(|suggestion| suggestion.saves).sum();
    match written {
        _ if suggestions.is_empty() => {
            say!("No narrow pattern was approved often enough among {prompts} remaining prompts.")
        }
        Some(file) => {
            say!("\nAdded to {}. They would have saved {saved} of {prompts} remaining prompts.", shown(file.as_str()))
        }
        None => say!(
            "\nThese would have saved {saved} of {prompts} remaining prompts. Nothing was written:\nadd all with --apply, or one with `hallpass allow 'PATTERN'`."
        ),
    }
    Ok(ExitCode::SUCCESS)
}
