//! `hallpass doctor`

use std::process::ExitCode;

use anyhow::Result;
use hallpass::doctor::{self, Check, Status};
use hallpass::model::Host;
use serde_json::json;

use crate::places::Places;
use crate::screen::{BAD, DIM, GOOD, WARNING, counted, print_json, say, styled};
use crate::settings::locator;

#[derive(clap::Args)]
pub struct Arguments {
    /// The agent that must have the hook [default: every agent that has it]
    #[arg(long, value_enum)]
    host: Option<Host>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { host, json }: Arguments, places: &Places) -> Result<ExitCode> {
    let judge = places.judge_here()?;
    let checks = doctor::examine(&judge, &locator(places)?, host);
    if let Err(error) = doctor::keep_for_next_session(&judge, &places.state()?, &checks) {
        anstream::eprintln!("{} the next session will not hear of this: {error}", styled(WARNING, "warning:"));
    }
    let faults = checks.iter().filter(|check| check.is_fault()).count();
    if json {
        print_json(json!({"ok": faults == 0, "faults": faults, "checks": checks}))?;
    } else {
        checks.iter().try_for_each(print)?;
        match faults {
            0 => say!("\n{}", styled(GOOD, "hallpass is working.")),
            _ => say!("\n{}", styled(BAD, counted(faults, "fault") + ".")),
        }
    }
    Ok(ExitCode::from(u8::from(faults > 0)))
}

fn print(Check { topic, status, message, fix }: &Check) -> Result<()> {
    let style = match status {
        Status::Ok => GOOD,
        Status::Note => WARNING,
        Status::Fault => BAD,
    };
    say!("{}  {topic:<12}  {message}", styled(style, format_args!("{status:<5}")));
    if let Some(fix) = fix {
        say!("{:21}{} {fix}", "", styled(DIM, "fix:"));
    }
    Ok(())
}
