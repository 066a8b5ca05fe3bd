//! The records of AI-Rig's hooks, which have no format version and no chain.

use serde::Deserialize;
use serde_json::Value;

use super::record::{Detail, Phase, Record, RuleVerdict, Text, TrustLevel};
use super::{Outcome, Subject};
use crate::model::Verdict;

const LANES: [&str; 3] = ["blueprint", "shape", "gh-read"];
const BEFORE_KEYS: [&str; 6] = ["decision", "lane", "rank", "src", "digest", "verdicts"];
const AFTER_KEYS: [&str; 2] = ["status", "event"];

/// The record, or `None` if it breaks that format's schema.
pub(super) fn read(row: &Value, record_hash: String) -> Option<Record<'static>> {
    let action_type = Subject::deserialize(row.get("action_type")?).ok()?;
    let record_phase = Phase::deserialize(row.get("record_phase")?).ok()?;
    let outcome = Outcome::deserialize(row.get("outcome")?).ok()?;
    let trust_level = TrustLevel::deserialize(row.get("trust_level")?).ok()?;
    let detail = row.get("action_detail").filter(|detail| detail.is_object())?;
    let lacks = |keys: &[&str]| keys.iter().all(|key| detail.get(key).is_none());
    let action_detail = match (action_type, record_phase, outcome, trust_level) {
        (Subject::Shell, Phase::PreExecution, Outcome::Pending, _) => {
            before(detail).filter(|_| lacks(&AFTER_KEYS) && lacks(&["reason"]))
        }
        (Subject::Shell, Phase::PostExecution, Outcome::Success | Outcome::Failure, TrustLevel::Unknown) => {
            let known = matches!(detail.get("status")?.as_str()?, "ok" | "error")
                && matches!(detail.get("event")?.as_str()?, "PostToolUse" | "PostToolUseFailure");
            (known && lacks(&BEFORE_KEYS) && lacks(&["reason"])).then(Detail::default)
        }
        (Subject::Start | Subject::End, Phase::PostExecution, Outcome::Success, TrustLevel::Unknown) => {
            (lacks(&BEFORE_KEYS) && lacks(&AFTER_KEYS)).then(Detail::default)
        }
        _ => None,
    }?;
    let record = Record {
        action_detail,
        action_type,
        agent_id: text(row.get("agent_id")?)?,
        agent_version: text(row.get("agent_version")?),
        outcome,
        project: text(row.get("project")?),
        record_hash: record_hash.into(),
        record_id: text(row.get("record_id")?)?,
        record_phase,
        session_id: text(row.get("session_id")?),
        timestamp: text(row.get("timestamp")?)?,
        tool_use_id: if action_type.is_tool() { text(row.get("tool_use_id")?) } else { None },
        trust_level,
        ..Record::default()
    };
    (row.get("parent_record_id")?.is_null() && row.get("prev_hash")?.is_null()).then_some(record)
}

fn text(value: &Value) -> Option<Text<'static>> {
    Some(value.as_str()?.to_owned().into())
}

fn before(detail: &Value) -> Option<Detail<'static>> {
    let mut verdicts: Vec<RuleVerdict> = Vec::new();
    for said in detail.get("verdicts")?.as_array()? {
        let (lane, rank) =
            LANES.into_iter().zip(1..).find(|(lane, _)| said.get("lane").is_some_and(|its| its == lane))?;
        let decision = if said.get("decision")? == "none" { Verdict::Pass } else { verdict(said)? };
        if verdicts.iter().any(|earlier| earlier.rank == rank) {
            return None;
        }
        verdicts.push(RuleVerdict { decision, rank, rule: lane.into(), ..RuleVerdict::default() });
    }
    let (decision, lane) = (verdict(detail)?, detail.get("lane")?.as_str()?);
    let rule = LANES.into_iter().find(|known| *known == lane);
    let sound = verdicts.len() >= 2
        && (rule.is_some() || lane == "none")
        && (decision == Verdict::Allow || detail.get("rank").or(detail.get("src")).is_none());
    sound.then(|| Detail {
        decision: Some(decision),
        rule: rule.map(Text::from),
        sources: detail.get("src").and_then(text).into_iter().collect(),
        tool: Some("Bash".into()),
        verdicts,
        ..Detail::default()
    })
}

fn verdict(said: &Value) -> Option<Verdict> {
    match said.get("decision")?.as_str()? {
        "allow" => Some(Verdict::Allow),
        "passthrough" => Some(Verdict::Pass),
        _ => None,
    }
}
