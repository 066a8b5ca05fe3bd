//! The `//!` lines that open a script. The build script reads them too, so this file depends on nothing.

/// In a packed script, a string that starts with this stands for one that is stored apart.
pub(crate) const LITERAL: char = '\u{10fffd}';

/// The keys that a header may have.
pub(crate) const KEYS: [&str; 6] = ["on", "rank", "needs", "replaces", "programs", "inert"];

/// Each header line with its number, counted from 1.
pub(crate) fn lines(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let comments = source.lines().map(str::trim).take_while(|line| line.is_empty() || line.starts_with("//"));
    comments.enumerate().filter_map(|(index, line)| Some((index + 1, line.strip_prefix("//!")?.trim_start())))
}

/// The source up to the end of its last header line, which spares later looks the examples below it.
pub(crate) fn head(source: &str) -> &str {
    let count = lines(source).last().map_or(0, |(number, _)| number);
    &source[..source.split_inclusive('\n').take(count).map(str::len).sum()]
}

/// The line's key and value, if the key is one of [`KEYS`].
pub(crate) fn field(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = line.split_once(':')?;
    Some((KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key.trim_end()))?, value))
}

pub(crate) fn words(value: &str) -> impl Iterator<Item = &str> {
    value.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

/// The words of every line with this key.
pub(crate) fn values<'a>(source: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    lines(source)
        .filter_map(|(_, line)| field(line))
        .filter(move |(found, _)| *found == key)
        .flat_map(|(_, value)| words(value))
}

/// The programs that a script of this name describes.
pub(crate) fn programs<'a>(name: &'a str, source: &'a str) -> Vec<&'a str> {
    let named: Vec<&str> = values(source, "programs").collect();
    if named.is_empty() { vec![name] } else { named }
}
