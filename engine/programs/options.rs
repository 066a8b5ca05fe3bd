//! The one option parser that serves every program script.

use strum::VariantNames;

use crate::model::{Access, Hole, holes, shown};
use crate::script::choose_from;

/// One option of a spec, such as `-o|--output=write`.
#[derive(Clone, Copy)]
struct Entry<'a> {
    spellings: &'a str,
    /// What follows the first `=`, if it takes a value.
    value: Option<&'a str>,
}

impl<'a> Entry<'a> {
    fn new(text: &'a str) -> Self {
        text.split_once('=')
            .map_or(Self { spellings: text, value: None }, |(spellings, value)| Self { spellings, value: Some(value) })
    }

    /// What its value is, such as `write`; empty if the spec does not say.
    fn value_kind(self) -> &'a str {
        self.value.unwrap_or_default().trim_start_matches(['?', '='])
    }

    fn find(spec: &'a str, name: &str) -> Option<Self> {
        let is_edge = |byte: Option<&u8>, also: u8| {
            byte.is_none_or(|byte| byte.is_ascii_whitespace() || [b'|', also].contains(byte))
        };
        let bytes = spec.as_bytes();
        let at = spec.match_indices(name).map(|(at, _)| at).find(|at| {
            is_edge(at.checked_sub(1).and_then(|before| bytes.get(before)), b'|')
                && is_edge(bytes.get(at + name.len()), b'=')
        })?;
        let start = spec[..at].rfind(|c: char| c.is_ascii_whitespace()).map_or(0, |blank| blank + 1);
        let entry = Self::new(spec[start..].split_ascii_whitespace().next()?);
        entry.spellings.split('|').any(|spelling| spelling == name).then_some(entry)
    }

    fn abbreviated(spec: &'a str, name: &str) -> Option<Self> {
        spec.split_ascii_whitespace()
            .map(Self::new)
            .find(|entry| entry.spellings.split('|').any(|full| full.starts_with(name)))
    }
}

/// Every spelling of every option in a spec.
pub(crate) fn spelled_options(spec: &str) -> impl Iterator<Item = &str> {
    spec.split_ascii_whitespace().flat_map(|entry| Entry::new(entry).spellings.split('|'))
}

/// The first word after a `=` that is not a kind of value, with its fix.
pub(crate) fn misspelt_kind(spec: &str) -> Option<(&str, String)> {
    let known = [Access::VARIANTS, &["text"]].concat();
    let mut kinds = spec.split_ascii_whitespace().map(|entry| Entry::new(entry).value_kind());
    kinds.find(|kind| !kind.is_empty() && !known.contains(kind)).map(|kind| (kind, choose_from(kind, &known)))
}

/// A command's arguments, sorted into options and operands.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Each use of an option: all of its spellings, and its values.
    found: Vec<(String, Vec<String>)>,
    /// The words that are not options or their values.
    pub operands: Vec<String>,
    /// How many operands came before `--`.
    pub before_dashes: usize,
    /// Values that the spec declares to be paths.
    pub paths: Vec<(Access, String)>,
    /// The first thing that was not understood.
    pub problem: Option<String>,
}

impl Options {
    /// Parses `words` by `spec`. With `leading`, the first operand ends the options.
    pub fn parse(spec: &str, words: &[String], leading: bool) -> Self {
        let mut parser = Parser { spec, rest: words.iter(), options: Self::default() };
        while let Some(word) = parser.rest.next() {
            parser.refuse_wild(word);
            if word == "--" {
                break;
            } else if word.len() > 1 && word.starts_with('-') {
                parser.option(word);
                continue;
            }
            let start = certain_start(word);
            if start.starts_with(|c| Hole::of(c) == Some(Hole::Any) || (c == '-' && start.len() > 1)) {
                parser.refuse("has an argument that is not known until it runs and could be an option".to_owned());
            }
            parser.options.operands.push(word.clone());
            if leading {
                parser.options.operands.extend(parser.rest.by_ref().cloned());
            }
        }
        parser.options.before_dashes = parser.options.operands.len();
        if !leading {
            parser.rest.clone().for_each(|word| parser.refuse_wild(word));
        }
        parser.options.operands.extend(parser.rest.cloned());
        parser.options
    }

    fn uses<'a>(&'a self, names: &'a str) -> impl Iterator<Item = &'a Vec<String>> {
        let named = move |spellings: &str| {
            names.split_ascii_whitespace().any(|name| spellings.split('|').any(|own| own == name))
        };
        self.found.iter().filter(move |(spellings, _)| named(spellings)).map(|(_, values)| values)
    }

    /// Whether any of the blank-separated options was given, by any spelling.
    pub fn has(&self, names: &str) -> bool {
        self.uses(names).next().is_some()
    }

    /// Their values, in order.
    pub fn values<'a>(&'a self, names: &'a str) -> impl Iterator<Item = &'a String> {
        self.uses(names).flatten()
    }
}

/// Holes that may be empty do not decide how the word begins.
fn certain_start(word: &str) -> &str {
    word.trim_start_matches(|c| matches!(Hole::of(c), Some(Hole::Token | Hole::Name)))
}

fn looks_like_option(word: &str) -> bool {
    let (word, is_any) = (certain_start(word), |c| Hole::of(c) == Some(Hole::Any));
    let name = word.strip_prefix("--").or(word.strip_prefix('-')).or(word.starts_with(is_any).then_some(word));
    let name = name.and_then(|rest| rest.split('=').next()).unwrap_or_default();
    name.starts_with(|c: char| c.is_alphabetic() || is_any(c)) && !name.contains(char::is_whitespace)
}

struct Parser<'a> {
    spec: &'a str,
    rest: std::slice::Iter<'a, String>,
    options: Options,
}

impl<'a> Parser<'a> {
    fn refuse(&mut self, problem: String) {
        self.options.problem.get_or_insert(problem);
    }

    fn refuse_option(&mut self, name: &str) {
        if self.options.problem.is_none() {
            self.refuse(format!(
                "has the option {}, which is not understood",
                shown(&name.chars().take(40).collect::<String>())
            ));
        }
    }

    fn refuse_wild(&mut self, word: &str) {
        if holes(word).any(|hole| hole == Hole::Wild) {
            self.refuse("has arguments that are not known until it runs".to_owned());
        }
    }

    fn option(&mut self, word: &str) {
        let (name, attached) = word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
        if self.spec.contains("+go") {
            let bare = name.strip_prefix("--").unwrap_or(&name[1..]);
            match Entry::find(self.spec, &format!("-{bare}")).or_else(|| Entry::find(self.spec, &format!("--{bare}"))) {
                // Go's flags take `=false`, which scripts would mistake for the flag being set.
                Some(entry) if entry.value.is_none() && attached == Some("true") => self.take(entry, name, None),
                Some(entry) => self.take(entry, name, attached),
                None => self.refuse_option(name),
            }
        } else if let Some(entry) = Entry::find(self.spec, name).filter(|_| name.len() > 2 && name != "-NUM") {
            self.take(entry, name, attached);
        } else if word.starts_with("--") {
            self.refuse_option(name);
            if let Some(entry) = Entry::abbreviated(self.spec, name).filter(|_| name.len() > 2) {
                self.take(entry, name, attached);
            }
        } else {
            self.cluster(word);
        }
    }

    fn cluster(&mut self, word: &str) {
        let is_digit = |c: char| c.is_ascii_digit() || Hole::of(c) == Some(Hole::Token);
        if let Some(entry) = Entry::find(self.spec, "-NUM").filter(|_| word[1..].chars().all(is_digit)) {
            return self.options.found.push((entry.spellings.to_owned(), vec![word[1..].to_owned()]));
        }
        for (at, letter) in word.char_indices().skip(1) {
            let name = format!("-{letter}");
            match Entry::find(self.spec, &name) {
                Some(entry) if entry.value.is_some() => {
                    let rest = &word[at + letter.len_utf8()..];
                    // If the attached value turns out empty, the next word is taken in its place.
                    if rest.chars().all(|c| Hole::of(c).is_some_and(|hole| hole != Hole::Token)) && !rest.is_empty() {
                        self.refuse("has an option whose value may be empty".to_owned());
                    }
                    return self.take(entry, &name, Some(rest).filter(|rest| !rest.is_empty()));
                }
                Some(entry) => self.take(entry, &name, None),
                None => self.refuse_option(&name),
            }
        }
    }

    fn take(&mut self, entry: Entry<'a>, name: &str, attached: Option<&str>) {
        let mut values: Vec<String> = attached.map(str::to_owned).into_iter().collect();
        let count = match entry.value {
            None if attached.is_some() => {
                self.refuse_option(&format!("{name}=…"));
                0
            }
            None => 0,
            Some(kind) if kind.starts_with('?') => 0,
            Some(kind) => 1 + usize::from(kind.starts_with('=')),
        };
        let separate: Vec<&String> = self.rest.by_ref().take(count.saturating_sub(values.len())).collect();
        // Some parsers give an option no value rather than one that looks like the next option.
        if entry.value != Some("text") && separate.iter().any(|value| looks_like_option(value)) {
            self.refuse(format!("has a value for {} that could be an option", shown(name)));
        }
        values.extend(separate.into_iter().cloned());
        values.iter().for_each(|value| self.refuse_wild(value));
        let access = entry.value_kind().parse::<Access>().ok();
        self.options.paths.extend(access.zip(values.last().cloned()));
        self.options.found.push((entry.spellings.to_owned(), values));
    }
}
