//! `hallpass allow`, `ask` and `deny`: one line in a rule file for one pattern.

use std::fs::File;
use std::process::ExitCode;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail};
use hallpass::paths::{AbsPath, make_private_folder, read_text, write_atomically};
use hallpass::policy::{Call, Decision, Session, Trust, Verdict};
use hallpass::shell::shown;
use hallpass::tuning::{Breadth, Line};

use crate::Usage;
use crate::places::{Places, folder_or_current};
use crate::screen::{BOLD, DIM, WARNING, badge, say, styled};

const HEADER: &str = "//! patterns: one line for each `hallpass allow`, `ask` or `deny`. Edit it as you like.\n";
const TEN_YEARS: Duration = Duration::from_secs(10 * 365 * 86_400);

#[derive(clap::Args)]
pub struct Arguments {
    /// A command's words, quoted as one argument; a final * is any further words
    pattern: String,
    /// Write to the project's rules in place of your own
    #[arg(long)]
    project: bool,
    /// Also lift this objection for the pattern, such as deny/ssh
    #[arg(long, value_name = "ID")]
    waive: Vec<String>,
    /// Let the rule lapse after this long, such as 2h
    #[arg(long = "for", value_name = "TIME", value_parser = humantime::parse_duration)]
    lifetime: Option<Duration>,
    /// What an ask or deny tells the agent
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
    /// Remove the pattern's line
    #[arg(long, visible_alias = "remove", conflicts_with_all = ["waive", "lifetime", "reason"])]
    undo: bool,
}

/// Makes a change to the policy. If it is the project's and was trusted as it stood, it stays so.
pub fn keeping_trust<T>(in_project: bool, places: &Places, change: impl FnOnce() -> Result<T>) -> Result<T> {
    let was_trusted = in_project && places.judge_here()?.trust() == Trust::Trusted;
    let outcome = change()?;
    if was_trusted {
        crate::trust::pin(&places.judge_here()?, places)?;
    } else if in_project {
        say!("Until `hallpass trust`, the project's rules can only tighten.");
    }
    Ok(outcome)
}

/// Rewrites the rule file `name` under a lock, starting it with `header` if it is new.
pub fn rewrite(
    folder: &AbsPath,
    name: &str,
    header: &str,
    change: impl FnOnce(String) -> Result<String>,
) -> Result<AbsPath> {
    let (rules, file) = (folder.join("rules"), folder.join(&format!("rules/{name}.rhai")));
    let lock = make_private_folder(&rules)
        .and_then(|()| File::open(&rules))
        .with_context(|| format!("cannot open {rules}"))?;
    lock.lock()?;
    let mut text = read_text(&file, 1 << 20)?.unwrap_or_else(|| header.to_owned());
    text.extend((!text.is_empty() && !text.ends_with('\n')).then_some('\n'));
    write_atomically(&file, &change(text)?, 0o644)?;
    Ok(file)
}

pub fn run(verdict: Verdict, arguments: Arguments, places: &Places) -> Result<ExitCode> {
    let Arguments { pattern, project, waive, lifetime, reason, undo } = arguments;
    let until = lifetime.map(|lifetime| SystemTime::now() + lifetime.min(TEN_YEARS));
    let line = Line {
        waives: waive,
        until,
        reason,
        ..Line::new(verdict, &pattern).map_err(|error| Usage(error.to_string()))?
    };
    let (before, cwd) = (places.judge_here()?, folder_or_current(None)?);
    let ids = before.objection_ids();
    if let Some(id) = line.waives.iter().find(|id| !ids.contains(id)) {
        bail!(Usage(format!(
            "no objection that can be waived has the id {}; choose from {}",
            shown(id),
            ids.join(", ")
        )));
    }
    let folder = places.policy_folder(project)?;
    keeping_trust(project, places, || {
        let file = rewrite(&folder, "patterns", HEADER, |text| {
            let (same, kept): (Vec<&str>, Vec<&str>) =
                text.split_inclusive('\n').partition(|written| line.has_pattern_of(written));
            anyhow::ensure!(
                !undo || !same.is_empty(),
                "no line has the pattern {}; see `hallpass policy show patterns`",
                shown(&pattern)
            );
            for written in same {
                say!("{}", styled(DIM, format!("- {}", shown(written.trim_end()))));
            }
            Ok(if undo { kept.concat() } else { format!("{}{line}\n", kept.concat()) })
        })?;
        if !undo {
            say!("+ {}", styled(BOLD, shown(&line.to_string())));
        }
        say!("  in {}", shown(file.as_str()));
        Ok(())
    })?;
    let call = Call::shell(&line.example(), Some(&cwd));
    let (was, now) = (before.decide(&call, &Session::default()), places.judge(&cwd).decide(&call, &Session::default()));
    say!("\n{} -> {} {}", badge(was.verdict), badge(now.verdict), shown(&line.example()));
    if !undo {
        advise(&line, &now, (verdict == Verdict::Allow).then(|| Breadth::of(&line, &before)))?;
        let scope = if project { " --project" } else { "" };
        say!(
            "{}",
            styled(DIM, format!("Undo: hallpass {verdict} --undo{scope} {}", shown(&shell_words::quote(&pattern))))
        );
    }
    Ok(ExitCode::SUCCESS)
}

fn advise(line: &Line, now: &Decision, breadth: Option<Breadth>) -> Result<()> {
    let warning = styled(WARNING, "Warning:");
    match breadth {
        Some(Breadth::AnyCode) => {
            say!("{warning} this lets an agent run arbitrary code without a prompt. Name a script or subcommand too.")
        }
        Some(Breadth::WholeProgram) => {
            say!("{warning} this allows every option, subcommand and path of {}.", shown(&line.pattern.program))
        }
        _ => {}
    }
    if let Some(found) = now.findings().find(|found| found.objects() && found.verdict > line.verdict) {
        let remedy = if found.rule == "self-protect" {
            "It cannot be waived.".to_owned()
        } else {
            format!("Add --waive {} to lift it.", found.id)
        };
        say!("{} still objects, and an objection beats any allow. {remedy}", found.id);
    }
    Ok(())
}
