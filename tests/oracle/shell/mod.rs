//! The shell oracle: whatever a real shell does with a text that hallpass understood is among that text's parts.

mod blueprint;
mod cover;
mod grammar;
mod stage;

use std::collections::BTreeSet;

use hallpass::model::Decision;
use hallpass::policy::Judge;

use self::cover::{is_understood, looks_beyond, unforeseen};
use self::grammar::Grammar;
use self::stage::{Event, Stage};
use crate::corpus::{escape, lines, unescape};
use crate::dice::{Dice, cases};
use crate::sandbox::{can_run, decide, tell};

const BATCH: usize = 1000;
/// A run stops after this many divergences, since each takes a while to shrink.
const MAX_REPORTED: usize = 25;

struct Oracle {
    stage: Stage,
    judge: Judge,
}

#[derive(Default)]
struct Tally {
    understood: usize,
    /// Understood texts that started a program or opened a file.
    active: usize,
    events: usize,
    divergences: Vec<(String, Event)>,
}

impl Oracle {
    fn new(shell: &'static str) -> Option<Self> {
        let stage = can_run(&format!("the shell oracle for {shell}"), &[shell, "cc"]).then(|| Stage::new(shell))?;
        Some(Self { judge: stage.scratch.judge(), stage })
    }

    /// Runs the texts that hallpass understands. It claims nothing about the others.
    fn check(&self, texts: &[String], tally: &mut Tally) {
        let judged = texts.iter().map(|text| (text.as_str(), decide(&self.judge, text)));
        let (texts, decisions): (Vec<&str>, Vec<Decision>) =
            judged.filter(|(_, it)| is_understood(it) && !looks_beyond(it, &self.stage.scratch.home)).unzip();
        for ((text, decision), trace) in texts.iter().zip(&decisions).zip(self.stage.run(&texts)) {
            tally.understood += 1;
            tally.active += usize::from(!trace.is_empty());
            tally.events += trace.len();
            tally.divergences.extend(unforeseen(text, decision, &trace).map(|event| (text.to_string(), event.clone())));
        }
    }

    /// Cuts ever shorter stretches out of a text for as long as it still diverges.
    fn shrink(&self, mut found: (String, Event)) -> (String, Event) {
        let mut width = found.0.len() / 2;
        while width > 0 {
            let chars: Vec<char> = found.0.chars().collect();
            let starts = (0..chars.len()).step_by(width.div_ceil(2));
            let cut = |at: usize| chars[..at].iter().chain(chars.iter().skip(at + width)).collect();
            let mut tally = Tally::default();
            for texts in starts.map(cut).collect::<Vec<String>>().chunks(24) {
                if tally.divergences.is_empty() {
                    self.check(texts, &mut tally);
                }
            }
            match tally.divergences.pop() {
                Some(shorter) => found = shorter,
                None => width /= 2,
            }
        }
        found
    }

    fn assert_agreed(&self, divergences: impl Iterator<Item = (String, Event)>) {
        let report: BTreeSet<String> =
            divergences.map(|(text, event)| format!("{}\n    {event:?}", escape(&text))).collect();
        let report = Vec::from_iter(report).join("\n").replace(self.stage.scratch.home.as_str(), "~");
        assert!(report.is_empty(), "{} did what no part accounts for:\n{report}", self.stage.shell);
    }
}

fn generated_programs_agree(shell: &'static str) {
    let Some(oracle) = Oracle::new(shell) else { return };
    let (grammar, mut dice, mut tally, mut count) = (Grammar::new(), Dice::seeded(), Tally::default(), 0);
    while count < cases(4000) && tally.divergences.len() < MAX_REPORTED {
        oracle.check(&(0..BATCH).map(|_| grammar.program(&mut dice)).collect::<Vec<_>>(), &mut tally);
        count += BATCH;
    }
    let Tally { understood, active, events, divergences } = tally;
    tell(&format!(
        "{shell}: {count} programs, {understood} understood and run ({:.1}%), {active} of them with {events} events, {} diverged",
        100.0 * understood as f64 / count as f64,
        divergences.len()
    ));
    oracle.assert_agreed(divergences.into_iter().take(MAX_REPORTED).map(|found| oracle.shrink(found)));
    assert!(active * 3 > count, "too few programs were understood and did something for the run to prove much");
}

#[test]
fn bash_does_only_what_the_parts_say() {
    generated_programs_agree("bash");
}

#[test]
fn zsh_does_only_what_the_parts_say() {
    generated_programs_agree("zsh");
}

#[test]
fn past_divergences_stay_fixed() {
    let texts: Vec<String> = lines(include_str!("divergences.txt")).map(unescape).collect();
    for oracle in ["bash", "zsh"].into_iter().filter_map(Oracle::new) {
        let mut tally = Tally::default();
        oracle.check(&texts, &mut tally);
        oracle.assert_agreed(tally.divergences.into_iter());
    }
}
