//! Calls counted by verdict.

use std::ops::AddAssign;

use serde::Serialize;

use super::Verdict;

/// How many calls got each verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "each field is named for its verdict")]
pub struct Tally {
    pub total: u64,
    pub allow: u64,
    pub pass: u64,
    pub ask: u64,
    pub deny: u64,
}

impl Tally {
    pub(crate) fn one(verdict: Verdict) -> Self {
        let [allow, pass, ask, deny] = Self::default().counts().map(|(each, _)| u64::from(each == verdict));
        Self { total: 1, allow, pass, ask, deny }
    }

    /// From loosest to strictest.
    pub fn counts(self) -> [(Verdict, u64); 4] {
        [(Verdict::Allow, self.allow), (Verdict::Pass, self.pass), (Verdict::Ask, self.ask), (Verdict::Deny, self.deny)]
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.total += other.total;
        self.allow += other.allow;
        self.pass += other.pass;
        self.ask += other.ask;
        self.deny += other.deny;
    }
}
