//! Facts about shell text that are found without parsing it.

use std::ops::Range;

use once_cell::unsync::OnceCell;
use rustc_hash::FxHashSet;

/// Upper bounds on the parser's recursion, from a look at the bytes alone.
#[derive(Default)]
pub(crate) struct Shape {
    pub operators: usize,
    pub substitutions: usize,
    /// Open substitutions with a backtick in them. rable may read what follows each such backtick twice.
    pub backticked: usize,
    /// Bytes of stack, if every operator nests in the one before.
    pub stack: usize,
}

impl Shape {
    pub fn of(text: &str) -> Self {
        let (mut shape, mut open, mut backticked) = (Self::default(), 0usize, Vec::new());
        let is_keyword = |pair| matches!(pair, (b'i', b'f' | b'l') | (b'd', b'o') | (b'o', b'c'));
        let pairs = [b' '].into_iter().chain(text.bytes()).zip(text.bytes());
        for (before, byte) in pairs.filter(|pair| pair.1.is_ascii_punctuation() || pair.1 == b'\n' || is_keyword(*pair))
        {
            match (before, byte) {
                (b'$' | b'<' | b'>', b'(') | (b'$', b'{' | b'[') => open += 1,
                (_, b')' | b'}' | b']') => open = open.saturating_sub(1),
                (_, b'`') if backticked.last() != Some(&open) => backticked.push(open),
                _ => {}
            }
            backticked.pop_if(|depth| *depth > open);
            shape.backticked = shape.backticked.max(backticked.len());
            let keyword = is_keyword((before, byte));
            shape.operators +=
                usize::from(keyword || b";&|\n({![?=~^*+".contains(&byte) || (before, byte) == (b'-', b'-'));
            // Half as much again as rable was measured to use, or more.
            shape.stack += match (before, byte) {
                (b'$' | b'<' | b'>' | b'\n', b'(') => 8192,
                (_, b'?') => 2048,
                (_, b'(') => 3072,
                (_, b'!') => 1024,
                (_, b';' | b'&' | b'|' | b'\n' | b'{' | b'[' | b'=' | b'~' | b'^' | b'*' | b'+' | b'-') => 512,
                (_, b',' | b'<' | b'>' | b'/' | b'%') => 160,
                _ => 0,
            };
            shape.substitutions = shape.substitutions.max(open);
        }
        shape
    }
}

/// The text being parsed, and what its redirections need to know of it, found once for all of them.
pub(crate) struct Source<'a> {
    pub text: &'a str,
    /// rable also ends a heredoc at a delimiter with blanks after it, and shells join continued lines differently.
    near_misses: OnceCell<FxHashSet<String>>,
    has_continued_line: OnceCell<bool>,
    chars: OnceCell<Vec<char>>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, near_misses: OnceCell::new(), has_continued_line: OnceCell::new(), chars: OnceCell::new() }
    }

    /// rable counts positions in characters.
    pub fn char_at(&self, position: usize) -> Option<char> {
        self.chars.get_or_init(|| self.text.chars().collect()).get(position).copied()
    }

    /// Whether a `{` among these characters could be the word that opens a group.
    pub fn opens_group(&self, mut positions: Range<usize>) -> bool {
        let ends_word = |at: usize| self.char_at(at).is_none_or(|c| " \t\n\\(<>".contains(c));
        positions.any(|at| self.char_at(at) == Some('{') && ends_word(at + 1))
    }

    /// A use of the backslash that rable reads unlike a shell, if there is one.
    pub fn misread_backslash(&self) -> Option<&'static str> {
        let trailing = self.text.len() - self.text.trim_end_matches('\\').len();
        let at_end = (trailing % 2 == 1).then_some("a backslash at the end");
        at_end.or_else(|| self.splits_an_operator().then_some("a line continued inside an operator"))
    }

    /// Shells join continued lines before they look for operators, and rable afterwards.
    fn splits_an_operator(&self) -> bool {
        self.text.match_indices("\\\n").any(|(at, _)| {
            let (before, after) = (&self.text[..at], &self.text[at + 2..]);
            let is_operator = |c: char| "<>&|;(".contains(c);
            let takes_descriptor = |c: char| c.is_ascii_digit() || c == '}';
            (before.ends_with(is_operator) && after.starts_with(|c| is_operator(c) || "-!\\".contains(c)))
                || before.ends_with('$')
                || (before.ends_with(')') && after.starts_with(')'))
                || (before.ends_with(takes_descriptor) && after.starts_with(['<', '>', '\\']))
        })
    }

    pub fn has_continued_line(&self) -> bool {
        *self.has_continued_line.get_or_init(|| self.text.contains("\\\n"))
    }

    pub fn nearly_ends_at(&self, delimiter: &str) -> bool {
        let near_miss = |line: &str| {
            let start = line.strip_suffix('\\').unwrap_or(line.trim_end());
            (start.len() < line.len()).then(|| start.trim_start_matches('\t').to_owned())
        };
        let find = || self.text.split('\n').skip(1).filter_map(near_miss).collect();
        self.near_misses.get_or_init(find).contains(delimiter)
    }
}
