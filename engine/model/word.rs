//! Words as text with holes.
//!
//! A stretch that is known only at run time is one character from the last private-use plane, which commands may
//! not contain. So a hole survives when a script cuts or joins words, and is never mistaken for known text.

use std::ops::{BitOr, BitOrAssign};

const FIRST_HOLE: u32 = 0x10_0000;
const TAINTS: u32 = 16;
const FIRST_TREE: u32 = 6 * TAINTS;
/// The first byte of every hole in UTF-8, and of nothing else.
const HOLE_BYTE: u8 = 0xF4;

/// Where data came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Taint(u8);

impl Taint {
    /// Nothing of note.
    pub const NONE: Self = Self(0);
    /// A secret file, or a program that prints one.
    pub const SECRET: Self = Self(1);
    /// The whole environment.
    pub const ENVIRONMENT: Self = Self(2);
    /// An inherited variable named like a credential.
    pub const CREDENTIAL: Self = Self(4);
    /// The network.
    pub const DOWNLOAD: Self = Self(8);

    /// Whether any of `other` is in this.
    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn of(word: &str) -> Self {
        if is_known(word) {
            return Self::NONE;
        }
        let codes = word.chars().filter_map(|c| u32::from(c).checked_sub(FIRST_HOLE));
        Self(codes.filter(|code| *code < FIRST_TREE).fold(0, |all, code| all | (code % TAINTS) as u8))
    }
}

impl BitOr for Taint {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Taint {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// What a stretch of a word that is known only at run time may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hole {
    /// Any text, inside one word.
    Any,
    /// Any number of words.
    Wild,
    /// Digits or hex, or nothing. Unless it starts the word, it may have a minus.
    Token,
    /// A number that may be negative.
    Signed,
    /// One word that is not an option, or nothing.
    Name,
    /// The path of a process substitution.
    Pipe,
    /// Paths below a known folder, by the analysis's own number for it.
    Within(u32),
}

impl Hole {
    pub(crate) fn tainted(self, taint: Taint) -> char {
        let simple = |kind: u32| kind * TAINTS + u32::from(taint.0);
        let code = match self {
            Self::Any => simple(0),
            Self::Wild => simple(1),
            Self::Token => simple(2),
            Self::Name => simple(3),
            Self::Pipe => simple(4),
            Self::Signed => simple(5),
            Self::Within(index) => FIRST_TREE.saturating_add(index),
        };
        char::from_u32(FIRST_HOLE.saturating_add(code)).unwrap_or_else(|| Self::Wild.tainted(taint))
    }

    pub(crate) fn word(self) -> String {
        self.tainted(Taint::NONE).into()
    }

    /// The hole that a character of a word stands for, if it is one.
    pub fn of(c: char) -> Option<Self> {
        let code = u32::from(c).checked_sub(FIRST_HOLE)?;
        let simple =
            [Self::Any, Self::Wild, Self::Token, Self::Name, Self::Pipe, Self::Signed].get((code / TAINTS) as usize);
        Some(simple.copied().unwrap_or_else(|| Self::Within(code - FIRST_TREE)))
    }

    /// Whether this character may be part of it.
    pub(crate) fn may_hold(self, c: char) -> bool {
        match self {
            Self::Token => c.is_ascii_hexdigit() || c == '-',
            Self::Signed => c.is_ascii_digit() || c == '-',
            Self::Pipe => c.is_ascii_digit() || "/dev/fd".contains(c),
            Self::Any | Self::Wild | Self::Name | Self::Within(_) => true,
        }
    }

    /// Whether this character may be the first of a word that starts with it.
    pub(crate) fn may_start_with(self, c: char) -> bool {
        match self {
            Self::Pipe => c == '/',
            Self::Token | Self::Name | Self::Within(_) if c == '-' => false,
            _ => self.may_hold(c),
        }
    }

    /// The hole, if the word is nothing else.
    pub(crate) fn alone(word: &str) -> Option<Self> {
        word.chars().next().filter(|first| first.len_utf8() == word.len()).and_then(Self::of)
    }
}

/// Whether all of a word is known before the command runs.
pub fn is_known(word: &str) -> bool {
    !word.as_bytes().contains(&HOLE_BYTE)
}

pub(crate) fn holes(word: &str) -> impl Iterator<Item = Hole> {
    word.chars().filter_map(Hole::of)
}

/// Unknown text that came from `sources`.
pub(crate) fn any_from(sources: &str) -> String {
    Hole::Any.tainted(Taint::of(sources)).into()
}

/// The word for a person: holes as `…`, control characters escaped.
pub fn shown(word: &str) -> String {
    let show = |mut text: String, c: char| {
        match c {
            _ if Hole::of(c).is_some() => text.push('…'),
            _ if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') => {
                text.extend(c.escape_default());
            }
            _ => text.push(c),
        }
        text
    };
    let is_plain = word.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    if is_plain { word.to_owned() } else { word.chars().fold(String::new(), show) }
}
