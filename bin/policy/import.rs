//! `hallpass policy import`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use hallpass::model::{Host, Verdict, shown};
use hallpass::tuning::{Imported, import};
use hallpass::world::read_text;
use serde::Deserialize;
use serde_json::json;

use crate::Usage;
use crate::places::Places;
use crate::rule_files::{Destination, RuleFile};
use crate::screen::{DIM, badge, print_json, say, styled};
use crate::settings::locator;

const FILE: RuleFile = RuleFile { name: "imported", summary: "permission rules from `hallpass policy import`." };

#[derive(clap::Args)]
pub struct Arguments {
    /// Settings files, or JSON lists with allow, ask or deny in their names [default: ~/.claude/settings.json]
    files: Vec<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Deserialize)]
struct Lists {
    allow: Option<Vec<String>>,
    ask: Option<Vec<String>>,
    deny: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct Settings {
    permissions: Option<Lists>,
}

fn rules_in(file: &Path) -> Result<Vec<(Verdict, Vec<String>)>> {
    let text = read_text(file, 16 << 20)?.ok_or_else(|| Usage("there is no such file".to_owned()))?;
    if !text.trim_start().starts_with('[') {
        let Lists { allow, ask, deny } = serde_json::from_str::<Settings>(&text)?.permissions.unwrap_or_default();
        return Ok([(Verdict::Deny, deny), (Verdict::Ask, ask), (Verdict::Allow, allow)]
            .map(|(verdict, list)| (verdict, list.unwrap_or_default()))
            .into());
    }
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words: Vec<&str> = name.split(|c: char| !c.is_alphabetic()).collect();
    match [Verdict::Deny, Verdict::Ask, Verdict::Allow].into_iter().find(|verdict| words.contains(&verdict.into())) {
        _ if words.contains(&"retired") => bail!("it lists rules that were retired"),
        Some(verdict) => Ok(vec![(verdict, serde_json::from_str(&text)?)]),
        None => bail!("a list's name must say whether it is for allow, ask or deny"),
    }
}

pub fn run(Arguments { mut files, destination, json }: Arguments, places: &Places) -> Result<ExitCode> {
    if files.is_empty() {
        files.push(locator(places)?.user_folder(Host::Claude).join("settings.json").as_str().into());
    }
    let (judge, mut imported) = (places.judge_here()?, Vec::<Imported>::new());
    for file in &files {
        for (verdict, rules) in rules_in(file).with_context(|| file.display().to_string())? {
            imported.extend(rules.iter().map(|rule| import(rule, verdict, &judge)));
        }
    }
    let lines: Vec<&String> = imported.iter().filter_map(|rule| rule.outcome.as_ref().ok()).collect();
    let add = |mut text: String| {
        for line in &lines {
            if !text.contains(*line) {
                text.extend([line, "\n"]);
            }
        }
        text
    };
    let written = if lines.is_empty() { None } else { destination.add(FILE, places, add)? };
    if json {
        let row = |Imported { rule, verdict, outcome }: &Imported| json!({"rule": rule, "list": verdict, "rhai": outcome.as_ref().ok(), "left_out": outcome.as_ref().err()});
        let rules: Vec<_> = imported.iter().map(row).collect();
        print_json(json!({"rules": rules, "written": written.as_ref().map(|file| file.as_str())}))?;
        return Ok(ExitCode::SUCCESS);
    }
    // Standard output is a rule file, and the rest goes beside it.
    say!("{}", add(FILE.header()).trim_end());
    for Imported { rule, verdict, outcome } in &imported {
        if let Err(why) = outcome {
            anstream::eprintln!(
                "left out {} {}  {}",
                badge(*verdict),
                shown(rule),
                styled(DIM, shown(&why.to_string()))
            );
        }
    }
    let outcome =
        written.map_or("Nothing was written: add them with --apply.".to_owned(), |file| format!("Added to {file}."));
    anstream::eprintln!("{} of {} rules translated. {}", lines.len(), imported.len(), shown(&outcome));
    Ok(ExitCode::SUCCESS)
}
