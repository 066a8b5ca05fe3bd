//! Helpers for words and arrays of words.

use rhai::{Array, INT};

use super::task_names::define_task_names;
use super::{Api, Audience, Text, array, pieces, room_for};
use crate::model::{Hole, among, is_known};

#[rustfmt::skip]
pub(super) fn define_words(api: &mut Api<()>) {
    api.section("Words", Audience::Both);
    define! { api, "known(word) -> bool",
        "Whether all of the word is known before the command runs.",
        |word: Text| is_known(&word) }
    define! { api, "is_placeholder(word) -> bool",
        "Whether none of it is, as for a path that `find` prints.",
        |word: Text| Hole::alone(&word).is_some() }
    define! { api, "word.among(patterns) -> bool",
        "Whether it is one of the blank-separated patterns, where `*` is any text.",
        |word: Text, patterns: Text| among(&patterns, &word) }
    define! { api, "words.among(patterns) -> bool",
        "Whether any of the words is.",
        |words: &mut Array, patterns: Text| {
            words.iter().any(|word| word.as_immutable_string_ref().is_ok_and(|word| among(&patterns, &word)))
        } }
    define! { api, "word.terms() -> array",
        "Its identifiers, in lower case.",
        |text: Text| array(terms(&text)) }
    define! { api, "word.pieces() -> array",
        "The words of a name such as `test:unit`, `run_tests` or `buildAll`, in lower case.",
        |text: Text| array(pieces(&text)) }
    define! { api, "word.unquoted() -> string",
        "The text with its quoted strings emptied.",
        |text: Text| unquoted(&text) }
    define! { api, "words.from(index) -> array",
        "The words from this one on.",
        |words: &mut Array, index: INT| words.iter().skip(index.max(0) as usize).cloned().collect::<Array>() }
    define! { api, "words.at(index) -> string",
        "The word at this place, or `\"\"`.",
        |words: &mut Array, index: INT| {
            let index =
                if index < 0 { words.len().checked_sub(index.unsigned_abs() as usize) } else { Some(index as usize) };
            index.and_then(|index| words.get(index)).cloned().unwrap_or_else(|| "".into())
        } }
    define! { api, "words.joined(separator) -> string",
        "The words with this text between them.",
        |words: &mut Array, separator: Text| {
            room_for(words.len(), separator.len())?;
            words.iter().map(ToString::to_string).collect::<Vec<_>>().join(&separator)
        } }
    define! { api, "words.quoted() -> string",
        "The words as shell text.",
        |words: &mut Array| shell_words::join(words.iter().map(ToString::to_string)) }
    define! { api, "base_name(path) -> string",
        "The last component.",
        |path: Text| split_path(&path).1.to_owned() }
    define! { api, "dir_name(path) -> string",
        "The path without its last component, or `.`.",
        |path: Text| split_path(&path).0.to_owned() }
    define_task_names(api);
}

/// The identifiers in a text, in lower case.
pub(crate) fn terms(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|term| !term.is_empty()).map(str::to_lowercase)
}

fn split_path(path: &str) -> (&str, &str) {
    let trimmed = path.trim_end_matches('/');
    // An unknown stretch at the end may hold slashes of its own.
    let last = trimmed.rsplit('/').next().unwrap_or_default();
    if last.chars().any(|c| Hole::of(c).is_some_and(|hole| hole != Hole::Token)) {
        return (trimmed, last);
    }
    match trimmed.rsplit_once('/') {
        None if trimmed.len() < path.len() && trimmed.is_empty() => ("/", "/"),
        None => (".", trimmed),
        Some((folder, name)) => {
            (Some(folder.trim_end_matches('/')).filter(|rest| !rest.is_empty()).unwrap_or("/"), name)
        }
    }
}

fn unquoted(text: &str) -> String {
    let (mut kept, mut open, mut chars) = (String::new(), None, text.chars());
    while let Some(c) = chars.next() {
        match (open, c) {
            (None, _) => {
                open = Some(c).filter(|c| "'\"".contains(*c));
                kept.push(c);
            }
            (Some(_), '\\') => drop(chars.next()),
            (Some(quote), _) if quote == c => kept.extend(open.take()),
            _ => {}
        }
    }
    kept
}
