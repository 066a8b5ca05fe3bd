//! Where each host keeps its settings.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::{Display, EnumIter, IntoEnumIterator};

use crate::model::{AbsPath, Host};

/// A layer of settings. A later one overrides an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter, Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Scope {
    /// For every project of one user.
    User,
    /// Claude Code's committed project settings. `init` avoids them, since it writes this machine's paths.
    Shared,
    /// For one project.
    Project,
    /// For every user of the machine. Claude Code only.
    Managed,
}

/// One settings file, which need not exist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsFile {
    /// The host that reads it.
    pub host: Host,
    /// Its layer.
    pub scope: Scope,
    /// Its path, with links not followed.
    pub path: AbsPath,
}

/// Finds the settings of one user in one project.
#[derive(Clone, Debug)]
pub struct Locator {
    /// The user's home.
    pub home: AbsPath,
    /// The project's root.
    pub project: AbsPath,
    /// Variables that may move a host's folder, such as `CODEX_HOME`.
    pub env: BTreeMap<String, String>,
}

impl Locator {
    /// The folder of the user's own settings.
    pub fn user_folder(&self, host: Host) -> AbsPath {
        let files = &host.profile().files;
        files
            .moved_folder(&self.env)
            .and_then(|path| AbsPath::new(&path))
            .unwrap_or_else(|| self.home.join(files.folder))
    }

    /// Where the hosts keep the transcripts that hallpass can read.
    pub fn transcript_folders(&self) -> Vec<AbsPath> {
        Host::iter().filter_map(|host| Some(self.user_folder(host).join(host.profile().files.transcripts?))).collect()
    }

    /// `None` if the host has no such layer.
    pub fn file(&self, host: Host, scope: Scope) -> Option<SettingsFile> {
        let layout = &host.profile().settings;
        let path = match scope {
            Scope::User => self.user_folder(host).join(layout.user),
            Scope::Shared => self.project.join(layout.shared?),
            Scope::Project => self.project.join(layout.project),
            Scope::Managed => AbsPath::new(layout.managed?)?,
        };
        Some(SettingsFile { host, scope, path })
    }

    /// Every layer of `host`, weakest first.
    pub fn layers(&self, host: Host) -> Vec<SettingsFile> {
        let mut files: Vec<SettingsFile> = Scope::iter().filter_map(|scope| self.file(host, scope)).collect();
        // In the home folder, the project's file is the user's.
        files.dedup_by(|later, earlier| later.path == earlier.path);
        files
    }
}
