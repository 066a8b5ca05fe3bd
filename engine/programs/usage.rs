//! Which of a command's arguments its script has accounted for. One that it has not may do anything.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::is_known;

/// These set off the piece of an argument that names something, as in `if=FILE` and `FILE::test`.
const SEPARATORS: [char; 5] = ['=', ':', '@', '#', ','];

#[derive(Default)]
pub(super) struct Usage {
    /// The arguments that nothing has accounted for yet, each with the number of times that it is given.
    open: FxHashMap<String, usize>,
    /// The other texts that were used, which the script may have built from arguments or cut out of them.
    derived: FxHashSet<String>,
    /// The same in lower case and in order, a line each.
    derived_lines: String,
    /// Option values that are not known, and that the script has asked for.
    taken: Vec<String>,
    /// Option values that are also in `open`.
    doubled: FxHashSet<String>,
    has_parsed: bool,
    has_spoken: bool,
}

impl Usage {
    pub fn of(arguments: &[String]) -> Self {
        let mut usage = Self::default();
        for word in arguments.iter().filter(|word| !word.is_empty()) {
            *usage.open.entry(word.clone()).or_default() += 1;
        }
        usage
    }

    /// The parser has recognised or refused each of `words` but the `operands`.
    pub fn parsed(&mut self, words: &[String], operands: &[String]) {
        (self.has_parsed, self.has_spoken) = (true, true);
        // The operands are some of the words, in order.
        let mut operands = operands.iter().peekable();
        for word in words.iter().filter(|word| operands.next_if_eq(word).is_none()) {
            self.used(word);
        }
    }

    /// The script has asked for an option's value. If that is not known, it has to be handed on.
    pub fn took(&mut self, value: &str) {
        // Handing the value on must not account for an operand that has the same text.
        if let Some(count) = self.open.get_mut(value).filter(|_| self.doubled.insert(value.to_owned())) {
            *count += 1;
        }
        if !is_known(value) && !self.taken.iter().any(|seen| seen == value) {
            self.taken.push(value.to_owned());
        }
    }

    /// The script has said something about the command.
    pub fn spoke(&mut self) {
        self.has_spoken = true;
    }

    /// The script has handed `text` on, recognised it or declared it harmless.
    pub fn used(&mut self, text: &str) {
        self.has_spoken = true;
        self.taken.retain(|value| !text.contains(value.as_str()));
        let any_open = !self.open.is_empty();
        match self.open.get_mut(text) {
            Some(1) => drop(self.open.remove(text)),
            Some(count) => *count -= 1,
            None if any_open && self.derived.insert(text.to_owned()) => {
                self.derived_lines.extend([&text.to_lowercase(), "\n"]);
            }
            None => {}
        }
    }

    /// The same for a path. Until the arguments are parsed, one that looks like an option is probably not a path.
    pub fn used_as_path(&mut self, path: &str) {
        if self.has_parsed || path == "-" || !path.starts_with('-') {
            self.used(path);
        }
    }

    /// Why the script cannot have described the command in full, to follow it in a sentence.
    pub fn gap(&self, arguments: &[String]) -> Option<String> {
        // Scripts use their arguments in order, so each search starts where the last one ended.
        let mut from = 0;
        let mut is_derived = |word: &str| {
            let lower = word.to_lowercase();
            let found = [from, 0].into_iter().find_map(|start| find_whole(&self.derived_lines, start, &lower));
            from = found.unwrap_or(from);
            found.is_some() || word.split(SEPARATORS).any(|piece| !piece.is_empty() && self.derived.contains(piece))
        };
        match arguments.iter().find(|word| self.open.contains_key(*word) && !is_derived(word)) {
            Some(word) => Some(format!("has the argument {:.60}, which its script does not account for", word)),
            None if !self.taken.is_empty() => Some("has an option whose value is not known until it runs".to_owned()),
            None => (!self.has_spoken).then(|| "has a script that says nothing about it".to_owned()),
        }
    }
}

/// The place of `word` in `text`, from `start` on, where it is not a piece of a longer name.
fn find_whole(text: &str, start: usize, word: &str) -> Option<usize> {
    let joins = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
    let places = text[start..].match_indices(word).map(|(at, _)| start + at);
    places.into_iter().find(|at| !text[..*at].ends_with(joins) && !text[at + word.len()..].starts_with(joins))
}
