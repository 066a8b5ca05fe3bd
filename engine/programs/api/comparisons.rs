//! Rhai's tests on text, as program scripts get them.
//!
//! Each gives its usual answer. A word that it recognises counts as accounted for, and an answer that rests on a stretch
//! which is not known makes the part opaque, so that no script can take "not equal" for "harmless".

use std::borrow::Cow;

use rhai::{Array, Dynamic, INT, Map, NativeCallContext as At, Position, Token};

use crate::model::{Hole, among, holes, is_known, may_fit, wildcard};
use crate::programs::ProgramRun;
use crate::script::{Api, Head, Outcome, Text, array, is_risky, is_risky_argument, pieces, strings, terms};

/// Rhai has no hook for `switch`, so its value is made the operand of an operator that nothing else gives `()`.
const WATCHED: &str = "switch ()| ";

pub(crate) fn watch_switches(code: Cow<'static, str>) -> Cow<'static, str> {
    if !code.contains("switch") {
        return code;
    }
    let (mut watched, mut copied) = (String::new(), 0);
    let in_name = |c: char| c.is_alphanumeric() || c == '_';
    for (at, keyword) in code.match_indices("switch") {
        if !code[..at].ends_with(in_name) && !code[at + keyword.len()..].starts_with(in_name) {
            watched.extend([&code[copied..at], WATCHED]);
            copied = at + keyword.len();
        }
    }
    (watched + &code[copied..]).into()
}

/// The word may also have stood in a string.
pub(crate) fn restore_strings(mut token: Token) -> Token {
    if let Token::StringConstant(text) | Token::InterpolatedString(text) = &mut token
        && text.contains(WATCHED)
    {
        **text = text.replace(WATCHED, "switch").into();
    }
    token
}

/// A pattern such as `-*` sorts words without saying what they are.
fn is_specific(pattern: &str) -> bool {
    !pattern.contains('*') || pattern.contains(char::is_alphanumeric)
}

impl ProgramRun {
    /// Gives `answer`, to whether `word` is these `pieces` with any text between them.
    fn answer(&mut self, answer: bool, word: &str, pieces: &[&str], at: Position) -> bool {
        let first = pieces.first().and_then(|piece| piece.chars().next());
        let may_start = || first.is_none_or(|first| self.invocation.resolver.may_start_with(word, first));
        // An empty word is how scripts see a missing one, and a word that is there is not missing.
        if !answer && !is_known(word) && pieces != [""] && may_fit(pieces, word) && may_start() {
            self.tested_unknown(at);
        }
        answer
    }

    fn equals(&mut self, one: &str, other: &str, at: Position) -> bool {
        match (is_known(one), is_known(other)) {
            (true, true) if one == other => self.usage.used(one),
            (true, true) => {}
            (false, true) => drop(self.answer(false, one, &[other], at)),
            (true, false) => drop(self.answer(false, other, &[one], at)),
            (false, false) if is_number(one) && one == other => self.usage.used(one),
            (false, false) => self.tested_unknown(at),
        }
        one == other
    }

    fn is_among(&mut self, word: &str, patterns: &str, at: Position) -> bool {
        if among(patterns, word) {
            if patterns.split_ascii_whitespace().any(|pattern| is_specific(pattern) && wildcard(pattern, word)) {
                self.usage.used(word);
            }
            return true;
        }
        for pattern in patterns.split_ascii_whitespace().take_while(|_| !is_known(word)) {
            self.answer(false, word, &pattern.split('*').collect::<Vec<_>>(), at);
        }
        false
    }

    fn starts_with(&mut self, word: &str, start: &str, at: Position) -> bool {
        if word.starts_with(start) && start.contains(char::is_alphanumeric) {
            self.usage.used(word);
        }
        self.answer(word.starts_with(start), word, &[start, ""], at)
    }

    fn contains(&mut self, word: &str, piece: &str, at: Position) -> bool {
        if !is_known(piece) {
            self.tested_unknown(at);
        }
        self.answer(word.contains(piece), word, &["", piece, ""], at)
    }

    /// The script takes `text` apart at `separator`, of which a stretch that is not known may hold more.
    fn splits(&mut self, text: &str, separator: &str, at: Position) {
        if !is_known(text) && holes(text).any(|hole| separator.chars().all(|c| hole.may_hold(c))) {
            self.tested_unknown(at);
        }
    }

    fn index_of(&mut self, word: &str, piece: &str, at: Position) -> INT {
        let before = word.split_once(piece).map(|(before, _)| before);
        self.splits(before.unwrap_or(word), piece, at);
        before.map_or(-1, |before| before.chars().count() as INT)
    }

    fn split(&mut self, word: &str, separator: &str, most: INT, at: Position) -> Array {
        let most = usize::try_from(most).unwrap_or(1).max(1);
        let pieces = || word.splitn(most, separator);
        // The last piece that may be made is not taken apart.
        pieces().take(most - 1).for_each(|piece| self.splits(piece, separator, at));
        array(pieces())
    }

    fn is_same_letter(&mut self, one: char, other: char, at: Position) -> bool {
        if !is_known(&String::from_iter([one, other])) {
            self.tested_unknown(at);
        }
        one == other
    }

    fn length(&mut self, word: &str, at: Position) -> INT {
        self.splits(word, " ", at);
        word.chars().count() as INT
    }

    /// A place after a stretch that is not known could be anywhere.
    fn sub_string(&mut self, word: &str, start: INT, length: INT, at: Position) -> String {
        let from_end = || word.chars().count().saturating_sub(start.unsigned_abs() as usize);
        let skipped = usize::try_from(start).ok();
        if word.chars().take(skipped.unwrap_or(0)).any(|c| Hole::of(c).is_some_and(|hole| hole != Hole::Token)) {
            self.tested_unknown(at);
        }
        word.chars().skip(skipped.unwrap_or_else(from_end)).take(usize::try_from(length).unwrap_or(0)).collect()
    }

    /// A number and a found path are no names.
    fn judges_name(&mut self, is_risky: bool, name: &str, at: Position) -> bool {
        if !is_risky && holes(name).any(|hole| matches!(hole, Hole::Any | Hole::Wild | Hole::Name)) {
            self.tested_unknown(at);
        }
        is_risky
    }

    fn switches_on(&mut self, value: &Dynamic, at: Position) {
        if let Ok(items) = value.as_array_ref() {
            return items.iter().for_each(|item| self.switches_on(item, at));
        }
        let Ok(word) = value.as_immutable_string_ref() else { return };
        let word = word.as_str();
        if !is_known(word) {
            self.tested_unknown(at);
        } else if self.script.source.contains(&format!("\"{word}\"")) {
            // Which case was taken cannot be seen from here, so a word that the script spells out is taken to have one.
            self.usage.used(word);
        }
    }
}

/// Scripts ask whether a word is some number by comparing it with `any_token()`.
fn is_number(word: &str) -> bool {
    Hole::alone(word) == Some(Hole::Token)
}

pub(super) fn define(api: &mut Api<ProgramRun>) {
    macro_rules! stand_in {
        ($name:literal, |$run:ident, $at:ident $(, $argument:ident: $kind:ty)*| $body:expr) => {
            let running = api.running.clone();
            api.add(Head::built_in($name), move |at: At $(, $argument: $kind)*| -> Outcome<_> {
                let (state, $at) = (running.get()?, at.call_position());
                let mut $run = state.borrow_mut();
                Ok($body)
            });
        };
    }
    stand_in!("==", |run, at, one: Text, other: Text| run.equals(&one, &other, at));
    stand_in!("!=", |run, at, one: Text, other: Text| !run.equals(&one, &other, at));
    stand_in!("==", |run, at, one: char, other: char| run.is_same_letter(one, other, at));
    stand_in!("!=", |run, at, one: char, other: char| !run.is_same_letter(one, other, at));
    stand_in!("among", |run, at, word: Text, patterns: Text| run.is_among(&word, &patterns, at));
    stand_in!("among", |run, at, words: Array, patterns: Text| {
        let words = words.iter().filter_map(|word| word.as_immutable_string_ref().ok());
        // Each word is tested, so that each that fits is accounted for.
        words.filter(|word| run.is_among(word, &patterns, at)).count() > 0
    });
    stand_in!("starts_with", |run, at, word: Text, start: Text| run.starts_with(&word, &start, at));
    stand_in!("starts_with", |run, at, word: Text, start: char| run.starts_with(&word, &start.to_string(), at));
    stand_in!("ends_with", |run, at, word: Text, end: Text| run.answer(word.ends_with(&*end), &word, &["", &end], at));
    stand_in!("ends_with", |run, at, word: Text, end: char| {
        run.answer(word.ends_with(end), &word, &["", &end.to_string()], at)
    });
    stand_in!("contains", |run, at, word: Text, piece: Text| run.contains(&word, &piece, at));
    stand_in!("contains", |run, at, word: Text, letter: char| run.contains(&word, &letter.to_string(), at));
    stand_in!("index_of", |run, at, word: Text, piece: Text| run.index_of(&word, &piece, at));
    stand_in!("index_of", |run, at, word: Text, letter: char| run.index_of(&word, &letter.to_string(), at));
    stand_in!("split", |run, at, word: Text, separator: Text| run.split(&word, &separator, INT::MAX, at));
    stand_in!("split", |run, at, word: Text, letter: char| run.split(&word, &letter.to_string(), INT::MAX, at));
    stand_in!("split", |run, at, word: Text, separator: Text, most: INT| run.split(&word, &separator, most, at));
    stand_in!("split", |run, at, word: Text, letter: char, most: INT| run.split(&word, &letter.to_string(), most, at));
    stand_in!("split", |run, at, word: Text| {
        run.splits(&word, " ", at);
        array(word.split_whitespace())
    });
    stand_in!("len", |run, at, word: Text| run.length(&word, at));
    stand_in!("get$len", |run, at, word: Text| run.length(&word, at));
    stand_in!("sub_string", |run, at, word: Text, start: INT| run.sub_string(&word, start, INT::MAX, at));
    stand_in!("sub_string", |run, at, word: Text, start: INT, length: INT| run.sub_string(&word, start, length, at));
    stand_in!("contains", |run, at, map: Map, key: Text| map.keys().any(|own| run.equals(&key, own, at)));
    stand_in!("is_risky", |run, at, name: Text| run.judges_name(is_risky(&name), &name, at));
    stand_in!("are_risky", |run, at, words: Array| {
        strings(words)?.iter().any(|word| run.judges_name(is_risky_argument(word), word, at))
    });
    stand_in!("terms", |run, at, word: Text| {
        run.splits(&word, " ", at);
        array(terms(&word))
    });
    stand_in!("pieces", |run, at, word: Text| {
        run.splits(&word, " ", at);
        array(pieces(&word))
    });
    stand_in!("|", |run, at, _keyword: (), value: Dynamic| {
        run.switches_on(&value, at);
        value
    });
}
