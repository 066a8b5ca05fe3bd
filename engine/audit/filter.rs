//! Which records a reader wants.

use std::path::Path;
use std::time::SystemTime;

use super::append::timestamp;
use super::record::Record;
use crate::model::Verdict;

/// A record must meet every condition that is set.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// The start of a session id.
    pub session: Option<String>,
    /// Any of these verdicts.
    pub verdicts: Vec<Verdict>,
    /// A rule that allowed or objected, or the id of a finding.
    pub rule: Option<String>,
    /// A folder that holds the project, or the project's last components.
    pub project: Option<String>,
    /// A command's or a path's digest.
    pub digest: Option<String>,
    since: Option<String>,
    until: Option<String>,
}

impl Filter {
    /// Records from `since` on and before `until`.
    pub fn between(since: Option<SystemTime>, until: Option<SystemTime>) -> Self {
        Self { since: since.map(timestamp), until: until.map(timestamp), ..Self::default() }
    }

    pub(super) fn admits(&self, record: &Record) -> bool {
        let detail = &record.action_detail;
        let spoke = |name: &str| {
            detail.verdicts.iter().any(|said| {
                (*said.rule == *name && said.decision != Verdict::Pass) || said.findings.iter().any(|id| **id == *name)
            })
        };
        let holds = |folder: &str| {
            record.project.as_deref().map(Path::new).is_some_and(|its| its.starts_with(folder) || its.ends_with(folder))
        };
        let names = |digest: &str| detail.digest.iter().chain(&detail.path_digests).any(|its| **its == *digest);
        self.session.as_ref().is_none_or(|start| record.session_id.as_ref().is_some_and(|id| id.starts_with(start)))
            && (self.verdicts.is_empty() || detail.decision.is_some_and(|verdict| self.verdicts.contains(&verdict)))
            && self.rule.as_deref().is_none_or(spoke)
            && self.project.as_deref().is_none_or(holds)
            && self.digest.as_deref().is_none_or(names)
            && self.since.as_deref().is_none_or(|since| *record.timestamp >= *since)
            && self.until.as_deref().is_none_or(|until| *record.timestamp < *until)
    }
}
