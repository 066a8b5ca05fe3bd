//! A word that is not known may be the very word that kept a command from being allowed.

use hallpass::check::Expected;
use hallpass::model::Verdict;
use hallpass::script::Script;
use hallpass::world::example_world;

use super::shipped_judges;
use crate::corpus::{escape, unescape};
use crate::dice::Dice;
use crate::sandbox::decide;

/// Each is allowed by itself, and may stand for any word.
const UNKNOWN: [&str; 3] = [r#""$(cat README.md)""#, "$(cat README.md)", r#""`head -n 1 README.md`""#];

/// The command with each of its arguments in turn made unknown, as a whole and from a place inside it.
fn variants(command: &str, dice: &mut Dice) -> Vec<String> {
    let is_simple = !command.contains(|c| ";&|<>()`$\n*?{[~\\#".contains(c)) && !command.starts_with('@');
    let words = shell_words::split(command).ok().filter(|_| is_simple).unwrap_or_default();
    let program = words.iter().take_while(|word| word.contains('=')).count();
    let quoted = |word: &String| match word.split_once('=') {
        Some((name, value)) => format!("{}={}", shell_words::quote(name), shell_words::quote(value)),
        None => shell_words::quote(word).into_owned(),
    };
    let mut variants = Vec::new();
    for (index, word) in words.iter().enumerate().skip(program + 1) {
        let places: Vec<usize> = word.char_indices().map(|(at, _)| at).chain([word.len()]).collect();
        let value = word.find('=').map(|at| at + 1);
        for kept in [0, *dice.pick(&places)].into_iter().chain(value) {
            let mut changed: Vec<String> = words.iter().map(quoted).collect();
            let start = if kept == 0 { String::new() } else { shell_words::quote(&word[..kept]).into_owned() };
            changed[index] = start + *dice.pick(&UNKNOWN);
            variants.push(changed.join(" "));
        }
    }
    variants
}

#[test]
fn an_unknown_word_in_place_of_an_argument_never_gives_allow() {
    let (judges, mut dice, mut tried, mut allowed) = (shipped_judges(), Dice::seeded(), 0, Vec::new());
    assert!(UNKNOWN.iter().all(|word| decide(&judges[1], &format!("echo {word}")).verdict == Verdict::Allow));
    for script in Script::all_shipped() {
        let mut files = Vec::new();
        for (_, expected, text) in script.examples() {
            let Some(expected) = expected else { continue };
            if let Some(file) = expected.file(text) {
                files.push(file);
                continue;
            }
            // The trusted judge allows more, so the other one is needed only for what trust allows.
            let judge = judges[usize::from(expected == Expected::Trusted)].in_world(example_world(&files));
            let text = text.split_once(": ").filter(|_| expected == Expected::Does).map_or(text, |(_, text)| text);
            let is_allowed = |command: &str| decide(&judge, command).verdict == Verdict::Allow;
            let variants = variants(&unescape(text.trim()), &mut dice);
            if !variants.is_empty() && !is_allowed(text) {
                tried += variants.len();
                let wrong = variants.into_iter().find(|variant| is_allowed(variant));
                allowed.extend(wrong.map(|variant| format!("{}: {text}  =>  {}", script.name, escape(&variant))));
            }
        }
    }
    assert!(tried > 5000, "only {tried} commands were tried");
    assert!(allowed.is_empty(), "{} of {tried} are allowed:\n{}", allowed.len(), allowed.join("\n"));
}
