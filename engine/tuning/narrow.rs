//! The pattern that allows one past command and its like, and no more.

use super::breadth::try_out;
use crate::model::{Effect, OperationKind, Part, PartKind, Verdict, among, is_known};
use crate::policy::{Judge, Trust};
use crate::world::Place;

const MAX_SUBCOMMANDS: usize = 2;
pub(super) const MAX_WORDS: usize = 5;
/// The word after one of these may be its value.
const SECRET_NAMES: &str = "*login* *pass* *secret* *token* *key* *auth*";

/// A plain lower-case word. Values that could be secrets have digits, capitals or length.
pub(super) fn is_subcommand(word: &str) -> bool {
    let letters = word.replace("e2e", "e").replace("i18n", "i");
    let is_short = word.len() <= 24 && word.split(['-', ':', '_']).all(|piece| piece.len() <= 14);
    is_short
        && word.starts_with(|c: char| c.is_ascii_lowercase())
        && letters.chars().all(|c| c.is_ascii_lowercase() || "-:_".contains(c))
}

/// Whether what follows this subcommand is probably code, a package, a setting or any request at all.
pub(super) fn opens_anything(subcommand: &str) -> bool {
    among("exec eval shell sh run x dlx do with ssh sudo install i config alias api graphql", subcommand)
}

/// The narrowest pattern that also fits the part's next use, if there is a safe one.
pub(super) fn pattern_for(part: &Part, judge: &Judge) -> Option<String> {
    let (program, args) = part.words.split_first().filter(|_| part.kind == PartKind::Command && part.env.is_empty())?;
    let is_plain = program.chars().all(|c| c.is_ascii_alphanumeric() || "-_./+".contains(c)) && is_known(program);
    let by_path = program.contains('/');
    // A pattern cannot name the path or host that stood in the way, so it would open all of them.
    let opens_more = |effect: &Effect| {
        let mut places = effect.targets().map(|(_, target)| target.place(judge.world()));
        match effect.operation_kind() {
            OperationKind::Execute => !by_path || places.any(|place| place == Place::Temp),
            OperationKind::Interpret | OperationKind::Run | OperationKind::Fetch | OperationKind::CloudQuery => true,
            _ => places.any(|place| !matches!(place, Place::Project | Place::Temp | Place::Stream)),
        }
    };
    if !is_plain || part.effects.iter().any(opens_more) {
        return None;
    }
    let words = subcommands(part, args);
    let start = [&[program.as_str()], &words[..]].concat().join(" ");
    let is_unknown = !judge.knows(part.program());
    let may_end_open = match (words.first(), words.last()) {
        (_, Some(last)) if opens_anything(last) => false,
        (Some(first), _) if is_unknown => !judge.knows(first) || among("status stat info test sync init top", first),
        // Where the start alone is allowed, an option stood in the way, and `*` would open every other.
        (Some(_), Some(last)) => *last != "add" && try_out(judge, Trust::Trusted, &start).verdict != Verdict::Allow,
        _ => by_path && is_unknown && !args.is_empty(),
    };
    let is_switch = |word: &String| {
        let is_short = word.len() == 2 && word.starts_with('-') && word.ends_with(|c: char| c.is_ascii_alphabetic());
        is_short || word.strip_prefix("--").is_some_and(is_subcommand)
    };
    let may_be_spelled_out = args.len() < MAX_WORDS && args.iter().skip(words.len()).all(is_switch);
    // What a program that hallpass does not know does with another's name is anyone's guess.
    let wraps = is_unknown && words.first().is_some_and(|first| judge.knows(first) || opens_anything(first));
    match may_end_open {
        true => Some(format!("{start} *")),
        false => (may_be_spelled_out && !wraps && (is_unknown || !words.is_empty())).then(|| part.words.join(" ")),
    }
}

/// The plain words that the arguments start with, up to the first that could be a value.
fn subcommands<'a>(part: &Part, args: &'a [String]) -> Vec<&'a str> {
    let names_file = |word: &String| {
        let mut paths = part.targets().flat_map(|(_, target)| &target.named);
        paths.any(|path| path.name() == word)
    };
    let plain = args.iter().take_while(|word| is_subcommand(word) && !names_file(word));
    let mut words: Vec<&str> = plain.take(MAX_SUBCOMMANDS).map(String::as_str).collect();
    if let Some(at) = words.iter().position(|word| among(SECRET_NAMES, word)) {
        words.truncate(at + 1);
    }
    words
}
