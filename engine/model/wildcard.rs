//! Patterns in which `*` is any text.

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
