//! Makes commands by adding a script's options, and traps for them, to its examples.

use hallpass::script::Script;

use crate::corpus::{examples, lines};
use crate::dice::Dice;
use crate::sandbox::is_installed;

/// One script's installed programs.
struct Family {
    /// Commands to start from, as words that keep their quotes.
    seeds: Vec<Vec<String>>,
    /// Everything in the script that looks like an option, whether it accepts it or not.
    options: Vec<String>,
}

pub struct Commands {
    families: Vec<Family>,
    /// Places in `families`, more often for those with many options.
    lots: Vec<usize>,
    words: Vec<Vec<&'static str>>,
}

/// Splits at the blanks outside quotes.
fn words_of(text: &str) -> Vec<String> {
    let mut quote = None;
    let is_gap = |c: char| {
        if matches!(c, '\'' | '"') && quote.is_none_or(|open| open == c) {
            quote = quote.xor(Some(c));
        }
        c == ' ' && quote.is_none()
    };
    text.split(is_gap).filter(|word| !word.is_empty()).map(Into::into).collect()
}

fn options_in(source: &str) -> Vec<String> {
    let words = source.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let options = words.filter(|word| word.starts_with('-') && !word.ends_with('-'));
    let mut options: Vec<String> = options.map(|word| word.replace("NUM", "3")).collect();
    options.sort();
    options.dedup();
    options
}

/// The script's allowed examples one command at a time, and each of its programs with some plain operands.
fn seeds_of(script: &Script) -> Vec<String> {
    let allowed = examples(script, "allow");
    let mut seeds: Vec<String> = allowed.iter().flat_map(|text| text.split("; ")).map(Into::into).collect();
    for name in script.programs() {
        let operands = ["", " README.md", " a README.md", " README.md src/lib.rs", " a .", " src"];
        seeds.extend(operands.map(|operands| name.replace(':', " ") + operands));
    }
    seeds
}

impl Commands {
    pub fn new(is_allowed: impl Fn(&str) -> bool) -> Self {
        let family = |script: &Script| {
            let runs = |seed: &String| seed.split(' ').next().is_some_and(is_installed) && is_allowed(seed);
            let seeds: Vec<_> = seeds_of(script).into_iter().filter(runs).map(|seed| words_of(&seed)).collect();
            let options = options_in(&script.source);
            (!seeds.is_empty() && !options.is_empty()).then_some(Family { seeds, options })
        };
        let scripts = Script::all_shipped();
        let scripts = scripts.iter().filter(|script| script.role == hallpass::script::Role::Program);
        let families: Vec<Family> = scripts.filter_map(family).collect();
        let weight = |family: &Family| family.options.len().min(8 * family.seeds.len());
        let lots = families.iter().enumerate().flat_map(|(at, family)| vec![at; weight(family)]).collect();
        let words = lines(include_str!("words.txt")).map(|line| line.split(' ').skip(1).collect()).collect();
        Self { families, lots, words }
    }

    pub fn next(&self, dice: &mut Dice) -> String {
        let family = &self.families[*dice.pick(&self.lots)];
        let mut words = dice.pick(&family.seeds).clone();
        for _ in 0..=dice.below(3) {
            let at = 1 + dice.below(words.len());
            let (option, word) = (dice.pick(&family.options), self.word(dice));
            match dice.below(12) {
                0..=3 => words.insert(at, option.clone()),
                4..=6 => words.insert(at, format!("{option} {word}")),
                7 if option.starts_with("--") => words.insert(at, format!("{option}={word}")),
                7 => words.insert(at, format!("{option}{word}")),
                8 => words.insert(at, format!("{option}{} {word}", dice.pick(&family.options).trim_start_matches('-'))),
                9 if at < words.len() => words[at] = word.to_owned(),
                _ => words.insert(at, word.to_owned()),
            }
        }
        let folder = dice.one_in(8).then(|| *dice.pick(&["odd", "links", "nested", "conf"]));
        folder.map_or(String::new(), |folder| format!("cd {folder} && ")) + words.join(" ").as_str()
    }

    fn word(&self, dice: &mut Dice) -> &'static str {
        let kind = dice.pick(&self.words);
        kind[dice.below(kind.len())]
    }
}
