//! `trust.json`: the projects that the user trusts, each with the hash of its policy at that time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr};

use crate::model::AbsPath;
use crate::world::{FileError, lock_folder, read_text, write_atomically};

const VERSION: u32 = 1;
pub(crate) const TRUST_FILE: &str = "trust.json";

/// How far a project is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Trust {
    /// Only reading is allowed, and its own rules can only tighten.
    Untrusted,
    /// `develop` applies, and its own policy counts in full.
    Trusted,
    /// `develop` applies, but its own policy has changed since, and can only tighten.
    Stale,
}

/// The trusted projects.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct TrustList {
    version: u32,
    /// Each project's folder, with the SHA-256 of its `.hallpass` policy if it had one.
    pub projects: BTreeMap<String, Option<String>>,
}

impl Default for TrustList {
    fn default() -> Self {
        Self { version: VERSION, projects: BTreeMap::new() }
    }
}

impl TrustList {
    /// Reads the list in a config folder.
    pub fn read(config: &AbsPath) -> Result<Self, FileError> {
        let file = config.join(TRUST_FILE);
        let Some(text) = read_text(&file, 16 << 20)? else { return Ok(Self::default()) };
        match serde_json::from_str(&text).map_err(|error| FileError::new(&file, error))? {
            list @ Self { version: VERSION, .. } => Ok(list),
            Self { version, .. } => Err(FileError::new(&file, format!("version {version} needs a newer hallpass"))),
        }
    }

    /// Changes the list under a lock, so that no other change is lost.
    pub fn update<T>(config: &AbsPath, change: impl FnOnce(&mut Self) -> T) -> Result<T, FileError> {
        let _lock = lock_folder(config)?;
        let mut list = Self::read(config)?;
        let outcome = change(&mut list);
        let text = serde_json::to_string_pretty(&list).map_err(|error| FileError::new(config, error))?;
        write_atomically(config.join(TRUST_FILE), &(text + "\n"), 0o600)?;
        Ok(outcome)
    }
}
