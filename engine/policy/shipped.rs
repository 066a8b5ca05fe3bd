//! The scripts embedded in the binary, as pairs of name and source.

use crate::paths::wildcard;

include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

/// The place in [`PROGRAMS`] of the script that describes `program`.
pub(super) fn describing(program: &str) -> Option<usize> {
    let named = NAMES.binary_search_by_key(&program, |(name, _)| name).ok().and_then(|at| NAMES.get(at));
    named.or_else(|| PATTERNS.iter().find(|(pattern, _)| wildcard(pattern, program))).map(|(_, index)| *index)
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    NAMES.iter().map(|(name, _)| *name)
}
