//! `hallpass policy list`.

use std::process::ExitCode;

use anyhow::Result;
use hallpass::model::shown;
use hallpass::policy::Trust;
use hallpass::rules::Rule;
use hallpass::script::Script;
use serde_json::json;

use crate::places::Places;
use crate::screen::{BOLD, DIM, print_json, say, styled};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { json }: Arguments, places: &Places) -> Result<ExitCode> {
    let judge = places.judge_here()?;
    let limit = |rule: &Rule| match rule {
        Rule { needs_trust: true, .. } if judge.trust() == Trust::Untrusted => Some("off until `hallpass trust`"),
        Rule { tightens_only: true, .. } => Some("only tightens until `hallpass trust`"),
        _ => None,
    };
    let mut examples = Script::opt_in();
    examples.retain(|example| !judge.rules().iter().any(|rule| rule.script.name == example.name));
    if json {
        let about = |script: &Script| json!({"name": script.name, "layer": script.layer, "file": script.file, "summary": script.summary()});
        let rule = |rule: &Rule| {
            let Rule { script, rank, .. } = rule;
            let on: Vec<&str> = script.header("on").collect();
            json!({
                "name": script.name, "rank": rank, "layer": script.layer, "on": on, "state": limit(rule).unwrap_or("on"),
                "file": script.file, "summary": script.summary(),
            })
        };
        let rules: Vec<_> = judge.rules().iter().map(|own| rule(own)).collect();
        let programs: Vec<_> = judge.own_programs().map(|script| about(script)).collect();
        print_json(
            json!({"rules": rules, "programs": programs, "examples": examples.iter().map(about).collect::<Vec<_>>()}),
        )?;
        return Ok(ExitCode::SUCCESS);
    }
    say!("{}", styled(BOLD, format!("{:>4}  {:<16}{:<14}ON", "RANK", "RULE", "LAYER")));
    for rule in judge.rules() {
        let script = &rule.script;
        let on = Some(script.header("on").collect::<Vec<_>>().join(" "))
            .filter(|on| !on.is_empty())
            .unwrap_or("every part".to_owned());
        let note = limit(rule).map(|limit| format!("  ({limit})")).unwrap_or_default();
        say!("{:>4}  {:<15} {:<14}{}{note}", rule.rank, shown(&script.name), script.layer, shown(&on));
        if !script.summary().is_empty() {
            say!("      {}", styled(DIM, shown(script.summary())));
        }
    }
    for script in judge.own_programs() {
        say!("      {:<15} {:<14}describes {}", shown(&script.name), script.layer, shown(&script.programs().join(" ")));
    }
    if !examples.is_empty() {
        let names: Vec<&str> = examples.iter().map(|script| &*script.name).collect();
        say!("\nOff until `hallpass policy enable NAME`: {}.", names.join(", "));
    }
    Ok(ExitCode::SUCCESS)
}
