//! Prints a decision: each part, its effects, and the rule that decided it.

use std::collections::HashSet;

use anyhow::Result;
use hallpass::model::{Decision, Effect, EffectKind, Finding, PartVerdict, Verdict, shown};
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
        found.verdict <= Verdict::Pass && judged.part.is_understood() || found.verdict == Verdict::Allow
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
    for line in &decision.printed {
        say!("  {} {line}", styled(DIM, "print"));
    }
    for advice in &decision.advice {
        say!("  {} {}", styled(DIM, "advice"), shown(advice));
    }
    Ok(())
}

/// One object for each of its kinds, as rules see it.
fn effect_to_json(effect: &Effect) -> impl Iterator<Item = Value> {
    effect.kinds().iter().map(|kind: &EffectKind| {
        let target = effect.target(*kind);
        json!({
            "kind": kind,
            "operation": effect.operation_kind(),
            "action": effect.action(),
            "name": shown(effect.name()),
            "path": target.and_then(|target| Some(target.real.as_ref()?.as_str())),
            "tree": target.is_some_and(|target| target.tree.is_some()),
            "location": <&str>::from(&effect.location),
            "location_name": shown(effect.location.name()),
            "text": effect.to_string(),
        })
    })
}

pub fn to_json(decision: &Decision) -> Value {
    let part = |judged: &PartVerdict| {
        json!({
            "kind": judged.part.kind,
            "text": judged.part.to_string(),
            "words": judged.part.words.iter().map(|word| shown(word)).collect::<Vec<_>>(),
            "parent": judged.part.parent.map(|link| link.index),
            "understood": judged.part.is_understood(),
            "effects": judged.part.effects.iter().flat_map(effect_to_json).collect::<Vec<_>>(),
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
        "printed": decision.printed,
        "blueprints": decision.blueprints,
    })
}
