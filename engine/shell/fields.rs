//! From expanded chunks to a command's words: braces, `~`, splitting and globs.

use super::braces;
use super::state::State;
use super::walker::{Io, Walker};
use crate::model::{Hole, Taint, any_from, holes, is_known};
use crate::shell::syntax::{Parsed, Piece, Word};

/// More words of unknown count than this are not tried in every combination.
const MAX_READINGS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quoting {
    Plain,
    Quoted,
    /// The result of an unquoted expansion, which bash splits and globs and zsh may not.
    Expanded,
}

#[derive(Clone)]
pub(super) struct Chunk {
    pub text: String,
    pub quoting: Quoting,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Count {
    One,
    AtMostOne,
    Many,
    /// Further matches of a glob, after this many words that may not be matches at all.
    BesideOrInstead(usize),
    /// One word, with or without a minus before it.
    MaybeNegative,
}

pub(super) type Field = (String, Count);

/// Each list of words that `fields` may turn into. A word of unknown count is tried absent, once and three times:
/// in `xargs grep --label`, the third is the first that is opened.
pub(super) fn combinations(fields: Vec<Field>) -> Vec<Vec<String>> {
    let mut readings = vec![Vec::with_capacity(fields.len())];
    for (word, count) in fields {
        if let ([only], Count::One) = (readings.as_mut_slice(), count) {
            only.push(word);
            continue;
        }
        // Each choice is how many earlier words go, and the words that come.
        let times = |dropped: usize, times: usize| (dropped, vec![word.clone(); times]);
        let mut choices = match count {
            Count::One => vec![times(0, 1)],
            Count::AtMostOne => vec![times(0, 1), times(0, 0)],
            Count::Many => vec![times(0, 1), times(0, 0), times(0, 3)],
            Count::BesideOrInstead(listed) => vec![times(0, 1), times(0, 0), times(listed, 1), times(listed, 3)],
            Count::MaybeNegative => vec![times(0, 1), (0, vec![format!("-{word}")])],
        };
        if readings.len() * choices.len() > MAX_READINGS {
            choices = vec![(0, vec![Hole::Wild.word()])];
        }
        if let [(_, words)] = choices.as_slice() {
            readings.iter_mut().for_each(|reading| reading.extend_from_slice(words));
            continue;
        }
        let extend = |reading: &Vec<String>, (dropped, words): &(usize, Vec<String>)| {
            reading.iter().take(reading.len().saturating_sub(*dropped)).chain(words).cloned().collect()
        };
        readings = choices.iter().flat_map(|choice| readings.iter().map(|reading| extend(reading, choice))).collect();
    }
    readings
}

impl Walker<'_> {
    /// Each list of words that `words` may expand to, in bash or in zsh.
    pub fn readings(&mut self, words: &[Word], state: &mut State, io: &Io) -> Parsed<Vec<Vec<String>>> {
        let mut expanded = Vec::with_capacity(words.len());
        let (mut variable_splits, mut substitution_splits) = (false, false);
        for word in words {
            let has_braces = word.0.iter().any(|piece| matches!(piece, Piece::Plain(text) if text.contains('{')));
            let before = has_braces.then(|| state.clone());
            let chunks = self.chunks(word, state, io)?;
            for (piece, chunk) in word.0.iter().filter(|piece| **piece != Piece::Uncertain).zip(&chunks) {
                let splits = chunk.quoting == Quoting::Expanded && chunk.text.contains([' ', '\t', '\n']);
                variable_splits |= splits && matches!(piece, Piece::Parameter { .. });
                substitution_splits |= splits && matches!(piece, Piece::Command { .. });
            }
            if let Some(before) = before {
                let expansion = braces::expand(&chunks)?;
                self.spend(expansion.words.iter().flatten().map(|chunk| chunk.text.len() + 64).sum())?;
                // Shells expand braces first, and then make any assignment once for each word.
                if expansion.disputed || before != *state {
                    self.not_understood("braces that shells read differently", io);
                }
                expanded.extend(expansion.words);
            } else {
                expanded.push(chunks);
            }
        }
        if variable_splits && substitution_splits {
            self.not_understood("a variable and a substitution that shells split differently", io);
        }
        for chunks in &mut expanded {
            let looks_up =
                chunks.iter().any(|chunk| chunk.quoting == Quoting::Plain && chunk.text.starts_with(['~', '=']));
            self.expand_tilde(chunks, state);
            // In zsh a user or program that is not found is an error.
            if looks_up && chunks.iter().any(|chunk| !is_known(&chunk.text)) {
                self.may_abort(state, io);
            }
        }
        // bash expands the tilde in `if=~/x`, and zsh does not.
        let mut spellings = Vec::new();
        if expanded.iter().any(|chunks| self.with_assigned_tilde(chunks, state).is_some()) {
            let in_bash =
                |chunks: &Vec<Chunk>| self.with_assigned_tilde(chunks, state).unwrap_or_else(|| chunks.clone());
            spellings.push(expanded.iter().map(in_bash).collect());
        }
        let is_split =
            |chunk: &Chunk| chunk.quoting == Quoting::Expanded && chunk.text.contains([' ', '\t', '\n', '*', '?', '[']);
        let splits = expanded.iter().flatten().any(is_split);
        if !splits && spellings.is_empty() {
            return Ok(combinations(self.fields(expanded, true, true, state, io)?));
        }
        spellings.push(expanded);
        let mut readings = Vec::new();
        for words in spellings {
            // zsh leaves a variable whole, and splits a substitution without globbing it.
            for (split, glob) in [(true, true), (false, false), (true, false)] {
                for reading in combinations(self.fields(words.clone(), split, glob, state, io)?) {
                    if !readings.contains(&reading) {
                        readings.push(reading);
                    }
                }
            }
        }
        Ok(readings)
    }

    fn home(&self, state: &State) -> Option<String> {
        match state.variables.get("HOME") {
            Some(variable) => variable.value.as_deref().map(str::to_owned),
            None => self.resolver.world.machine.env.get("HOME").cloned(),
        }
    }

    pub fn expand_tilde(&self, chunks: &mut Vec<Chunk>, state: &State) {
        let alone = chunks.len() == 1;
        if may_start_late(chunks) {
            return forget(chunks);
        }
        let Some(first) = chunks.first_mut().filter(|chunk| chunk.quoting == Quoting::Plain) else { return };
        match first.text.strip_prefix('~') {
            Some(rest) if rest.starts_with('/') || (rest.is_empty() && alone) => {
                first.text.remove(0);
                let text = self.home(state).unwrap_or_else(|| Hole::Any.word());
                chunks.insert(0, Chunk { text, quoting: Quoting::Quoted });
            }
            Some(_) => forget(chunks),
            // zsh turns `=ls` into that program's path.
            None if first.text.starts_with('=')
                && !first.text.starts_with("==")
                && (first.text.len() > 1 || !alone) =>
            {
                forget(chunks);
            }
            None => {}
        }
    }

    /// The word with the tilde of `name=~/x` expanded, if it has one.
    pub fn with_assigned_tilde(&self, chunks: &[Chunk], state: &State) -> Option<Vec<Chunk>> {
        let (first, others) = chunks.split_first().filter(|(first, _)| first.quoting == Quoting::Plain)?;
        let (name, value) = first.text.split_once('=')?;
        let in_list = chunks.iter().any(|chunk| chunk.quoting == Quoting::Plain && chunk.text.contains(":~"));
        if !super::is_name(name.trim_end_matches('+')) || !(in_list || value.starts_with('~')) {
            return None;
        }
        let mut value = [&[Chunk { text: value.to_owned(), quoting: Quoting::Plain }], others].concat();
        if in_list {
            forget(&mut value)
        } else {
            self.expand_tilde(&mut value, state)
        }
        value.insert(0, Chunk { text: format!("{name}="), quoting: Quoting::Plain });
        Some(value)
    }

    fn fields(
        &mut self,
        words: Vec<Vec<Chunk>>,
        split: bool,
        glob: bool,
        state: &State,
        io: &Io,
    ) -> Parsed<Vec<Field>> {
        let mut fields = Vec::with_capacity(words.len());
        for word in words {
            let pieces = if split { split_at_blanks(word) } else { vec![word] };
            for chunks in pieces {
                let globs =
                    |chunk: &Chunk| chunk.quoting == Quoting::Plain || (glob && chunk.quoting == Quoting::Expanded);
                let is_glob = chunks.iter().any(|chunk| globs(chunk) && chunk.text.contains(['*', '?', '[']));
                let escapes = |chunk: &Chunk| chunk.quoting == Quoting::Expanded && chunk.text.contains('\\');
                if is_glob && chunks.iter().any(escapes) {
                    self.not_understood("a backslash that an expansion puts in a glob", io);
                }
                if is_glob && chunks.iter().any(|chunk| !is_known(&chunk.text)) {
                    self.may_abort(state, io);
                }
                match field(&chunks, is_glob) {
                    Some((text, Count::One)) if is_glob && is_known(&text) => {
                        let marked = chunks.iter().flat_map(|chunk| chunk.text.chars().map(move |c| (c, globs(chunk))));
                        fields.extend(self.glob(&marked.collect::<Vec<_>>(), text, state, io)?);
                    }
                    field => fields.extend(field),
                }
            }
        }
        Ok(fields)
    }
}

/// zsh also expands a `~` or `=` that follows only empty expansions, or a split. `"$commit"~1` is left to git.
fn may_start_late(chunks: &[Chunk]) -> bool {
    let expands = |next: &Chunk| {
        let is_ancestor = next
            .text
            .strip_prefix('~')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()) && !rest.contains('/'));
        next.quoting == Quoting::Plain && next.text.starts_with(['~', '=']) && !is_ancestor
    };
    let mut at_start = true;
    chunks.iter().enumerate().any(|(index, chunk)| {
        let is_late = at_start && index > 0 && expands(chunk);
        let solid = chunk.text.trim_end_matches(|c| Hole::of(c).is_some());
        at_start = (at_start && solid.is_empty())
            || (chunk.quoting == Quoting::Expanded && solid.ends_with([' ', '\t', '\n']));
        is_late
    })
}

/// Makes a word unknown, and keeps whether it may become several.
fn forget(chunks: &mut Vec<Chunk>) {
    let text: String = chunks.iter().map(|chunk| chunk.text.as_str()).collect();
    let is_one = |chunk: &Chunk| match chunk.quoting {
        Quoting::Plain => !chunk.text.contains(['*', '?', '[']),
        quoting => quoting == Quoting::Quoted,
    };
    let quoting = if chunks.iter().all(is_one) { Quoting::Quoted } else { Quoting::Expanded };
    *chunks = vec![Chunk { text: any_from(&text), quoting }];
}

fn split_at_blanks(word: Vec<Chunk>) -> Vec<Vec<Chunk>> {
    let (mut words, mut current) = (Vec::new(), Vec::new());
    for chunk in word {
        if chunk.quoting != Quoting::Expanded {
            current.push(chunk);
            continue;
        }
        for (index, text) in chunk.text.split([' ', '\t', '\n']).enumerate() {
            if index > 0 {
                words.push(std::mem::take(&mut current));
            }
            current.push(Chunk { text: text.to_owned(), quoting: Quoting::Expanded });
        }
    }
    words.push(current);
    words
}

/// The word that `chunks` make, unless it is empty and unquoted.
fn field(chunks: &[Chunk], is_glob: bool) -> Option<Field> {
    let text: String = chunks.iter().map(|chunk| chunk.text.as_str()).collect();
    let bare = chunks.iter().all(|chunk| chunk.quoting == Quoting::Expanded);
    if is_known(&text) {
        return (!(bare && text.is_empty())).then_some((text, Count::One));
    }
    // A sign matters only where it could make an option, now or once the word is printed and split.
    let is_signed = |word: &str| word.chars().map_while(Hole::of).any(|hole| hole == Hole::Signed);
    let (leads, follows_blank) = (is_signed(&text), text.split([' ', '\t', '\n']).skip(1).any(is_signed));
    let text = if follows_blank { text } else { text.replace(&Hole::Signed.word(), &Hole::Token.word()) };
    let splits = |chunk: &Chunk| {
        chunk.quoting == Quoting::Expanded && holes(&chunk.text).any(|hole| matches!(hole, Hole::Any | Hole::Within(_)))
    };
    Some(match Hole::alone(&text) {
        Some(Hole::Within(_)) if bare => (text, Count::Many),
        // The text around a wild hole is kept, so that objections can still see it.
        _ if is_glob || chunks.iter().any(splits) => {
            (format!("{text}{}", Hole::Wild.tainted(Taint::of(&text))), Count::One)
        }
        _ if leads => (text, Count::MaybeNegative),
        _ if bare && text.chars().all(|c| Hole::of(c).is_some()) => (text, Count::AtMostOne),
        _ => (text, Count::One),
    })
}
