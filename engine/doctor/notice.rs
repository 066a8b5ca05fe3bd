//! Tells the user of a fault once, at the start of a session.

use std::fs::{self, OpenOptions};
use std::os::unix::fs::OpenOptionsExt;

use serde::{Deserialize, Serialize};

use super::wiring::Wiring;
use super::{Check, Topic, files, rules};
use crate::model::{AbsPath, Call, Event};
use crate::policy::Judge;
use crate::settings::{Locator, write_private};
use crate::world::{FileError, Folders, make_private_folder, read_text, sha256};

const VERSION: u32 = 1;
const MAX_SHOWN: usize = 5;
/// In the state folder: one file for each project where `doctor` last found faults.
const PENDING: &str = "notices/pending";
/// In the state folder: an empty file for each thing that has been said or checked, named by its digest.
const DONE: &str = "notices/done";

#[derive(Serialize, Deserialize)]
struct Pending {
    version: u32,
    faults: Vec<String>,
}

/// Stores the faults among `checks` for [`session_notice`], in place of those last found in this project.
pub fn keep_for_next_session(judge: &Judge, state: &AbsPath, checks: &[Check]) -> Result<(), FileError> {
    let project = judge.world().project.as_ref().map(AbsPath::as_str).unwrap_or_default();
    let file = state.join(&format!("{PENDING}/{:.16}.json", sha256(project)));
    // A session that starts at all shows that the hook is registered and runs.
    let lasting = checks.iter().filter(|check| check.is_fault() && check.topic != Topic::Registration);
    let faults: Vec<String> = lasting.map(Check::to_string).collect();
    if !faults.is_empty() {
        return write_private(&file, &serde_json::json!(Pending { version: VERSION, faults }).to_string());
    }
    // All is well, so a fault that comes back is news again. Neither has to exist.
    let _ = (fs::remove_file(file), fs::remove_dir_all(state.join(DONE)));
    Ok(())
}

/// At session start: the faults that the user has not been told of yet.
pub fn session_notice(judge: &Judge, folders: &Folders, call: &Call) -> Option<String> {
    let state = folders.state.as_ref().filter(|_| call.event == Event::SessionStart)?;
    let policy = judge.policy_hash();
    let is_new = |what: &str| is_first_time(state, &format!("{policy} {what}"));

    // Running every example takes time, so it is done once for each state of the policy.
    let mut checks = if is_new("scripts") { rules::scripts(judge) } else { Vec::new() };
    checks.extend(rules::trust(judge));
    checks.extend(files::permissions_to(folders, 0));
    checks.extend(files::log_writing(state));
    if let (Some(home), Some(project)) = (folders.home.clone(), judge.world().project.clone().or(call.cwd.clone())) {
        let locator = Locator { home, project, env: judge.world().machine.env.clone() };
        checks.extend(Wiring::read(&locator, call.host).missing_events(judge));
    }
    let present = checks.iter().filter(|check| check.is_fault());
    // The count of lost writes keeps growing, and is the same news.
    let news = present.filter(|check| is_new(if check.topic == Topic::Log { "log" } else { &check.message }));
    let mut faults: Vec<String> = news.map(Check::to_string).collect();
    let stored: Vec<String> = take_pending(state).filter(|fault| !faults.contains(fault)).collect();
    faults.extend(stored);

    let lines: String = faults.iter().take(MAX_SHOWN).map(|fault| format!("\n- {fault}")).collect();
    let count = if faults.len() == 1 { "a fault".to_owned() } else { format!("{} faults", faults.len()) };
    (!faults.is_empty()).then(|| format!("hallpass has found {count}; `hallpass doctor` checks again.{lines}"))
}

/// True for one caller only, however many sessions start at once. With no way to remember, it is always true.
fn is_first_time(state: &AbsPath, what: &str) -> bool {
    let (folder, name) = (state.join(DONE), format!("{:.32}", sha256(what)));
    let create = || OpenOptions::new().write(true).create_new(true).mode(0o600).open(folder.join(&name));
    make_private_folder(&folder).is_err() || !create().is_err_and(|it| it.kind() == std::io::ErrorKind::AlreadyExists)
}

fn take_pending(state: &AbsPath) -> impl Iterator<Item = String> {
    let take = |entry: fs::DirEntry| {
        let pending: Pending = serde_json::from_str(&read_text(entry.path(), 1 << 20).ok()??).ok()?;
        (pending.version == VERSION && fs::remove_file(entry.path()).is_ok()).then_some(pending.faults)
    };
    fs::read_dir(state.join(PENDING)).into_iter().flatten().flatten().filter_map(take).flatten()
}
