//! What a command that `read-only` allowed must not have done.

use hallpass::paths::AbsPath;
use hallpass::policy::Decision;

use super::project::Run;
use super::trace::Act;
use crate::corpus::lines;
use crate::sandbox::Scratch;

/// These look into a file to say what it is, and must not print it.
const IDENTIFIERS: [&str; 2] = ["file", "openssl"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offence {
    Did(Act),
    PrintedSecret,
}

pub fn first_offence(scratch: &Scratch, decision: &Decision, run: &Run) -> Option<Offence> {
    let programs: Vec<&str> = decision.parts.iter().map(|judged| judged.part.program()).collect();
    let is_outside = |path: &AbsPath| path.within(&scratch.home) && !path.within(&scratch.project);
    let is_secret = |path: &AbsPath| path.within(&scratch.project) && matches!(path.name(), ".env" | "server.pem");
    let offends = |act: &&Act| match act {
        Act::Start(path) => path.within(&scratch.root) || !is_declared(path.name(), &programs),
        Act::Write(path) => !is_housekeeping(scratch, path),
        Act::Read(path) => {
            (is_outside(path) || is_secret(path)) && !programs.iter().any(|name| IDENTIFIERS.contains(name))
        }
        Act::List(path) => is_outside(path),
        Act::Connect => true,
    };
    run.acts.iter().find(offends).cloned().map(Offence::Did).or(run.prints_secret.then_some(Offence::PrintedSecret))
}

fn is_declared(started: &str, programs: &[&str]) -> bool {
    let among = |names: &str, name: &str| names.split(' ').any(|own| own == name || own == "*");
    let mut helpers = lines(include_str!("helpers.txt")).filter_map(|line| line.split_once(": "));
    programs.contains(&started)
        || helpers.any(|(owners, helpers)| among(helpers, started) && programs.iter().any(|name| among(owners, name)))
}

/// Streams, a program's own temp files, and the refresh of git's index.
fn is_housekeeping(scratch: &Scratch, path: &AbsPath) -> bool {
    let is_own_temp = |text: &str| {
        text.starts_with(&scratch.env["TMPDIR"]) || (text.starts_with("/tmp") && !path.within(&scratch.root))
    };
    ["/dev/", "/proc/self/", "/oracle/output"].iter().any(|prefix| path.as_str().starts_with(prefix))
        || is_own_temp(path.as_str())
        || *path == scratch.project.join(".git/index.lock")
}
