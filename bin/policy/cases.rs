//! `hallpass policy test --file`: a JSON Lines file of commands and the verdicts that they should get.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use hallpass::check::{read_steps, rehearse};
use hallpass::model::{Call, Verdict, shown};
use hallpass::policy::Judge;
use hallpass::script::closest;
use hallpass::world::read_text;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::screen::{badge, print_json, say};

#[derive(Clone, Copy, Deserialize, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
enum Expectation {
    Allow,
    Pass,
    Ask,
    Deny,
    NotAllow,
    Stop,
    NotStop,
}

impl Expectation {
    fn is_met_by(self, verdict: Verdict) -> bool {
        match self {
            Self::Allow => verdict == Verdict::Allow,
            Self::Pass => verdict == Verdict::Pass,
            Self::Ask => verdict == Verdict::Ask,
            Self::Deny => verdict == Verdict::Deny,
            Self::NotAllow => verdict > Verdict::Allow,
            Self::Stop => verdict > Verdict::Pass,
            Self::NotStop => verdict <= Verdict::Pass,
        }
    }
}

#[derive(Deserialize)]
struct Case {
    command: String,
    expect: Option<Expectation>,
    cwd: Option<String>,
    /// Notes, such as why the case is there.
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

impl Case {
    fn read(line: &str) -> Result<Self> {
        let case: Self = serde_json::from_str(line)?;
        // Taken for a note, a misspelt key would let the case pass unchecked.
        for key in case.others.keys() {
            if let Some(meant) = closest(key, ["expect", "cwd"]) {
                bail!("a case has no key `{key}`; did you mean `{meant}`?");
            }
        }
        Ok(case)
    }
}

/// `start` holds the folder, host and mode that the cases run in.
pub fn run(file: &Path, judge: &Judge, start: &Call, as_json: bool) -> Result<ExitCode> {
    let text = read_text(file, 1 << 30)?.ok_or_else(|| crate::Usage(format!("there is no file {}", file.display())))?;
    let (mut rows, mut failed) = (Vec::new(), 0);
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        let at = || format!("{}:{}", file.display(), index + 1);
        let case = Case::read(line).with_context(at)?;
        let cwd = start.cwd.as_ref().map(|cwd| cwd.join(case.cwd.as_deref().unwrap_or(".")));
        let calls = read_steps(&case.command, &Call { cwd, ..start.clone() });
        let decision = rehearse(judge, &calls.with_context(at)?).pop().unwrap_or_default();
        let unmet = case.expect.filter(|expected| !expected.is_met_by(decision.verdict));
        failed += usize::from(unmet.is_some());
        if let Some(expected) = unmet.filter(|_| !as_json) {
            say!(
                "{}: expected {expected}, got {} {}\n  {}",
                at(),
                badge(decision.verdict),
                shown(&case.command),
                decision.reason()
            );
        } else if case.expect.is_none() && !as_json {
            say!("{} {}", badge(decision.verdict), shown(&case.command));
        }
        rows.push(json!({"line": index + 1, "verdict": decision.verdict, "expect": case.expect, "met": unmet.is_none(), "reason": decision.reason()}));
    }
    match as_json {
        true => print_json(json!({"total": rows.len(), "failed": failed, "cases": rows}))?,
        false => say!("{} cases, {failed} failed.", rows.len()),
    }
    Ok(ExitCode::from(u8::from(failed > 0)))
}
