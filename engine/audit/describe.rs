//! Turns a call and its decision into a record. This file alone chooses what of a call reaches the log.

use super::record::{Detail, Phase, Record, RuleVerdict, Text, TrustLevel, Waiver};
use super::{Key, Outcome, Subject};
use crate::model::{AbsPath, Action, Call, Decision, Event, Finding, PartVerdict, Verdict};

/// Keeps a record small whatever a payload holds.
const LONGEST_NAME: usize = 1024;
const LONGEST_LIST: usize = 256;

/// Why hosts say that a session starts or ends. Anything else could be free text.
const REASONS: &str = "startup new resume fork clear compact logout prompt_input_exit bypass_permissions_disabled \
                       exit user_exit user_close window_close complete completed abort aborted error timeout";

pub(super) fn name(text: &str) -> Option<Text<'_>> {
    text.get(..text.floor_char_boundary(LONGEST_NAME)).filter(|text| !text.is_empty()).map(Text::from)
}

/// Whether [`describe`] has a use for the key.
pub(super) fn needs_key(call: &Call) -> bool {
    matches!(call.action, Action::Shell(_) | Action::Files(_))
}

pub(super) fn describe<'a>(call: &'a Call, decision: &'a Decision, key: Option<&Key>) -> Record<'a> {
    let action_type = match (call.event, &call.action) {
        (Event::SessionStart, _) => Subject::Start,
        (Event::SessionEnd, _) => Subject::End,
        (Event::Prompt, _) => Subject::Prompt,
        (Event::SubagentStart, _) => Subject::Subagent,
        (Event::Stop, _) => Subject::Stop,
        (Event::PreCompact, _) => Subject::PreCompact,
        (_, Action::Shell(_)) => Subject::Shell,
        (_, Action::Files(_)) => Subject::Files,
        (Event::BeforeTool | Event::AfterTool | Event::Doctor, _) => Subject::OtherTool,
    };
    let (record_phase, outcome) = match (call.event, call.succeeded) {
        (Event::AfterTool, Some(false)) => (Phase::PostExecution, Outcome::Failure),
        (Event::AfterTool, None) => (Phase::PostExecution, Outcome::Unknown),
        (Event::AfterTool | Event::SessionStart | Event::SessionEnd, _) => (Phase::PostExecution, Outcome::Success),
        _ => (Phase::PreExecution, Outcome::Pending),
    };
    let judged = record_phase == Phase::PreExecution || decision.findings().next().is_some();
    let mut detail =
        Detail { tool: name(&call.tool), ..if judged { judgement(call, decision) } else { Detail::default() } };
    match (&call.action, key) {
        (Action::Shell(command), Some(key)) => detail.digest = Some(key.command(command).into()),
        (Action::Files(files), Some(key)) => {
            let cwd = call.cwd.clone().unwrap_or_else(AbsPath::root);
            let digests = files.iter().take(LONGEST_LIST).map(|file| key.path(&cwd.join(&file.path)).into());
            detail.path_digests = digests.collect();
        }
        _ => {}
    }
    if matches!(action_type, Subject::Start | Subject::End) && !call.text.is_empty() {
        detail.reason = Some(REASONS.split(' ').find(|known| *known == call.text).unwrap_or("other").into());
    }
    Record {
        trust_level: if detail.decision == Some(Verdict::Allow) { TrustLevel::Plugin } else { TrustLevel::Unknown },
        action_detail: detail,
        action_type,
        agent_id: ["hallpass/", call.host.into()].concat().into(),
        outcome,
        record_phase,
        session_id: name(&call.session),
        tool_use_id: call.id.as_deref().and_then(name),
        ..Record::default()
    }
}

fn judgement<'a>(call: &'a Call, decision: &'a Decision) -> Detail<'a> {
    let decider = match decision.verdict {
        // Later rules allow more, so the call depended on the last one that it needed.
        Verdict::Allow => decision.parts.iter().filter_map(PartVerdict::decider).max_by_key(|found| found.rank),
        Verdict::Pass => None,
        Verdict::Ask | Verdict::Deny => decision.deciding_part().and_then(PartVerdict::decider),
    };
    let mut verdicts = Vec::new();
    decision.findings().for_each(|found| merge(&mut verdicts, found));
    verdicts.sort_by_key(|said| said.rank);
    Detail {
        decision: Some(decision.verdict),
        finding: decider.filter(|found| found.id != found.rule).and_then(|found| name(&found.id)),
        mode: name(&call.mode),
        rule: decider.and_then(|found| name(&found.rule)),
        sources: decision.blueprints.iter().take(LONGEST_LIST).filter_map(|source| name(source)).collect(),
        verdicts,
        ..Detail::default()
    }
}

fn merge<'a>(verdicts: &mut Vec<RuleVerdict<'a>>, found: &'a Finding) {
    let is_its = |said: &RuleVerdict| *said.rule == *found.rule && said.rank == found.rank;
    if !verdicts.iter().any(is_its) {
        let rule = found.rule.as_str().into();
        verdicts.push(RuleVerdict { decision: found.verdict, rank: found.rank, rule, ..RuleVerdict::default() });
    }
    let Some(said) = verdicts.iter_mut().find(|said| is_its(said)) else { return };
    said.decision = said.decision.max(found.verdict);
    let finding = Text::from(found.id.as_str());
    if let Some(by) = &found.waived_by {
        push_new(&mut said.waivers, Waiver { by: by.as_str().into(), finding: finding.clone() });
    }
    if found.id != found.rule {
        push_new(&mut said.findings, finding);
    }
}

fn push_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.len() < LONGEST_LIST && !list.contains(&item) {
        list.push(item);
    }
}
