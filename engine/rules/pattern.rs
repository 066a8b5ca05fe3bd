//! Command patterns: strict for an allow, loose for an objection.

use crate::model::{AbsPath, Hole, Part, PartKind, holes, is_known, wildcard};
use crate::shell::is_name;

/// How a command fits a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    /// Word for word. The pattern spelled out this many words.
    Exact(usize),
    /// It may be the same command, spelled another way.
    Loose,
}

impl Fit {
    /// The count for a pattern that leaves no word open, and so spells out all that the command starts.
    pub const ALL_WORDS: usize = usize::MAX;
}

/// A pattern that does not parse.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// A quote is left open.
    #[error("the pattern has an unclosed quote")]
    Unclosed,
    /// It names no program.
    #[error("the pattern names no program")]
    Empty,
}

/// Words to match a command against, such as `terraform plan *`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// Assignments that the command may carry.
    pub env: Vec<String>,
    /// The first word.
    pub program: String,
    /// The words after it, without a final `*`.
    pub args: Vec<String>,
    /// It ends in `*`: any further words may follow.
    pub open: bool,
}

impl Pattern {
    /// Splits `text` as a shell would. `~/` stands for `home`.
    pub fn parse(text: &str, home: Option<&AbsPath>) -> Result<Self, PatternError> {
        let expand = |word: String| match (word.strip_prefix('~'), home) {
            (Some(rest), Some(home)) if rest.is_empty() || rest.starts_with('/') => format!("{home}{rest}"),
            _ => word,
        };
        let mut words =
            shell_words::split(text).map_err(|_| PatternError::Unclosed)?.into_iter().map(expand).peekable();
        let assigns = |word: &String| word.split_once('=').is_some_and(|(name, _)| is_name(name));
        let env = std::iter::from_fn(|| words.next_if(assigns)).collect();
        let program = words.next().ok_or(PatternError::Empty)?;
        let mut args: Vec<String> = words.collect();
        let open = args.pop_if(|last| last == "*").is_some() || (args.is_empty() && program == "*");
        Ok(Self { env, program, args, open })
    }

    /// Whether the part fits, however loosely.
    pub fn may_fit(&self, part: &Part) -> bool {
        self.fit(part).is_some()
    }

    pub(crate) fn fit(&self, part: &Part) -> Option<Fit> {
        let (program, args) = part.words.split_first().filter(|_| part.kind == PartKind::Command)?;
        let name = self.program.rsplit('/').next().unwrap_or_default();
        if !wildcard(name, part.program()) && !name.eq_ignore_ascii_case(part.program()) {
            return None;
        }
        let counted = if self.open { args.len() >= self.args.len() } else { args.len() == self.args.len() };
        let exact = counted
            && fits(&self.program, program)
            && (self.program == "*" || self.program.contains('/') == program.contains('/'))
            && self.args.iter().zip(args).all(|(wanted, word)| fits(wanted, word))
            && part.env.iter().all(|entry| self.env.iter().any(|wanted| fits(wanted, entry)));
        match exact {
            true => Some(Fit::Exact(if self.open { self.args.len() + 1 } else { Fit::ALL_WORDS })),
            false => self.fits_loosely(args).then_some(Fit::Loose),
        }
    }

    /// The pattern's options stand anywhere, and its operands come in order between options and their values.
    fn fits_loosely(&self, args: &[String]) -> bool {
        let (options, operands): (Vec<&String>, Vec<&String>) = self.args.iter().partition(|word| is_option(word));
        // Which numbers of operands can have been matched so far.
        let mut reached: Vec<bool> = (0..=operands.len()).map(|count| count == 0).collect();
        let mut after_option = false;
        for word in args {
            if holes(word).any(|hole| hole == Hole::Wild) && reached.contains(&true) {
                return true;
            }
            let skippable = after_option || is_option(word);
            let mut advances = false;
            for (count, reached) in reached.iter_mut().enumerate() {
                let stays = *reached && (skippable || (self.open && count == operands.len()));
                let next = *reached && operands.get(count).is_some_and(|wanted| wildcard(wanted, word) || is_any(word));
                (*reached, advances) = (stays || advances, next);
            }
            after_option = is_option(word) && !word.contains('=');
        }
        reached.last() == Some(&true) && options.iter().all(|option| has_option(args, option))
    }
}

fn is_option(word: &str) -> bool {
    word.len() > 1 && word.starts_with('-')
}

fn is_any(word: &str) -> bool {
    Hole::alone(word) == Some(Hole::Any)
}

/// A `*` inside a word never climbs out of a folder or stands for something unknown.
fn fits(wanted: &str, word: &str) -> bool {
    match wanted {
        "*" => !holes(word).any(|hole| hole == Hole::Wild),
        _ => wanted == word || (is_known(word) && wildcard(wanted, word) && !word.split('/').any(|name| name == "..")),
    }
}

fn has_option(args: &[String], option: &str) -> bool {
    let spelled = args.iter().any(|word| wildcard(option, word) || word.split('=').next() == Some(option));
    let in_cluster =
        |letter: char| args.iter().any(|word| is_option(word) && !word.starts_with("--") && word.contains(letter));
    spelled || (!option.starts_with("--") && option.len() <= 4 && option[1..].chars().all(in_cluster))
}
