//! Checks of the policy in force.

use super::{Check, Topic};
use crate::check::check_scripts;
use crate::model::Layer;
use crate::policy::{Judge, Trust};

pub(super) fn scripts(judge: &Judge) -> Vec<Check> {
    let errors = check_scripts(judge, &|script| script.layer != Layer::Shipped)
        .problems
        .into_iter()
        .filter(|problem| problem.is_error());
    errors
        .map(|problem| Check::fault(Topic::Rules, problem, "correct it; `hallpass policy check` shows more"))
        .collect()
}

pub(super) fn manifests(judge: &Judge) -> Vec<Check> {
    let fix = "review its sources, then run `hallpass manifest build` and `hallpass manifest add` again";
    judge.stale_manifests().into_iter().map(|why| Check::fault(Topic::Manifests, why, fix)).collect()
}

pub(super) fn trust(judge: &Judge) -> Option<Check> {
    let project = judge.world().project.as_ref()?;
    Some(match judge.trust() {
        Trust::Trusted => Check::ok(Topic::Trust, format!("{project} is trusted")),
        Trust::Untrusted => Check::ok(Topic::Trust, format!("{project} is not trusted, so only reading is allowed")),
        Trust::Stale => Check::fault(
            Topic::Trust,
            format!("{project}/.hallpass has changed since it was trusted, so it can only tighten"),
            "review the change, then run `hallpass trust`",
        ),
    })
}

pub(super) fn drift(judge: &Judge) -> Vec<Check> {
    let fix = "restore what the rule expects, or change the settings at the top of the rule";
    judge.drift().into_iter().map(|drift| Check::fault(Topic::Drift, drift, fix)).collect()
}
