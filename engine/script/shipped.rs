//! The scripts embedded in the binary.

use std::ops::Range;

use super::LITERAL;
use crate::model::wildcard;

static TEXT: &str = include_str!(concat!(env!("OUT_DIR"), "/shipped.txt"));

pub(crate) struct Embedded {
    file: Range<usize>,
    source: Range<usize>,
    code: Range<usize>,
    /// The length of its header.
    pub head: usize,
}

fn text(place: &Range<usize>) -> &'static str {
    TEXT.get(place.clone()).unwrap_or_default()
}

impl Embedded {
    /// Its path below `policies/`.
    pub fn file(&self) -> &'static str {
        text(&self.file)
    }

    pub fn name(&self) -> &'static str {
        self.file().rsplit('/').next().unwrap_or_default().trim_end_matches(".rhai")
    }

    pub fn source(&self) -> &'static str {
        text(&self.source)
    }

    /// The same tokens on the same lines, packed by the build script.
    pub fn code(&self) -> &'static str {
        text(&self.code)
    }
}

/// The string that a stand-in in packed code is for.
pub(crate) fn literal(stand_in: &str) -> Option<&'static str> {
    TEXT.get(stand_in.strip_prefix(LITERAL)?.parse().ok()?..)?.split('\0').next()
}

include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

/// The place in [`PROGRAMS`] of the script that describes `program`.
pub(crate) fn describing(program: &str) -> Option<usize> {
    let named = NAMES.binary_search_by_key(&program, |(name, _)| text(name)).ok().and_then(|at| NAMES.get(at));
    named.or_else(|| PATTERNS.iter().find(|(pattern, _)| wildcard(text(pattern), program))).map(|(_, index)| *index)
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    NAMES.iter().map(|(name, _)| text(name))
}
