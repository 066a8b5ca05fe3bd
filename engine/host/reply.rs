//! From a [`Decision`] to what each host will obey.

use serde_json::{Map, Value, json};

use super::HookRequest;
use crate::model::{Call, Decision, Event, Host, Verdict};

const CANNOT_ASK: &str = "This needs the user's approval, and a hook cannot prompt for it here. Tell the user: they \
    can run it themselves, or approve such calls with a hallpass rule of their own that waives this one.";

/// What there is to say, once it is cut down to what the host can do at this event. Empty text is left out.
#[derive(Default)]
pub(super) struct Answer {
    pub verdict: Verdict,
    pub reason: String,
    /// For the agent.
    pub context: String,
    /// For the user.
    pub notice: String,
}

/// An ask before a tool, for when the payload could not be read.
pub fn fallback_reply(registered: Option<Host>, reason: &str) -> String {
    let host = registered.unwrap_or_default();
    let name = host.profile().event_names().next().unwrap_or_default();
    let request = HookRequest { call: Call { host, ..Call::default() }, start: None, name, registered };
    request.reply(&Decision::fault("unjudged", reason))
}

impl HookRequest {
    /// What to print. Empty for no opinion.
    pub fn reply(&self, decision: &Decision) -> String {
        self.reply_with_notice(decision, "")
    }

    /// [`Self::reply`] with a message for the user.
    pub fn reply_with_notice(&self, decision: &Decision, notice: &str) -> String {
        let protocol = &self.call.host.profile().protocol;
        match without_blanks((protocol.reply)(self, &self.answer(decision, notice))) {
            Some(reply) => reply.to_string(),
            None if self.registered == Some(self.call.host) => protocol.silence.to_owned(),
            None => String::new(),
        }
    }

    fn answer(&self, decision: &Decision, notice: &str) -> Answer {
        let (verdict, context) = (decision.verdict, decision.advice.join("\n"));
        let honours = &self.call.host.profile().honours;
        let mut answer = Answer { context, notice: notice.to_owned(), ..Answer::default() };
        match (self.call.event, verdict) {
            (Event::SessionEnd, _) => return Answer::default(),
            (_, Verdict::Pass) => {}
            (Event::BeforeTool, Verdict::Allow) if !(honours.allow)(self) => {}
            (Event::BeforeTool, Verdict::Ask) if !(honours.ask)(self) => {
                (answer.verdict, answer.reason) = (Verdict::Deny, format!("{} {CANNOT_ASK}", decision.reason()));
            }
            (Event::BeforeTool, _) | (Event::Prompt | Event::Stop, Verdict::Deny) => {
                (answer.verdict, answer.reason) = (verdict, decision.reason());
            }
            (_, Verdict::Allow) => {}
            (Event::AfterTool, Verdict::Deny) => append(&mut answer.context, &decision.reason()),
            // Nothing can be stopped here, and a broken rule must not keep the agent from ending its turn.
            _ => append(&mut answer.notice, &decision.reason()),
        }
        if !self.takes_advice() {
            let context = std::mem::take(&mut answer.context);
            append(if answer.verdict == Verdict::Deny { &mut answer.reason } else { &mut answer.notice }, &context);
        }
        answer
    }

    pub(super) fn takes_advice(&self) -> bool {
        self.call.host.profile().honours.advice_at.contains(&self.call.event)
    }

    /// The verdict as it is written before a tool, and as it is written at other events. One of them is empty.
    pub(super) fn permission_or_block(&self, answer: &Answer) -> (Value, Value) {
        let Answer { verdict, reason, .. } = answer;
        if self.call.event == Event::BeforeTool {
            (json!({"permissionDecision": answer.word(), "permissionDecisionReason": reason}), json!({}))
        } else {
            (json!({}), json!({"decision": (*verdict == Verdict::Deny).then_some("block"), "reason": reason}))
        }
    }

    pub(super) fn specific(&self, fields: Value) -> Option<Value> {
        Some(merged(json!({"hookEventName": self.name}), without_blanks(fields)?))
    }
}

impl Answer {
    /// The verdict's name; empty for no opinion.
    pub fn word(&self) -> &'static str {
        if self.verdict == Verdict::Pass { "" } else { self.verdict.into() }
    }

    /// For a host that cannot show the user a message.
    pub fn told_through_agent(&self) -> String {
        let mut text = self.context.clone();
        if !self.notice.is_empty() {
            append(&mut text, &format!("Tell the user: {}", self.notice));
        }
        text
    }
}

fn append(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push('\n');
    }
    text.push_str(more);
}

pub(super) fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (object.as_object_mut(), more) {
        fields.extend(more);
    }
    object
}

/// `object` without its null and empty-text fields, unless that leaves nothing.
fn without_blanks(object: Value) -> Option<Value> {
    let Value::Object(fields) = object else { return None };
    let kept: Map<_, _> = fields.into_iter().filter(|(_, value)| !value.is_null() && value != "").collect();
    (!kept.is_empty()).then_some(Value::Object(kept))
}
