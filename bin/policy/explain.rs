//! Prints a decision: each part, its effects, and the rule that decided it.

use std::collections::HashSet;

use anyhow::Result;
use hallpass::model::{Decision, Finding, PartVerdict, Verdict, shown};
use serde_json::{Value, json};

use crate::screen::{DIM, badge, say, styled};

const MAX_EFFECTS: usize = 8;

fn place(finding: &Finding) -> String {
    match finding.line {
        0 => shown(&finding.file),
        line => format!("{}:{line}", shown(&finding.file)),
    }
}

fn lines(judged: &PartVerdict) -> Vec<String> {
    let effects = &judged.part.effects;
    let mut lines: Vec<String> = effects.iter().take(MAX_EFFECTS).map(|effect| styled(DIM, effect)).collect();
    lines.extend(
        effects
            .len()
            .checked_sub(MAX_EFFECTS)
            .filter(|more| *more > 0)
            .map(|more| styled(DIM, format!("and {more} more"))),
    );
    if judged.verdict == Verdict::Pass {
        lines.push(format!("it {}", judged.obstacle()));
    }
    let decider = judged.decider().filter(|found| {
        found.verdict <= Verdict::Pass && judged.part.opaque.is_none() || found.verdict == Verdict::Allow
    });
    for finding in judged.findings.iter().filter(|found| found.verdict > Verdict::Pass).chain(decider) {
        let note = match &finding.waived_by {
            Some(rule) => format!("  waived by {rule}"),
            None if finding.verdict > Verdict::Pass => format!("  {}", finding.reason),
            None => String::new(),
        };
        lines.push(format!(
            "{} {}{note}",
            shown(&finding.id),
            styled(DIM, format!("({})", place(finding)).replace("()", "(built in)"))
        ));
    }
    lines
}

pub fn print(decision: &Decision) -> Result<()> {
    say!(
        "{} {}",
        badge(decision.verdict),
        decision.reason().trim_start_matches("hallpass").trim_start_matches([':', ' '])
    );
    let (mut seen, mut depths) = (HashSet::new(), Vec::new());
    for judged in &decision.parts {
        let depth = judged.part.parent.and_then(|link| depths.get(link.index)).map_or(1, |depth| depth + 1);
        depths.push(depth);
        let indent = "  ".repeat(depth);
        let text = if judged.part.words.is_empty() { "the whole call".to_owned() } else { judged.part.to_string() };
        let details: String = lines(judged).iter().map(|line| format!("\n{indent}      {line}")).collect();
        // A loop or a branch shows the same part several times.
        if seen.insert(format!("{text}{details}")) {
            say!("{indent}{} {text}{details}", badge(judged.verdict));
        }
    }
    for advice in &decision.advice {
        say!("  {} {}", styled(DIM, "advice"), shown(advice));
    }
    Ok(())
}

pub fn to_json(decision: &Decision) -> Value {
    let part = |judged: &PartVerdict| {
        let effect = |effect: &hallpass::model::Effect| {
            let path = effect.target.as_ref().and_then(|target| target.real.as_ref()).map(|path| path.as_str());
            let tree = effect.target.as_ref().is_some_and(|target| target.tree.is_some());
            json!({"kind": effect.kind, "name": shown(&effect.name), "path": path, "tree": tree})
        };
        json!({
            "kind": judged.part.kind,
            "text": judged.part.to_string(),
            "words": judged.part.words.iter().map(|word| shown(word)).collect::<Vec<_>>(),
            "parent": judged.part.parent.map(|link| link.index),
            "understood": judged.part.opaque.is_none(),
            "effects": judged.part.effects.iter().map(effect).collect::<Vec<_>>(),
            "verdict": judged.verdict,
            "obstacle": (judged.verdict == Verdict::Pass).then(|| judged.obstacle()),
            "findings": judged.findings,
        })
    };
    json!({
        "verdict": decision.verdict,
        "reason": decision.reason(),
        "parts": decision.parts.iter().map(part).collect::<Vec<_>>(),
        "advice": decision.advice,
        "blueprints": decision.blueprints,
    })
}
