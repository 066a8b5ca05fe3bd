//! From a [`Decision`] to what each host will obey.

use serde_json::{Map, Value, json};

use super::Request;
use super::events::{self, PERMISSION_REQUEST, SHELL_EXECUTION};
use crate::model::{Call, Decision, Event, Host, Verdict};

const CANNOT_ASK: &str = "This needs the user's approval, and a hook cannot prompt for it here. Tell the user: they \
    can run it themselves, or approve such calls with a hallpass rule of their own that waives this one.";

/// What there is to say, once it is cut down to what the host can do at this event. Empty text is left out.
#[derive(Default)]
struct Answer {
    verdict: Verdict,
    reason: String,
    /// For the agent.
    context: String,
    /// For the user.
    notice: String,
}

/// An ask before a tool, for when the payload could not be read.
pub fn fallback_reply(registered: Option<Host>, reason: &str) -> String {
    let host = registered.unwrap_or_default();
    let name = events::event_names(host).next().unwrap_or_default();
    let request = Request { call: Call { host, ..Call::default() }, start: None, name, registered };
    request.reply(&Decision::fault("unjudged", reason))
}

impl Request {
    /// What to print. Empty for no opinion.
    pub fn reply(&self, decision: &Decision) -> String {
        self.reply_with_notice(decision, "")
    }

    /// [`Self::reply`] with a message for the user.
    pub fn reply_with_notice(&self, decision: &Decision, notice: &str) -> String {
        let answer = self.answer(decision, notice);
        let reply = without_blanks(match self.call.host {
            Host::Claude | Host::Codex => self.for_claude(&answer),
            Host::Gemini => self.for_gemini(&answer),
            Host::Cursor => self.for_cursor(&answer),
            Host::Copilot => self.for_copilot(&answer),
        });
        match reply {
            Some(reply) => reply.to_string(),
            // Under `failClosed`, Cursor takes silence for a failure.
            None if self.call.host == Host::Cursor && self.registered == Some(Host::Cursor) => "{}".to_owned(),
            None => String::new(),
        }
    }

    fn answer(&self, decision: &Decision, notice: &str) -> Answer {
        let (verdict, context) = (decision.verdict, decision.advice.join("\n"));
        let mut answer = Answer { context, notice: notice.to_owned(), ..Answer::default() };
        match (self.call.event, verdict) {
            (Event::SessionEnd, _) => return Answer::default(),
            (_, Verdict::Pass) => {}
            (Event::BeforeTool, Verdict::Allow) if !self.takes_allow() => {}
            (Event::BeforeTool, Verdict::Ask) if !self.takes_ask() => {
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
        if !self.takes_context() {
            let context = std::mem::take(&mut answer.context);
            append(if answer.verdict == Verdict::Deny { &mut answer.reason } else { &mut answer.notice }, &context);
        }
        answer
    }

    fn takes_allow(&self) -> bool {
        match self.call.host {
            Host::Codex => self.name == PERMISSION_REQUEST,
            // Under Claude Code's event name, Copilot calls PowerShell `Bash` too.
            Host::Copilot => self.name != "PreToolUse",
            Host::Claude | Host::Gemini | Host::Cursor => true,
        }
    }

    fn takes_ask(&self) -> bool {
        match self.call.host {
            Host::Codex => self.name == PERMISSION_REQUEST,
            Host::Cursor => {
                let shell_event_follows = self.registered == Some(Host::Cursor) && self.call.tool == "Bash";
                shell_event_follows || [SHELL_EXECUTION, "beforeMCPExecution"].contains(&self.name)
            }
            Host::Claude | Host::Gemini | Host::Copilot => true,
        }
    }

    fn takes_context(&self) -> bool {
        match self.call.event {
            Event::AfterTool | Event::SessionStart | Event::SubagentStart => true,
            Event::BeforeTool => matches!(self.call.host, Host::Claude | Host::Codex),
            Event::Prompt => matches!(self.call.host, Host::Claude | Host::Codex | Host::Gemini),
            Event::Stop | Event::PreCompact | Event::SessionEnd | Event::Doctor => false,
        }
    }

    /// Codex has the same shapes, and drops a reply that has any other key.
    fn for_claude(&self, answer: &Answer) -> Value {
        if self.name == PERMISSION_REQUEST {
            let decision = match answer.verdict {
                Verdict::Allow => json!({"behavior": "allow"}),
                Verdict::Deny => json!({"behavior": "deny", "message": answer.reason}),
                Verdict::Ask | Verdict::Pass => Value::Null,
            };
            return json!({"hookSpecificOutput": self.specific(json!({"decision": decision}))});
        }
        let (permission, block) = self.permission_or_block(answer);
        let specific = merged(permission, json!({"additionalContext": answer.context}));
        merged(block, json!({"hookSpecificOutput": self.specific(specific), "systemMessage": answer.notice}))
    }

    fn for_gemini(&self, answer: &Answer) -> Value {
        // Its prompt shows the message and not the reason.
        let message = if answer.verdict == Verdict::Ask { &answer.reason } else { &answer.notice };
        json!({
            "decision": word(answer.verdict),
            "reason": answer.reason,
            "systemMessage": message,
            "hookSpecificOutput": self.specific(json!({"additionalContext": answer.context})),
        })
    }

    fn for_cursor(&self, answer: &Answer) -> Value {
        let Answer { verdict, reason, .. } = answer;
        match self.call.event {
            Event::BeforeTool if *verdict == Verdict::Allow => json!({"permission": "allow"}),
            Event::BeforeTool => json!({"permission": word(*verdict), "user_message": reason, "agent_message": reason}),
            Event::Prompt => json!({"continue": *verdict != Verdict::Deny, "user_message": reason}),
            Event::Stop => json!({"followup_message": reason}),
            Event::PreCompact => json!({"user_message": answer.notice}),
            _ => json!({"additional_context": answer.told_through_agent()}),
        }
    }

    fn for_copilot(&self, answer: &Answer) -> Value {
        let (permission, block) = self.permission_or_block(answer);
        let context = self.takes_context().then(|| answer.told_through_agent());
        let flat = merged(merged(permission, block), json!({"additionalContext": context}));
        // Its editor extension sends the same payloads under these names, and reads Claude Code's shapes.
        if self.name.starts_with(char::is_uppercase) { merged(flat, self.for_claude(answer)) } else { flat }
    }

    /// The verdict as it is written before a tool, and as it is written at other events. One of them is empty.
    fn permission_or_block(&self, Answer { verdict, reason, .. }: &Answer) -> (Value, Value) {
        if self.call.event == Event::BeforeTool {
            (json!({"permissionDecision": word(*verdict), "permissionDecisionReason": reason}), json!({}))
        } else {
            (json!({}), json!({"decision": (*verdict == Verdict::Deny).then_some("block"), "reason": reason}))
        }
    }

    fn specific(&self, fields: Value) -> Option<Value> {
        Some(merged(json!({"hookEventName": self.name}), without_blanks(fields)?))
    }
}

impl Answer {
    /// For a host that cannot show the user a message.
    fn told_through_agent(&self) -> String {
        let mut text = self.context.clone();
        if !self.notice.is_empty() {
            append(&mut text, &format!("Tell the user: {}", self.notice));
        }
        text
    }
}

fn word(verdict: Verdict) -> &'static str {
    if verdict == Verdict::Pass { "" } else { verdict.into() }
}

fn append(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push('\n');
    }
    text.push_str(more);
}

fn merged(mut object: Value, more: Value) -> Value {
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
