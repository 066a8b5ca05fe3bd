//! Finds out whether hallpass is really at work, and what to do if it is not.

mod files;
mod notice;
mod probe;
mod rules;
mod switches;
mod wiring;

pub use notice::{keep_for_next_session, session_notice};

use std::fmt::{self, Display};

use serde::Serialize;

use crate::model::{Host, shown};
use crate::policy::Judge;
use crate::settings::Locator;

/// How a check came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// All is well.
    Ok,
    /// Worth knowing, and may be intended.
    Note,
    /// hallpass is not doing all of its job.
    Fault,
}

/// What a check is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// Whether any settings name the hook.
    Registration,
    /// Whether the host will read those settings and run hooks.
    Settings,
    /// Whether the registered program is this one.
    Binary,
    /// The answer of the registered command.
    Hook,
    /// Whether every event that is needed is registered.
    Events,
    /// Scripts and the config.
    Rules,
    /// Blueprint manifests.
    Manifests,
    /// The project's trust.
    Trust,
    /// What rules report about their own surroundings.
    Drift,
    /// Who else can read or change hallpass's files.
    Permissions,
    /// The audit log.
    Log,
}

/// One result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Check {
    /// What it is about.
    pub topic: Topic,
    /// How it came out.
    pub status: Status,
    /// What was found.
    pub message: String,
    /// What to do about it. Every fault has one.
    pub fix: Option<String>,
}

impl Check {
    fn ok(topic: Topic, message: impl Display) -> Self {
        Self { topic, status: Status::Ok, message: plain(message), fix: None }
    }

    fn fault(topic: Topic, message: impl Display, fix: impl Display) -> Self {
        Self { status: Status::Fault, fix: Some(plain(fix)), ..Self::ok(topic, message) }
    }

    fn note(topic: Topic, message: impl Display, fix: impl Display) -> Self {
        Self { status: Status::Note, ..Self::fault(topic, message, fix) }
    }

    /// Whether it is a fault.
    pub fn is_fault(&self) -> bool {
        self.status == Status::Fault
    }
}

/// A project chooses some of these words, and must not steer the terminal with them.
fn plain(text: impl Display) -> String {
    shown(&text.to_string().replace('\n', " "))
}

impl Display for Check {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.message.trim_end_matches('.'))?;
        self.fix.iter().try_for_each(|fix| write!(out, ". Fix: {fix}"))
    }
}

/// Runs every check, for `host` or else for each host that has the hook registered.
pub fn examine(judge: &Judge, locator: &Locator, host: Option<Host>) -> Vec<Check> {
    let folders = &judge.world().machine.folders;
    let mut checks = wiring::examine(judge, locator, host);
    checks.extend(or_well(rules::scripts(judge), Topic::Rules, format!("{} rules are in force", judge.rules().len())));
    checks.extend(rules::manifests(judge));
    checks.extend(rules::trust(judge));
    checks.extend(rules::drift(judge));
    checks.extend(or_well(files::permissions(folders), Topic::Permissions, "no other user can reach hallpass's files"));
    checks.extend(folders.state.iter().flat_map(files::log));
    checks
}

fn or_well(checks: Vec<Check>, topic: Topic, message: impl Display) -> Vec<Check> {
    if checks.is_empty() { vec![Check::ok(topic, message)] } else { checks }
}
