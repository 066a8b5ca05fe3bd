//! Finds the narrow patterns that would have saved the most prompts.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;

use super::history::{Judges, Learner};
use super::narrow::{MAX_WORDS, opens_anything, pattern_for};
use super::{Breadth, History, Line, ReadSummary};
use crate::host::transcript::{Fate, Past};
use crate::model::{Decision, Part, PartVerdict, Verdict};
use crate::policy::{Judge, Trust};

/// A pattern is worth a rule from this many approvals on.
const MIN_CALLS: usize = 2;
/// A word that was seen in this many forms is an operand, not a subcommand.
const MIN_FORMS: usize = 4;

/// One rule to offer.
#[derive(Debug, Serialize)]
pub struct Suggestion {
    /// The pattern to allow.
    pub pattern: String,
    /// The prompts that it saves, beyond those saved by the suggestions before it.
    pub saves: usize,
    /// The rule, with its examples.
    pub rule: String,
}

/// What past calls say about each pattern.
#[derive(Default)]
pub struct Suggester {
    /// How many approved calls each set of patterns would have allowed.
    needs: HashMap<BTreeSet<String>, usize>,
    /// The words of every command in a call that was refused.
    refused: BTreeSet<Vec<String>>,
    /// The calls that would prompt even in a trusted project.
    pub prompts: usize,
    /// The further calls that prompt only because their project is not trusted.
    pub saved_by_trust: usize,
}

/// The parts that need an allow of their own: a task's body comes with the task.
fn blockers(decision: &Decision) -> impl Iterator<Item = &Part> {
    let root = |judged: &PartVerdict| {
        let chain = std::iter::successors(judged.part.parent, |link| decision.parts.get(link.index)?.part.parent);
        chain
            .filter(|link| link.is_body())
            .last()
            .and_then(|link| decision.parts.get(link.index))
            .map(|owner| &owner.part)
    };
    decision
        .parts
        .iter()
        .filter(|judged| judged.verdict != Verdict::Allow)
        .map(move |judged| root(judged).unwrap_or(&judged.part))
}

impl Learner for Suggester {
    fn learn(&mut self, past: &Past, judges: &Judges) {
        let (decision, untrusted) = judges.decide(past);
        if past.fate == Fate::Refused {
            let commands = decision.parts.iter().map(|judged| {
                judged.part.words.iter().take(MAX_WORDS + 8).map(|word| word.chars().take(64).collect()).collect()
            });
            return self.refused.extend(commands);
        }
        self.saved_by_trust += usize::from(judges.actual == Trust::Untrusted && decision.verdict < untrusted);
        if decision.verdict != Verdict::Pass || past.call.command().is_none() {
            return;
        }
        self.prompts += 1;
        let patterns: Option<BTreeSet<String>> =
            blockers(&decision).map(|part| pattern_for(part, &judges.trusted)).collect();
        if let Some(patterns) = patterns.filter(|_| past.fate == Fate::Ran) {
            *self.needs.entry(patterns).or_default() += 1;
        }
    }

    fn merge(&mut self, other: Self) {
        other.needs.into_iter().for_each(|(patterns, calls)| *self.needs.entry(patterns).or_default() += calls);
        self.refused.extend(other.refused);
        self.prompts += other.prompts;
        self.saved_by_trust += other.saved_by_trust;
    }
}

impl History {
    /// Learns which prompts were approved and which refused.
    pub fn study(&self, progress: &dyn Fn(u64)) -> (Suggester, ReadSummary) {
        self.learn(progress)
    }
}

impl Suggester {
    /// Up to `count` rules, each the one that saves most given those before it.
    pub fn best(&self, count: usize, judge: &Judge) -> Vec<Suggestion> {
        let widened = self.widened(judge);
        let mut needs: Vec<(BTreeSet<&str>, usize)> = self
            .needs
            .iter()
            .map(|(patterns, calls)| {
                (patterns.iter().map(|pattern| widened.get(pattern).unwrap_or(pattern).as_str()).collect(), *calls)
            })
            .collect();
        let mut chosen = Vec::new();
        while chosen.len() < count {
            // The calls that a pattern settles by itself, then those that it helps with.
            let mut scores: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
            for (patterns, calls) in &needs {
                for pattern in patterns {
                    let (alone, any) = scores.entry(pattern).or_default();
                    (*alone, *any) = (*alone + if patterns.len() == 1 { *calls } else { 0 }, *any + calls);
                }
            }
            let worthy = scores.into_iter().rev().filter(|(_, (_, any))| *any >= MIN_CALLS);
            let Some((pattern, (saves, _))) = worthy.max_by_key(|(_, score)| *score) else { break };
            match self.line_if_safe(pattern, judge) {
                Some(line) => {
                    needs.iter_mut().for_each(|(patterns, _)| patterns.retain(|other| *other != pattern));
                    chosen.push(Suggestion { pattern: pattern.to_owned(), saves, rule: with_examples(&line, judge) });
                }
                None => needs.retain(|(patterns, _)| !patterns.contains(pattern)),
            }
        }
        chosen
    }

    /// The patterns `a b c *` that give way to `a b *`: that was needed too, or the third word keeps changing.
    fn widened(&self, judge: &Judge) -> HashMap<&String, String> {
        let seen: BTreeSet<&String> = self.needs.keys().flatten().collect();
        let mut families: BTreeMap<(&str, &str), Vec<&String>> = BTreeMap::new();
        for pattern in &seen {
            if let [program, subcommand, _, "*"] = pattern.split(' ').collect::<Vec<_>>().as_slice() {
                families.entry((program, subcommand)).or_default().push(pattern);
            }
        }
        let mut widened = HashMap::new();
        for ((program, subcommand), forms) in families {
            let wide = format!("{program} {subcommand} *");
            let is_operand = forms.len() >= MIN_FORMS && !judge.knows(program) && !opens_anything(subcommand);
            if (seen.contains(&wide) || is_operand) && self.line_if_safe(&wide, judge).is_some() {
                widened.extend(forms.into_iter().map(|form| (form, wide.clone())));
            }
        }
        widened
    }

    fn line_if_safe(&self, pattern: &str, judge: &Judge) -> Option<Line> {
        let line = Line::new(Verdict::Allow, pattern).ok()?;
        (!self.was_refused(&line) && Breadth::of(&line, judge) == Breadth::Narrow).then_some(line)
    }

    fn was_refused(&self, line: &Line) -> bool {
        self.refused.iter().any(|words| line.pattern.may_fit(&Part { words: words.clone(), ..Part::default() }))
    }
}

/// The examples are made from the pattern, so nothing else of a past call is copied.
fn with_examples(line: &Line, judge: &Judge) -> String {
    let example = line.example();
    let holds = super::breadth::try_out(judge, Trust::Untrusted, &example).verdict <= Verdict::Pass;
    if holds { format!("//> allow {example}\n//> pass  PATH=. {example}\n{line}") } else { line.to_string() }
}
