//! The one list of the words that make a name routine, and of those that make it risky.

use super::{Api, Audience, Text, strings};
use crate::model::{among, is_known};

macro_rules! routine {
    () => {
        "build compile test tests spec unittest e2e coverage lint format fmt check typecheck validate verify vet \
         mypy ruff"
    };
}
macro_rules! risky {
    () => {
        "deploy* publish* release* migrat* push upload* ship promote provision* rollback send submit flash* *install \
         seed* drop dropdb reset* delete* remove* purge* wipe* destroy* nuke* truncate*"
    };
}
/// A build for one of these is still a build.
macro_rules! environments {
    () => {
        "*prod production live"
    };
}
/// Build and test tools have options of these names that mean no harm.
const HARMLESS_OPTIONS: &str = "--release* --seed* --reset* --production";

pub(super) fn define_task_names(api: &mut Api<()>) {
    api.section("Names of tasks", Audience::Both);
    define! { api, "is_routine(name) -> bool",
    concat!("Whether the name is known, is not risky, and has one of the words `", routine!(), "`."),
    |name: Text| is_known(&name) && has_word(&name, routine!()) && !is_risky(&name) }
    define! { api, "is_risky(name) -> bool",
    concat!("Whether it has one of the words `", risky!(), "`, or one of `", environments!(), "` without `build`."),
    |name: Text| is_risky(&name) }
    define! { api, "are_risky(arguments) -> bool",
    "Whether one of them is a plain word or a long option that starts with such a word, as `deploy`, `db:migrate` and `--push` do.",
    |arguments: rhai::Array| strings(arguments)?.iter().any(|word| is_risky_argument(word)) }
}

/// The words of a name such as `test:unit`, `run_tests` or `buildAll`, in lower case.
pub(crate) fn pieces(name: &str) -> Vec<String> {
    let (mut spaced, mut before) = (String::new(), ' ');
    for c in name.chars() {
        spaced.extend((c.is_uppercase() && before.is_lowercase()).then_some(' '));
        spaced.extend(if c.is_alphanumeric() { c } else { ' ' }.to_lowercase());
        before = c;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn has_word(name: &str, words: &str) -> bool {
    pieces(name).iter().any(|piece| among(words, piece))
}

pub(crate) fn is_risky(name: &str) -> bool {
    has_word(name, risky!()) || (has_word(name, environments!()) && !has_word(name, "build"))
}

/// A path or a sentence is data, whatever words it holds.
pub(crate) fn is_risky_argument(word: &str) -> bool {
    let option = word.strip_prefix("--").and_then(|rest| rest.split('=').next());
    let name = option.unwrap_or(word);
    let is_risky = |first: &String| among(risky!(), first) || (option.is_some() && among(environments!(), first));
    let starts_risky = |step: &str| pieces(step).first().is_some_and(is_risky);
    !name.contains(['/', '.', ' ']) && !among(HARMLESS_OPTIONS, word) && name.split(':').any(starts_risky)
}
