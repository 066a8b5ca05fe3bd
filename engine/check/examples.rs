//! A script's `//>` lines.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::steps;
use crate::model::{Change, Decision, Verdict};
use crate::policy::Judge;
use crate::script::{Problem, Script};
use crate::world::example_world;

/// The word that an example starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Expected {
    /// Allow, without trust.
    Allow,
    /// Pass, without trust.
    Pass,
    /// Ask.
    Ask,
    /// Deny.
    Deny,
    /// Pass without trust, and allow with it.
    Trusted,
    /// Pass, even with trust.
    Never,
    /// Advice, and no objection.
    Advise,
    /// Neither advice nor an objection.
    Quiet,
    /// A journal line, and no objection.
    Journal,
    /// Nothing: the line adds a file for the examples below it.
    File,
}

impl Script {
    /// Each `//>` line's number, its first word if that is a known one, and the rest.
    pub fn examples(&self) -> impl Iterator<Item = (usize, Option<Expected>, &str)> {
        self.source.lines().enumerate().filter_map(|(index, line)| {
            let example = line.trim().strip_prefix("//>")?.trim_start();
            let (word, text) = example.split_once([' ', '\t']).unwrap_or((example, ""));
            Some((index + 1, word.parse().ok(), text.trim_start()))
        })
    }
}

/// What running one script's examples showed.
#[derive(Default)]
pub(crate) struct Trial {
    pub count: usize,
    pub problems: Vec<Problem>,
    /// The script's lines that gave a finding.
    pub reached: Vec<usize>,
}

/// Runs a script's examples with all of `judge`'s scripts in force.
pub(crate) fn run_examples(script: &Script, judge: &Judge) -> Trial {
    let (mut trial, mut files) = (Trial::default(), Vec::new());
    for (line, expected, text) in script.examples() {
        if expected == Some(Expected::File) {
            let (path, content) = text.split_once(' ').unwrap_or((text, ""));
            files.push((path, content.replace('⏎', "\n")));
            continue;
        }
        trial.count += 1;
        let mut decide = |trusted: bool| {
            let mut judge = judge.in_world(example_world(&files));
            judge.develops = trusted;
            let calls =
                steps(&text.replace('⏎', "\n"), judge.world.project.as_ref()).map_err(|error| error.to_string())?;
            let decision = judge.rehearse(&calls).pop().unwrap_or_default();
            trial.reached.extend(decision.findings().filter(|found| found.file == script.file).map(|found| found.line));
            Ok(decision)
        };
        let outcome = match expected {
            Some(Expected::Allow) => expect(decide(false), Verdict::Allow, ""),
            Some(Expected::Pass) => expect(decide(false), Verdict::Pass, ""),
            Some(Expected::Ask) => expect(decide(false), Verdict::Ask, ""),
            Some(Expected::Deny) => expect(decide(false), Verdict::Deny, ""),
            Some(Expected::Trusted) => expect(decide(false), Verdict::Pass, " before the project is trusted")
                .and_then(|()| expect(decide(true), Verdict::Allow, " once the project is trusted")),
            Some(Expected::Never) => expect(decide(true), Verdict::Pass, " in a trusted project"),
            Some(traces) => decide(false).and_then(|decision| expect_traces(&decision, traces)),
            None => Err(format!("an example starts with one of: {}", Expected::VARIANTS.join(", "))),
        };
        if let Err(message) = outcome {
            let written = script.source.lines().nth(line - 1).unwrap_or_default();
            trial.problems.push(script.problem_on(
                line,
                written.trim_start().trim_start_matches("//>").trim(),
                message,
            ));
        }
    }
    trial
}

fn expect(decision: Result<Decision, String>, wanted: Verdict, when: &str) -> Result<(), String> {
    match decision? {
        decision if decision.verdict == wanted => Ok(()),
        decision => Err(format!("expected {wanted}{when}, but got {} ({})", decision.verdict, decision.reason())),
    }
}

fn expect_traces(decision: &Decision, expected: Expected) -> Result<(), String> {
    let journals = decision.changes.iter().any(|change| matches!(change, Change::Journal { .. }));
    match (expected, decision.advice.first()) {
        _ if decision.findings().any(crate::model::Finding::objects) => {
            Err(format!("expected no objection, but got: {}", decision.reason()))
        }
        (Expected::Advise, None) => Err("expected advice, but got none".to_owned()),
        (Expected::Quiet, Some(advice)) => Err(format!("expected no advice, but got: {advice}")),
        (Expected::Journal, _) if !journals => Err("expected a journal line, but got none".to_owned()),
        _ => Ok(()),
    }
}
