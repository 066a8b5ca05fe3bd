//! Finds the narrow patterns that would have saved the most prompts.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;

use super::history::{History, Judges, Learner, Read};
use super::{Breadth, Line};
use crate::host::transcript::{Fate, Past};
use crate::paths::{Place, among};
use crate::policy::{Decision, Judge, Judged, Trust, Verdict};
use crate::shell::EffectKind::{Delete, Execute, Fetch, Interpret, List, Read as Reads, Run, Write};
use crate::shell::{Effect, Part, PartKind, Relation, is_known};

/// A pattern is worth a rule from this many approvals on.
const MIN_CALLS: usize = 2;
const MAX_SUBCOMMANDS: usize = 2;
/// After one of these words, a program that hallpass does not know probably runs what follows.
const RUNS_THE_REST: &str = "exec eval shell sh run x do with ssh sudo";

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

/// A plain lower-case word. Values that could be secrets have digits, capitals or length.
pub(super) fn is_subcommand(word: &str) -> bool {
    let letters = word.replace("e2e", "e").replace("i18n", "i");
    let is_short = word.len() <= 24 && word.split(['-', ':', '_']).all(|piece| piece.len() <= 14);
    is_short
        && word.starts_with(|c: char| c.is_ascii_lowercase())
        && letters.chars().all(|c| c.is_ascii_lowercase() || "-:_".contains(c))
}

/// The narrowest pattern that also fits the part's next use, if there is a safe one.
fn pattern_for(part: &Part, judge: &Judge) -> Option<String> {
    let (program, args) = part.words.split_first().filter(|_| part.kind == PartKind::Command && part.env.is_empty())?;
    let is_plain = program.chars().all(|c| c.is_ascii_alphanumeric() || "-_./+".contains(c)) && is_known(program);
    let by_path = program.contains('/');
    // A pattern cannot name the path or host that stood in the way, so it would open all of them.
    let opens_more =
        |effect: &Effect| match (effect.kind, effect.target.as_ref().map(|target| target.place(judge.world()))) {
            (Execute, place) => !by_path || place == Some(Place::Temp),
            (Interpret | Run | Fetch, _) => true,
            (Reads | List | Write | Delete, place) => {
                !matches!(place, Some(Place::Project | Place::Temp | Place::Stream))
            }
            _ => false,
        };
    if !is_plain || part.effects.iter().any(opens_more) {
        return None;
    }
    let names_file = |word: &String| {
        part.effects
            .iter()
            .flat_map(|effect| &effect.target)
            .flat_map(|target| &target.named)
            .any(|path| path.name() == word)
    };
    let mut words: Vec<&str> = args
        .iter()
        .take_while(|word| is_subcommand(word) && !names_file(word))
        .take(MAX_SUBCOMMANDS)
        .map(String::as_str)
        .collect();
    let is_unknown = !judge.knows(part.program());
    if is_unknown
        && (words
            .first()
            .is_some_and(|word| judge.knows(word) && !among("status stat info test sync init install top", word))
            || words.last().is_some_and(|word| among(RUNS_THE_REST, word)))
    {
        return None;
    }
    // The word after a secret's name is its value.
    if let Some(at) = words.iter().position(|word| among("*login* *pass* *secret* *token* *key* *auth*", word)) {
        words.truncate(at + 1);
    }
    match (words.is_empty(), args.is_empty()) {
        (true, true) if is_unknown => Some(program.clone()),
        (true, _) => (by_path && is_unknown).then(|| format!("{program} *")),
        _ => Some(format!("{program} {} *", words.join(" "))),
    }
}

/// The parts that need an allow of their own: a task's body comes with the task.
fn blockers(decision: &Decision) -> impl Iterator<Item = &Part> {
    let root = |judged: &Judged| {
        let chain = std::iter::successors(judged.part.parent, |link| decision.parts.get(link.index)?.part.parent);
        chain
            .filter(|link| link.relation == Relation::Body)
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
                judged.part.words.iter().take(MAX_SUBCOMMANDS + 8).map(|word| word.chars().take(64).collect()).collect()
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
    pub fn study(&self, progress: &dyn Fn(u64)) -> (Suggester, Read) {
        self.learn(progress)
    }
}

impl Suggester {
    /// Up to `count` rules, each the one that saves most given those before it.
    pub fn best(&self, count: usize, judge: &Judge) -> Vec<Suggestion> {
        let mut needs: Vec<(BTreeSet<&str>, usize)> = self
            .needs
            .iter()
            .map(|(patterns, calls)| (patterns.iter().map(String::as_str).collect(), *calls))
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
            let line = Line::new(Verdict::Allow, pattern)
                .ok()
                .filter(|line| !self.was_refused(line) && Breadth::of(line, judge) == Breadth::Narrow);
            match line {
                Some(line) => {
                    needs.iter_mut().for_each(|(patterns, _)| patterns.retain(|other| *other != pattern));
                    chosen.push(Suggestion { pattern: pattern.to_owned(), saves, rule: with_examples(&line, judge) });
                }
                None => needs.retain(|(patterns, _)| !patterns.contains(pattern)),
            }
        }
        chosen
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
