//! Joins commands from the hosts' transcripts to entries of the log, at reading time.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use hallpass::audit::{Log, Subject};
use hallpass::host::transcript::{self, Past};
use hallpass::model::AbsPath;

use super::show::Row;
use super::warn;
use crate::places::Places;
use crate::settings::locator;

/// Fills in the text of each shell call that a transcript still has.
pub fn join(rows: &mut [Row], places: &Places) -> Result<()> {
    let mut wanted: HashMap<(String, String), Vec<&mut Row>> = HashMap::new();
    for row in rows.iter_mut().filter(|row| row.entry.action_type == Subject::Shell) {
        if let Some(call) = row.entry.session_id.clone().zip(row.entry.tool_use_id.clone()) {
            wanted.entry(call).or_default().push(row);
        }
    }
    if wanted.is_empty() {
        return Ok(());
    }
    let (folders, key) = (locator(places)?.transcript_folders(), Log::new(&places.state()?).key()?);
    let sessions: BTreeSet<String> = wanted.keys().map(|(session, _)| session.clone()).collect();
    for file in folders.iter().flat_map(|folder| transcript::files(folder.as_ref())) {
        // Both hosts put the session's id into the path, a subagent's transcript included.
        let path = file.to_string_lossy();
        for session in sessions.iter().filter(|session| path.contains(*session)) {
            let read = transcript::read(&file, &mut |Past { call, .. }| {
                let Some((id, command)) = call.id.clone().zip(call.command()) else { return };
                for row in wanted.remove(&(session.clone(), id)).unwrap_or_default() {
                    let digests = key.as_ref().zip(row.entry.digest.as_ref());
                    row.text_matches = digests.map(|(key, logged)| key.command(command) == *logged);
                    row.text = Some(command.to_owned());
                }
            });
            read.err().inspect(|error| warn(&format!("cannot read {path}: {error}")));
        }
    }
    if !wanted.is_empty() {
        let folders = folders.iter().map(AbsPath::as_str).collect::<Vec<_>>().join(" or ");
        warn(&format!("no transcript in {folders} has the text of {} of these calls", wanted.len()));
    }
    Ok(())
}
