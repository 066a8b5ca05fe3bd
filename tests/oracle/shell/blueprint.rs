//! A text that matches a blueprint behaves as the text that the author wrote.

use std::collections::BTreeMap;

use hallpass::blueprint::{build, normalize};

use super::grammar::Grammar;
use super::stage::{Event, Stage};
use crate::corpus::escape;
use crate::dice::{Dice, cases};
use crate::sandbox::{Scratch, can_run, tell};

const BATCH: usize = 500;
/// Pipelines race, so a difference counts only if each text does the same thing this many times.
const REPEATS: usize = 20;

/// `text` with blanks and comments added at line ends, or with all of them taken out.
fn retyped(text: &str, grammar: &Grammar, dice: &mut Dice) -> String {
    if dice.one_in(5) {
        return normalize(text);
    }
    let mut retype = |line: &str| line.to_owned() + grammar.expand("trimming", dice).as_str();
    text.split('\n').map(&mut retype).collect::<Vec<_>>().join("\n")
}

/// Puts a manifest of `blocks` in force, and gives each block by the name that the manifest has for it.
fn install<'a>(scratch: &Scratch, blocks: &'a [String]) -> BTreeMap<String, &'a str> {
    let (mut markdown, mut line, mut sources) = (String::new(), 1, BTreeMap::new());
    for block in blocks {
        let fence = format!("````````bash\n{block}\n````````\n");
        sources.insert(format!("CLAUDE.md:{line}"), block.as_str());
        line += fence.matches('\n').count();
        markdown += &fence;
    }
    let plugin = scratch.control.join("plugin");
    scratch.write(plugin.join("CLAUDE.md").as_str(), markdown);
    let manifest = build(&plugin, &|_| None).unwrap().manifest;
    scratch.write("../.config/hallpass/manifests/oracle.json", manifest.to_text());
    sources
}

fn behaviours(stage: &Stage, texts: &[&str]) -> Vec<Vec<Event>> {
    let mut traces = stage.run(texts);
    traces.iter_mut().for_each(|trace| trace.sort());
    traces
}

fn always_differ(stage: &Stage, pair: &[&str]) -> bool {
    let traces = behaviours(stage, &pair.repeat(REPEATS));
    traces[0] != traces[1]
        && traces.chunks(2).all(|again| again == &traces[..2] && !again.concat().contains(&Event::Cut))
}

#[test]
fn texts_that_match_one_blueprint_behave_alike() {
    for shell in ["bash", "zsh"] {
        if !can_run(&format!("the blueprint oracle for {shell}"), &[shell, "cc"]) {
            continue;
        }
        let (stage, grammar, mut dice) = (Stage::new(shell), Grammar::new(), Dice::seeded());
        let (batches, mut matched, mut report) = (cases(1000).div_ceil(BATCH), 0, String::new());
        for _ in 0..batches {
            // In Markdown a CR ends a line, so an author cannot write one. In zsh `$_` holds the text itself.
            let blocks: Vec<String> =
                (0..BATCH).map(|_| grammar.program(&mut dice).replace('\r', "").replace("$_", "$0")).collect();
            let (sources, judge) = (install(&stage.scratch, &blocks), stage.scratch.judge());
            let calls: Vec<String> = blocks.iter().map(|block| retyped(block, &grammar, &mut dice)).collect();
            let mut texts = Vec::new();
            for call in &calls {
                let found = judge.manifests().sources_of(call).unwrap();
                // A match line by line has no one text to compare with.
                let written = found.first().map(|source| sources[source]).filter(|it| normalize(it) == normalize(call));
                texts.extend(written.filter(|written| written != call).into_iter().flat_map(|it| [it, call]));
            }
            for (pair, traces) in texts.chunks(2).zip(behaviours(&stage, &texts).chunks(2)) {
                matched += 1;
                if traces[0] != traces[1] && always_differ(&stage, pair) {
                    report += &format!("written {}\n called {}\n", escape(pair[0]), escape(pair[1]));
                }
            }
        }
        tell(&format!("{shell}: {} blueprints, {matched} matched by a different text and compared", batches * BATCH));
        assert!(report.is_empty(), "{shell} tells these apart:\n{report}");
        assert!(matched * 4 > batches * BATCH, "too few texts matched for the run to prove much");
    }
}

#[test]
fn a_heredoc_whose_end_is_unclear_cannot_be_retyped() {
    let pairs = [
        ("for ((n=0; n<2; n++)); do eat <<E\nE\nok\ndone", "for ((n=0; n<2; n++)); do eat <<E\nE \nok\ndone", false),
        ("eat <<'a b'\na b\nok", "eat <<'a b'\na b \nok", false),
        ("eat <<E\nE\nok", "eat <<E\nE\nok ", true),
    ];
    for (written, called, matches) in pairs {
        let scratch = Scratch::new();
        install(&scratch, &[written.to_owned()]);
        assert_eq!(!scratch.judge().manifests().sources_of(called).unwrap().is_empty(), matches, "{}", escape(called));
    }
}
