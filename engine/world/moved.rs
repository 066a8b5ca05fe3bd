//! Hosts' folders that a variable has moved out of home. These only ever add to what is protected.

use std::collections::BTreeMap;

use super::Machine;
use crate::model::AbsPath;

/// A host's folder in home, the variable that moves it, and the way from the variable's value to the folder.
const MOVABLE: [(&str, &str, &str); 4] = [
    (".claude", "CLAUDE_CONFIG_DIR", ""),
    (".codex", "CODEX_HOME", ""),
    (".gemini", "GEMINI_CLI_HOME", "/.gemini"),
    (".copilot", "COPILOT_HOME", ""),
];

/// Where the environment puts the folder that has this name in home. The path may be relative.
pub(crate) fn moved_folder(env: &BTreeMap<String, String>, usual_name: &str) -> Option<String> {
    let (_, variable, below) = MOVABLE.iter().find(|(name, ..)| *name == usual_name)?;
    env.get(*variable).filter(|value| !value.is_empty()).map(|value| [value, *below].concat())
}

pub(super) struct MovedFolder {
    pub usual_name: &'static str,
    /// With its links followed.
    pub path: AbsPath,
}

impl MovedFolder {
    /// Every folder that is moved for a host that was started in `start`.
    pub fn all(machine: &Machine, start: Option<&AbsPath>) -> Vec<Self> {
        let find = |(usual_name, ..): (&'static str, _, _)| {
            let text = moved_folder(&machine.env, usual_name)?;
            let path = machine.resolve(start.unwrap_or(&AbsPath::root()), &text, true)?;
            Some(Self { usual_name, path })
        };
        MOVABLE.into_iter().filter_map(find).collect()
    }
}
