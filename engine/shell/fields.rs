//! From expanded chunks to a command's words: braces, `~`, splitting and globs.

use super::parse::Parsed;
use super::state::State;
use super::syntax::{Piece, Word};
use super::walker::{Io, Walker};
use super::{Hole, Taint, braces, holes, is_known};

/// More words of unknown count than this are not tried in every combination.
const MAX_READINGS: usize = 27;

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
}

pub(super) type Field = (String, Count);

/// Each list of words that `fields` may turn into. A word of unknown count is tried absent, once and twice.
pub(super) fn combinations(fields: Vec<Field>) -> Vec<Vec<String>> {
    let mut readings = vec![Vec::with_capacity(fields.len())];
    for (word, count) in fields {
        let times: &[usize] = if count == Count::Many { &[1, 0, 2] } else { &[1, 0] };
        if let ([only], Count::One) = (readings.as_mut_slice(), count) {
            only.push(word);
        } else if count == Count::One || readings.len() * times.len() > MAX_READINGS {
            let word = if count == Count::One { word } else { Hole::Wild.word() };
            readings.iter_mut().for_each(|reading| reading.push(word.clone()));
        } else {
            let extend = |reading: &Vec<String>, times: usize| [reading.clone(), vec![word.clone(); times]].concat();
            readings = times.iter().flat_map(|times| readings.iter().map(|reading| extend(reading, *times))).collect();
        }
    }
    readings
}

impl Walker<'_> {
    /// Each list of words that `words` may expand to, in bash or in zsh.
    pub fn readings(&mut self, words: &[Word], state: &mut State, io: &Io) -> Parsed<Vec<Vec<String>>> {
        let mut expanded = Vec::with_capacity(words.len());
        for word in words {
            let chunks = self.chunks(word, state, io)?;
            if word.0.iter().any(|piece| matches!(piece, Piece::Plain(text) if text.contains('{'))) {
                let expansion = braces::expand(&chunks)?;
                self.spend(expansion.words.iter().flatten().map(|chunk| chunk.text.len() + 64).sum())?;
                if expansion.disputed {
                    self.not_understood("braces that shells read differently", io);
                }
                expanded.extend(expansion.words);
            } else {
                expanded.push(chunks);
            }
        }
        expanded.iter_mut().for_each(|chunks| self.expand_tilde(chunks, state));
        let is_split =
            |chunk: &Chunk| chunk.quoting == Quoting::Expanded && chunk.text.contains([' ', '\t', '\n', '*', '?', '[']);
        let mut readings = Vec::new();
        if expanded.iter().flatten().any(is_split) {
            // zsh leaves a variable whole, and splits a substitution without globbing it.
            for (split, glob) in [(true, true), (false, false), (true, false)] {
                for reading in combinations(self.fields(expanded.clone(), split, glob, state, io)?) {
                    if !readings.contains(&reading) {
                        readings.push(reading);
                    }
                }
            }
            return Ok(readings);
        }
        Ok(combinations(self.fields(expanded, true, true, state, io)?))
    }

    pub fn expand_tilde(&self, chunks: &mut Vec<Chunk>, state: &State) {
        let alone = chunks.len() == 1;
        let Some(first) = chunks.first_mut().filter(|chunk| chunk.quoting == Quoting::Plain) else { return };
        let home = || match state.variables.get("HOME") {
            Some(variable) => variable.value.as_deref().map(str::to_owned),
            None => self.scene.world.machine.env.get("HOME").cloned(),
        };
        let head = match first.text.strip_prefix('~') {
            Some(rest) if rest.starts_with('/') || (rest.is_empty() && alone) => home(),
            Some(_) => None,
            // zsh turns `=ls` into that program's path, and bash expands the tilde in `if=~/x`.
            None if first.text.starts_with('=') && first.text.trim_start_matches('=').len() + 1 == first.text.len() => {
                if first.text.len() == 1 && alone {
                    return;
                }
                None
            }
            None => {
                let assigns = first.text.split_once('=').filter(|(name, _)| super::variables::is_name(name));
                let Some((name, value)) = assigns.filter(|(_, value)| value.starts_with('~') || value.contains(":~"))
                else {
                    return;
                };
                let home = home().filter(|_| value.starts_with("~/") && !value.contains(":~"));
                let (head, rest) =
                    (format!("{name}={}", home.unwrap_or_else(|| Hole::Any.word())), value[1..].to_owned());
                first.text = rest;
                chunks.insert(0, Chunk { text: head, quoting: Quoting::Quoted });
                return;
            }
        };
        first.text.remove(0);
        chunks.insert(0, Chunk { text: head.unwrap_or_else(|| Hole::Any.word()), quoting: Quoting::Quoted });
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
    let splits = |chunk: &Chunk| {
        chunk.quoting == Quoting::Expanded && holes(&chunk.text).any(|hole| matches!(hole, Hole::Any | Hole::Within(_)))
    };
    Some(match Hole::alone(&text) {
        Some(Hole::Within(_)) if bare => (text, Count::Many),
        // The text around a wild hole is kept, so that objections can still see it.
        _ if is_glob || chunks.iter().any(splits) => {
            (format!("{text}{}", Hole::Wild.tainted(Taint::of(&text))), Count::One)
        }
        _ if bare && text.chars().all(|c| Hole::of(c).is_some()) => (text, Count::AtMostOne),
        _ => (text, Count::One),
    })
}
