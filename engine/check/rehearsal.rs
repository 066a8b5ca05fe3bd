//! Plays a sequence of calls and events, written in a short notation, for examples and dry runs.

use serde_json::{Value, json};

use crate::model::{Call, Decision, Event, Part, PartVerdict, Verdict};
use crate::policy::{Judge, Session};

/// A step that cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("the step `{step}` {problem}")]
pub struct StepError {
    step: String,
    problem: String,
}

/// Reads steps separated by ` => @`, or one shell command. Each has the folder, host and mode of `start`.
///
/// A step is `@Bash COMMAND`, `@failed COMMAND`, `@Write PATH`, `@Agent {"model": "opus"}`, `@prompt TEXT` or `@stop`.
pub fn read_steps(text: &str, start: &Call) -> Result<Vec<Call>, StepError> {
    let placed = |call: Call| Call { cwd: start.cwd.clone(), host: start.host, mode: start.mode.clone(), ..call };
    let Some(script) = text.strip_prefix('@') else { return Ok(vec![placed(Call::shell(text, None))]) };
    let read = |step: &str| {
        let call = call(step).map_err(|problem| StepError { step: format!("@{step}"), problem })?;
        Ok(placed(call))
    };
    script.split(" => @").map(read).collect()
}

fn call(step: &str) -> Result<Call, String> {
    let (name, rest) = step.split_once(' ').map_or((step, ""), |(name, rest)| (name, rest.trim()));
    let input: Value = match (name, name.parse::<Event>()) {
        (_, Ok(event)) => return Ok(Call { event, text: rest.to_owned(), ..Call::default() }),
        ("failed", _) => return Ok(Call { succeeded: Some(false), ..Call::shell(rest, None) }),
        _ if !name.starts_with(|c: char| c.is_ascii_uppercase()) && !name.starts_with("mcp__") => {
            return Err("names neither a tool nor an event".to_owned());
        }
        _ if rest.starts_with("{\"") || rest == "{}" => {
            serde_json::from_str(rest).map_err(|error| format!("is not JSON: {error}"))?
        }
        ("Bash" | "Monitor", _) => json!({"command": rest}),
        ("Skill", _) => json!({"skill": rest}),
        ("WebFetch", _) => json!({"url": rest}),
        _ => json!({"file_path": rest}),
    };
    Ok(Call::tool(name, &serde_json::value::to_raw_value(&input).map_err(|error| error.to_string())?))
}

/// Decides each call in one session that is kept in memory. A tool that is not denied is taken to run.
pub fn rehearse(judge: &Judge, calls: &[Call]) -> Vec<Decision> {
    let (session, mut sent_back) = (Session::default(), false);
    let decide = |call: &Call| {
        let decision = judge.decide(call, &session);
        // Marks in memory cannot fail to be kept.
        let _ = session.apply(call, &decision);
        decision
    };
    let play = |call: &Call| {
        let mut decision = decide(&Call { repeated: sent_back, succeeded: None, ..call.clone() });
        sent_back = if call.event == Event::Stop {
            decision.verdict == Verdict::Deny
        } else {
            sent_back && call.event != Event::Prompt
        };
        if call.event == Event::BeforeTool && decision.verdict != Verdict::Deny {
            let after =
                decide(&Call { event: Event::AfterTool, succeeded: call.succeeded.or(Some(true)), ..call.clone() });
            decision.advice.extend(after.advice);
            decision.changes.extend(after.changes);
            decision.printed.extend(after.printed);
            // A rule that breaks after the tool changes no verdict, and would otherwise go unseen.
            let broken = after.parts.into_iter().filter(|judged| judged.findings.iter().any(|found| found.is_fault));
            decision
                .parts
                .extend(broken.map(|judged| PartVerdict { part: Part { parent: None, ..judged.part }, ..judged }));
        }
        decision
    };
    calls.iter().map(play).collect()
}
