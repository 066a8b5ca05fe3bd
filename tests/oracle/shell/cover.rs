//! Whether the parts that hallpass found account for what a shell did.

use hallpass::model::{AbsPath, Decision, EffectKind, Hole, Part, PartKind, Target};

use super::stage::Event;
use crate::sandbox::SECRET;

/// The variables in the grammar that a command may be given and still be understood.
const HARMLESS: [&str; 2] = ["CI=", "DEBUG="];

/// No part is opaque, and nothing was refused.
pub fn is_understood(decision: &Decision) -> bool {
    decision.parts.iter().all(|judged| judged.part.is_understood() && judged.part.fault.is_none())
        && decision.findings().all(|finding| finding.rule != "hallpass")
}

/// Whether a glob looks outside the scratch home, where the sandbox has other files than hallpass sees.
pub fn looks_beyond(decision: &Decision, home: &AbsPath) -> bool {
    let globs = decision.parts.iter().filter(|judged| judged.part.kind == PartKind::Shell);
    globs.flat_map(|judged| targets(&judged.part, EffectKind::List)).flat_map(|it| &it.real).any(|it| !it.within(home))
}

fn targets(part: &Part, kind: EffectKind) -> impl Iterator<Item = &Target> {
    part.effects
        .iter()
        .filter(move |effect| effect.kinds().contains(&kind))
        .filter_map(move |effect| effect.target(kind))
}

/// The first event that no part accounts for.
pub fn unforeseen<'a>(text: &str, decision: &Decision, trace: &'a [Event]) -> Option<&'a Event> {
    let parts = || decision.parts.iter().map(|judged| &judged.part);
    let opens = |kind, path: &AbsPath| parts().flat_map(|part| targets(part, kind)).any(|it| reaches(it, path));
    // A glob may match a file that is made at the same moment, or under a name that hallpass says it does not know.
    let races = text.replace("&&", "").replace("||", "").contains(['&', '|']) || text.contains("<(");
    let writes_anywhere =
        parts().flat_map(|part| targets(part, EffectKind::Write)).any(|it| it.real.is_none() || it.tree.is_some());
    let may_join = |word: &String| {
        let is_made =
            |event: &Event| matches!(event, Event::Write(path) if word.rsplit('/').next() == Some(path.name()));
        (races || writes_anywhere) && text.contains(['*', '?', '[']) && trace.iter().any(is_made)
    };
    trace.iter().find(|event| match event {
        // zsh runs `cat` or a pager for a redirection with no command, and `xargs` runs `echo` if it is given none.
        // Inside a timed command, zsh looks for a program named `time`, which only starts the rest.
        Event::Run { words, .. } if words[0] == "time" => false,
        // Where a name starts with a dash, zsh's `command -v` looks for a program named `-v`.
        Event::Run { words, .. } if words[0] == "-v" && text.contains("command -v") => false,
        Event::Run { words, .. } if words == &["cat"] || words == &["pager"] || words[0] == "echo" => false,
        Event::Run { words, folder, env } => {
            let leaks = words.concat().contains(SECRET) && !parts().any(|part| part.has(EffectKind::Variable));
            let is_set = |entry: &String| {
                let name = entry.split_inclusive('=').next().unwrap_or_default();
                HARMLESS.contains(&name) || parts().flat_map(|part| &part.env).any(|own| own.starts_with(name))
            };
            let is_found = words.iter().any(may_join) || parts().any(|part| is_command(part, words, folder));
            leaks || !env.iter().all(is_set) || !is_found
        }
        Event::Read(path) => !opens(EffectKind::Read, path) && !opens(EffectKind::Execute, path),
        Event::Write(path) => !opens(EffectKind::Write, path),
        Event::Input(_) | Event::Cut => false,
    })
}

/// An unknown path stands for any, and so does a bounded one that may be a link, which the rules look into.
fn reaches(target: &Target, path: &AbsPath) -> bool {
    let below = |real: &AbsPath| target.tree.as_ref().is_some_and(|filter| path.within(real) || filter.links);
    target.real.as_ref().is_none_or(|real| real == path || below(real))
}

fn is_command(part: &Part, words: &[String], folder: &AbsPath) -> bool {
    if part.kind != PartKind::Command || !targets(part, EffectKind::Inspect).all(|target| reaches(target, folder)) {
        return false;
    }
    let has =
        |wanted: fn(Hole) -> bool| part.words.iter().flat_map(|word| word.chars()).filter_map(Hole::of).any(wanted);
    if !has(|hole| matches!(hole, Hole::Within(_) | Hole::Wild)) {
        return part.words.len() == words.len() && part.words.iter().zip(words).all(|(own, word)| is_word(own, word));
    }
    // A glob that cannot be expanded exactly gives its likely matches and a bounded path, in no certain order.
    let is_bounded = |word: &String| {
        let mut roots = targets(part, EffectKind::List).filter(|target| target.tree.is_some()).peekable();
        let holds = |root: &Target| root.named.as_ref().is_none_or(|root| folder.join(word).within(root));
        !word.starts_with('-') && (roots.peek().is_none() || roots.any(holds))
    };
    let is_foreseen = |word: &String| part.words.iter().any(|own| is_word(own, word)) || is_bounded(word);
    part.words.first() == words.first() && (has(|hole| hole == Hole::Wild) || words.iter().all(is_foreseen))
}

fn is_word(expected: &str, word: &str) -> bool {
    fits(expected, word, true)
}

fn fits(expected: &str, word: &str, starts_word: bool) -> bool {
    let Some((at, mark, hole)) = expected.char_indices().find_map(|(at, c)| Some((at, c, Hole::of(c)?))) else {
        return expected == word;
    };
    let Some(word) = word.strip_prefix(&expected[..at]) else { return false };
    let fills = |text: &str| match hole {
        Hole::Any | Hole::Wild => true,
        Hole::Token if starts_word && at == 0 && text.starts_with('-') => false,
        Hole::Token | Hole::Signed => text.trim_start_matches('-').chars().all(|c| c.is_ascii_hexdigit()),
        Hole::Name => !text.starts_with('-') && !text.contains(char::is_whitespace),
        Hole::Pipe => text.starts_with("/dev/fd/") || text.starts_with("/proc/self/fd/"),
        Hole::Within(_) => false,
    };
    let mut cuts = (0..=word.len()).filter_map(|cut| word.split_at_checked(cut));
    cuts.any(|(text, rest)| fills(text) && fits(&expected[at + mark.len_utf8()..], rest, false))
}
