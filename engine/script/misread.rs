//! Header lines that would not be read as their author meant. A rule whose `on` is missed sees, and may allow, every part.

use super::{Problem, Script, did_you_mean, header};

/// The keys that narrow where a script applies.
const NARROWING: [&str; 3] = ["on", "needs", "programs"];

/// The first such line of a script.
pub(crate) fn misread_header(script: &Script) -> Option<Problem> {
    let in_header = |(line, text)| match header::field(text) {
        Some((key, value)) => odd_value(script, line, key, value),
        None => misspelt_key(script, line, text),
    };
    header::lines(script.head()).find_map(in_header).or_else(|| stray_line(script))
}

fn odd_value(script: &Script, line: usize, key: &str, value: &str) -> Option<Problem> {
    if header::words(value).next().is_none() {
        return Some(script.problem_on(line, key, format!("`{key}` has no value")));
    }
    let is_plain = |c: char| c.is_alphanumeric() || "-_.+*@:".contains(c);
    let word = header::words(value).find(|word| *word != "[" && !word.chars().all(is_plain))?;
    let message = format!("`{word}` is no name: a header holds bare names, with no quotes, folders or comments");
    Some(script.problem_on(line, word, message))
}

fn misspelt_key(script: &Script, line: usize, text: &str) -> Option<Problem> {
    let (key, _) = text.split_once(':').filter(|(key, _)| *key != script.name && (3..12).contains(&key.len()))?;
    let help = Some(did_you_mean(key, header::KEYS)?);
    Some(Problem { help, ..script.problem_on(line, key, format!("a header has no key `{key}`")) })
}

/// A comment that sets a key which the header lacks.
fn stray_line(script: &Script) -> Option<Problem> {
    script.source.lines().map(str::trim_start).enumerate().find_map(|(index, line)| {
        let text = line.strip_prefix("//")?.trim_start_matches(['/', '!', ' ', '\t']);
        let (word, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
        let key = NARROWING.into_iter().find(|key| key.eq_ignore_ascii_case(word))?;
        // Prose may start with these words too, but it has a capital or goes on for longer.
        let is_setting = rest.trim_start().starts_with([':', '=']) && (word == key || line.starts_with("//!"))
            || line.starts_with("//!") && word == key && header::words(rest).count() == 1 && !rest.ends_with('.');
        (is_setting && script.header(key).next().is_none()).then(|| {
            let message =
                format!("this is not read as a header: write `//! {key}: …` above all code and /* */ comments");
            script.problem_on(index + 1, word, message)
        })
    })
}
