//! Brace expansion: `{a,b}` and `{1..3}`.

use super::fields::{Chunk, Quoting};
use crate::model::Hole;
use crate::shell::syntax::{MAX_NESTING, Parsed, Refusal};

const MAX_WORDS: usize = 4096;
const MAX_ATOMS: usize = 1 << 20;

/// An unquoted character, or a whole chunk in which braces mean nothing.
#[derive(Clone, Copy)]
enum Atom<'a> {
    Char(char),
    Chunk(&'a Chunk),
}

#[derive(Default)]
pub(super) struct Expansion {
    pub words: Vec<Vec<Chunk>>,
    /// bash and zsh would not agree on it.
    pub disputed: bool,
    atoms: usize,
}

pub(super) fn expand(chunks: &[Chunk]) -> Parsed<Expansion> {
    let mut atoms = Vec::new();
    for chunk in chunks {
        match chunk.quoting {
            Quoting::Plain => atoms.extend(chunk.text.chars().map(Atom::Char)),
            _ => atoms.push(Atom::Chunk(chunk)),
        }
    }
    let mut expansion = Expansion::default();
    expansion.add(&atoms, 0)?;
    // bash expands braces first, so they can put a name after a `$`.
    expansion.disputed |= expansion.words.len() > 1 && atoms.iter().any(|atom| matches!(atom, Atom::Char('$')));
    // zsh splits a substitution before it looks for braces.
    let splits = |chunk: &Chunk| chunk.quoting == Quoting::Expanded && chunk.text.contains(char::is_whitespace);
    expansion.disputed |= expansion.words.len() > 1 && chunks.iter().any(splits);
    // An expansion that comes out empty is dropped by bash and kept by zsh.
    let may_vanish =
        |chunk: &Chunk| chunk.quoting == Quoting::Expanded && chunk.text.chars().all(|c| Hole::of(c).is_some());
    expansion.disputed |= expansion.words.len() > 1 && expansion.words.iter().any(|word| word.iter().all(may_vanish));
    Ok(expansion)
}

impl Expansion {
    fn add(&mut self, atoms: &[Atom<'_>], depth: usize) -> Parsed<()> {
        self.atoms += atoms.len();
        if self.words.len() >= MAX_WORDS || self.atoms > MAX_ATOMS || depth > MAX_NESTING {
            return Err(Refusal::TooLarge);
        }
        let Some((open, close, choices)) = self.first_group(atoms)? else {
            self.words.push(rejoin(atoms));
            return Ok(());
        };
        let (before, after) = (atoms.get(..open).unwrap_or_default(), atoms.get(close + 1..).unwrap_or_default());
        for choice in choices {
            // An empty word is dropped by bash and kept by zsh.
            self.disputed |= before.is_empty() && choice.is_empty() && after.is_empty();
            self.add(&[before, &choice, after].concat(), depth + 1)?;
        }
        Ok(())
    }

    #[expect(clippy::type_complexity, reason = "used once")]
    fn first_group<'a>(&mut self, atoms: &[Atom<'a>]) -> Parsed<Option<(usize, usize, Vec<Vec<Atom<'a>>>)>> {
        let (mut depth, mut cuts) = (0usize, Vec::new());
        let slice = |from: usize, to: usize| atoms.get(from + 1..to).unwrap_or_default();
        let last_comma = atoms.iter().rposition(|atom| matches!(atom, Atom::Char(',')));
        for (at, atom) in atoms.iter().enumerate() {
            match (atom, depth) {
                (Atom::Char('{'), 0) => (depth, cuts) = (1, vec![at]),
                (Atom::Char('{'), _) => depth += 1,
                (Atom::Char(','), 1) => cuts.push(at),
                (Atom::Char('}'), 1) => {
                    let open = cuts.first().copied().unwrap_or(at);
                    cuts.push(at);
                    if cuts.len() > 2 {
                        self.disputed |= slice(open, at).iter().any(|atom| {
                            matches!(atom, Atom::Chunk(Chunk { text, quoting: Quoting::Expanded }) if !crate::model::is_known(text))
                        });
                        let choices = cuts.iter().zip(cuts.iter().skip(1)).map(|(from, to)| slice(*from, *to).to_vec());
                        return Ok(Some((open, at, choices.collect())));
                    }
                    let inside: String = rejoin(slice(open, at)).into_iter().map(|chunk| chunk.text).collect();
                    let plain = slice(open, at).iter().all(|atom| matches!(atom, Atom::Char(_)));
                    if let Some(values) = range(&inside).filter(|_| plain) {
                        let choices = values?.iter().map(|value| value.chars().map(Atom::Char).collect()).collect();
                        return Ok(Some((open, at, choices)));
                    }
                    self.disputed |= inside.contains("..") || inside.contains('{');
                    // Shells differ on whether a later `,` and `}` reopen a group that had no comma.
                    self.disputed |= last_comma > Some(at);
                    depth = 0;
                }
                (Atom::Char('}'), 2..) => depth -= 1,
                _ => {}
            }
        }
        self.disputed |= depth > 0 && atoms.iter().any(|atom| matches!(atom, Atom::Char('}')));
        Ok(None)
    }
}

fn range(text: &str) -> Option<Parsed<Vec<String>>> {
    let (from, to) = text.split_once("..")?;
    let number = |text: &str| text.parse::<u32>().ok().filter(|number| number.to_string() == text);
    let letter = |text: &str| text.parse::<char>().ok().filter(char::is_ascii_lowercase).map(u32::from);
    let numbers = number(from).zip(number(to));
    let (from, to) = numbers.or(letter(from).zip(letter(to)))?;
    if from.abs_diff(to) as usize >= MAX_WORDS {
        return Some(Err(Refusal::TooLarge));
    }
    let show = |value: u32| if numbers.is_some() { value.to_string() } else { char::from(value as u8).to_string() };
    Some(Ok(if from <= to { (from..=to).map(show).collect() } else { (to..=from).rev().map(show).collect() }))
}

fn rejoin(atoms: &[Atom<'_>]) -> Vec<Chunk> {
    let mut chunks: Vec<Chunk> = Vec::new();
    for atom in atoms {
        match (atom, chunks.last_mut()) {
            (Atom::Char(c), Some(last)) if last.quoting == Quoting::Plain => last.text.push(*c),
            (Atom::Char(c), _) => chunks.push(Chunk { text: c.to_string(), quoting: Quoting::Plain }),
            (Atom::Chunk(chunk), _) => chunks.push(Chunk::clone(chunk)),
        }
    }
    chunks
}
