//! `hallpass allow`, `ask` and `deny`: one line in a rule file for one pattern.

use std::process::ExitCode;
use std::time::{Duration, SystemTime};

use anyhow::{Result, bail, ensure};
use hallpass::check::objection_ids;
use hallpass::model::{Call, Decision, Verdict, shown};
use hallpass::policy::Session;
use hallpass::script::syntax_error;
use hallpass::tuning::{Breadth, Line};

use crate::Usage;
use crate::places::{Places, folder_or_current};
use crate::rule_files::{RuleFile, rewrite};
use crate::screen::{BOLD, DIM, WARNING, badge, say, styled};

const FILE: RuleFile = RuleFile { name: "patterns", summary: "one line for each `hallpass allow`, `ask` or `deny`." };
const TEN_YEARS: Duration = Duration::from_secs(10 * 365 * 86_400);

#[derive(clap::Args)]
pub struct Arguments {
    /// A command's words, quoted as one argument; a final * is any further words
    pattern: String,
    #[arg(hide = true, value_name = "WORD", value_parser = crate::unquoted_word)]
    _further_word: Option<String>,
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

pub fn run(verdict: Verdict, arguments: Arguments, places: &Places) -> Result<ExitCode> {
    let Arguments { pattern, project, waive, lifetime, reason, undo, .. } = arguments;
    ensure!(lifetime <= Some(TEN_YEARS), Usage("--for is at most ten years; leave it out for a lasting rule".into()));
    ensure!(reason.is_none() || verdict != Verdict::Allow, Usage("only an ask or a deny has a --reason".into()));
    let until = lifetime.map(|lifetime| SystemTime::now() + lifetime);
    let line = Line {
        waives: waive,
        until,
        reason,
        ..Line::new(verdict, &pattern).map_err(|error| Usage(error.to_string()))?
    };
    let (before, cwd) = (places.judge_here()?, folder_or_current(None)?);
    let ids = objection_ids(&before);
    if let Some(id) = line.waives.iter().find(|id| !ids.contains(id)) {
        bail!(Usage(format!(
            "no objection that can be waived has the id {}; choose from {}",
            shown(id),
            ids.join(", ")
        )));
    }
    let mut removed = Vec::new();
    let file = rewrite(FILE, project, places, |text| {
        let (same, kept): (Vec<&str>, Vec<&str>) =
            text.split_inclusive('\n').partition(|written| line.has_pattern_of(written));
        check_removal(&line, &same, &text, undo)?;
        removed.extend(same.iter().map(|written| shown(written.trim_end())));
        Ok(if undo { kept.concat() } else { format!("{}{line}\n", kept.concat()) })
    })?;
    for written in removed {
        say!("{}", styled(DIM, format!("- {written}")));
    }
    if !undo {
        say!("+ {}", styled(BOLD, shown(&line.to_string())));
    }
    say!("  in {}", shown(file.as_str()));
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

/// `same` holds the lines of `text` that have this pattern already.
fn check_removal(line: &Line, same: &[&str], text: &str, undo: bool) -> Result<()> {
    let (pattern, verdict, look) = (shown(&line.text), line.verdict, "see `hallpass policy show patterns`");
    let has_else = |written: &str| text.split(written).skip(1).any(|after| after.trim_start().starts_with("else"));
    let is_whole = |written: &&str| syntax_error(written).is_none() && !has_else(written);
    ensure!(
        same.iter().all(is_whole),
        "the rule for {pattern} has been spread over lines, so edit it yourself; {look}"
    );
    let says_so = |written: &&str| format!(" {written}").contains(&format!(" {verdict}("));
    ensure!(!undo || (!same.is_empty() && same.iter().all(says_so)), "no line says {verdict} for {pattern}; {look}");
    Ok(())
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
