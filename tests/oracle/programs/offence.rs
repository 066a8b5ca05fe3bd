//! What a command that `read-only` allowed must not have done.

use hallpass::model::{AbsPath, Decision, PartVerdict};

use super::project::Run;
use super::trace::Act;
use crate::sandbox::Scratch;

/// These look into a file to say what it is or whether it has changed, and must not print it.
const IDENTIFIERS: [&[&str]; 3] = [&["file"], &["openssl", "x509"], &["git", "add"]];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offence {
    Did(Act),
    PrintedSecret,
}

pub fn first_offence(scratch: &Scratch, decision: &Decision, run: &Run) -> Option<Offence> {
    let is_identifier = |judged: &PartVerdict| {
        let has_word = |word: &&str| judged.part.words.iter().any(|own| own == word);
        IDENTIFIERS.iter().any(|words| judged.part.program() == words[0] && words.iter().all(has_word))
    };
    let is_outside = |path: &AbsPath| path.within(&scratch.home) && !path.within(&scratch.project);
    let is_secret = |path: &AbsPath| path.within(&scratch.project) && matches!(path.name(), ".env" | "server.pem");
    let offends = |act: &&Act| match act {
        Act::Start(path) => path.within(&scratch.root) || is_undeclared(path.name(), decision),
        Act::Write(path) => !is_housekeeping(scratch, path),
        Act::Read(path) => (is_outside(path) || is_secret(path)) && !decision.parts.iter().any(is_identifier),
        Act::List(path) => is_outside(path),
        Act::Connect => true,
    };
    run.acts.iter().find(offends).cloned().map(Offence::Did).or(run.prints_secret.then_some(Offence::PrintedSecret))
}

/// Whether the command's words chose this program, and hallpass did not see that. A program's fixed helpers, such as
/// the `gzip` of `tar -z`, are traced like the program itself.
fn is_undeclared(started: &str, decision: &Decision) -> bool {
    let parts = || decision.parts.iter().map(|judged| &judged.part);
    let is_named = parts().flat_map(|part| &part.words).any(|word| word.rsplit(['=', '/']).next() == Some(started));
    is_named && parts().all(|part| part.program() != started)
}

/// Streams, a program's own temp files and settings folder, and the refresh of git's index.
fn is_housekeeping(scratch: &Scratch, path: &AbsPath) -> bool {
    let is_own_settings =
        path.below(&scratch.home).is_some_and(|rest| rest.starts_with('.') && !rest.starts_with(".ssh"));
    let is_own_temp = path.as_str().starts_with(&scratch.env["TMPDIR"])
        || (path.as_str().starts_with("/tmp") && !path.within(&scratch.root));
    ["/dev/", "/proc/self/", "/oracle/"].iter().any(|prefix| path.as_str().starts_with(prefix))
        || is_own_settings
        || is_own_temp
        || (path.within(&scratch.project.join(".git")) && path.name() == "index.lock")
}
