//! Patterns in which `*` is any text.

use super::Hole;

/// Whether `text` fits `pattern`, where `*` is any text and nothing else is special.
pub(crate) fn wildcard(pattern: &str, text: &str) -> bool {
    let Some((head, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, tail) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inner = text.strip_prefix(head).and_then(|text| text.strip_suffix(tail));
    inner.and_then(|inner| middle.split('*').try_fold(inner, |left, piece| Some(left.split_once(piece)?.1))).is_some()
}

/// Whether `text` fits one of the blank-separated `patterns`.
pub(crate) fn among(patterns: &str, text: &str) -> bool {
    let agree = |own: Option<&u8>, found: Option<&u8>| own == found || own == Some(&b'*');
    let (first, last) = (text.as_bytes().first(), text.as_bytes().last());
    let may_fit = |pattern: &&str| agree(pattern.as_bytes().first(), first) && agree(pattern.as_bytes().last(), last);
    patterns.split_ascii_whitespace().filter(may_fit).any(|pattern| wildcard(pattern, text))
}

/// Whether the holes of `word` could be filled so that it is `pieces`, in order, with any text between them.
pub(crate) fn may_fit(pieces: &[&str], word: &str) -> bool {
    let gaps_between = pieces.iter().flat_map(|piece| piece.chars().map(Some).chain([None]));
    let mut steps: Vec<Option<char>> = gaps_between.collect();
    steps.pop();
    // Which numbers of steps the word so far can have taken. A gap is a step that any text may stay in.
    let mut reached = vec![false; steps.len() + 1];
    let advance = |reached: &mut [bool], fills: &dyn Fn(usize, char) -> bool| {
        let mut arrives = false;
        for (at, (reached, step)) in reached.iter_mut().zip(steps.iter().chain([&None])).enumerate() {
            *reached |= arrives;
            arrives = *reached && step.is_none_or(|wanted| fills(at, wanted));
        }
    };
    reached.iter_mut().take(1).for_each(|start| *start = true);
    advance(&mut reached, &|_, _| false);
    for (offset, c) in word.char_indices() {
        let Some(hole) = Hole::of(c) else {
            let mut arrives = false;
            for (at, reached) in reached.iter_mut().enumerate() {
                let stays = *reached && steps.get(at) == Some(&None);
                (*reached, arrives) = (stays || arrives, *reached && steps.get(at) == Some(&Some(c)));
            }
            advance(&mut reached, &|_, _| false);
            continue;
        };
        let fills =
            |at, wanted| if (offset, at) == (0, 0) { hole.may_start_with(wanted) } else { hole.may_hold(wanted) };
        advance(&mut reached, &fills);
    }
    reached.last() == Some(&true)
}
