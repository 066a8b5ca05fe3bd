//! Commands to build cases from: the shipped scripts' examples, and the text files beside the tests.

use hallpass::script::Script;

/// Turns the visible signs of the text files into the characters that they stand for.
pub fn unescape(text: &str) -> String {
    text.replace('⏎', "\n").replace('␍', "\r").replace('⇥', "\t").replace('␣', " ").replace('∅', "")
}

pub fn escape(text: &str) -> String {
    text.replace('\n', "⏎").replace('\r', "␍").replace('\t', "⇥")
}

/// The lines of a text file that are not blank or `//` comments.
pub fn lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with("//"))
}

/// The shell commands of a script's examples that expect one of the blank-separated `verdicts`.
pub fn examples(script: &Script, verdicts: &str) -> Vec<String> {
    let examples = script.source.lines().filter_map(|line| line.strip_prefix("//> ")?.split_once(' '));
    let chosen = examples.filter(|(expected, _)| verdicts.split(' ').any(|verdict| verdict == *expected));
    chosen.map(|(_, text)| unescape(text.trim())).filter(|text| !text.starts_with('@')).collect()
}
