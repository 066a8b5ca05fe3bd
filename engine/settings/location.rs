//! Where each host keeps its settings.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::{Display, EnumIter, IntoEnumIterator};

use crate::model::{AbsPath, Host};
use crate::world::moved_folder;

const MANAGED: &str = if cfg!(target_os = "macos") {
    "/Library/Application Support/ClaudeCode/managed-settings.json"
} else {
    "/etc/claude-code/managed-settings.json"
};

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
        let name = match host {
            Host::Claude => ".claude",
            Host::Codex => ".codex",
            Host::Gemini => ".gemini",
            Host::Cursor => ".cursor",
            Host::Copilot => ".copilot",
        };
        moved_folder(&self.env, name).and_then(|path| AbsPath::new(&path)).unwrap_or_else(|| self.home.join(name))
    }

    /// Where Claude Code and Codex keep their transcripts.
    pub fn transcript_folders(&self) -> [AbsPath; 2] {
        [self.user_folder(Host::Claude).join("projects"), self.user_folder(Host::Codex).join("sessions")]
    }

    /// `None` if the host has no such layer.
    pub fn file(&self, host: Host, scope: Scope) -> Option<SettingsFile> {
        let path = match (scope, host) {
            (Scope::User, Host::Claude | Host::Gemini) => self.user_folder(host).join("settings.json"),
            (Scope::User, Host::Codex | Host::Cursor) => self.user_folder(host).join("hooks.json"),
            (Scope::User, Host::Copilot) => self.user_folder(host).join("hooks/hallpass.json"),
            (Scope::Shared, Host::Claude) => self.project.join(".claude/settings.json"),
            (Scope::Project, Host::Claude) => self.project.join(".claude/settings.local.json"),
            (Scope::Project, Host::Codex) => self.project.join(".codex/hooks.json"),
            (Scope::Project, Host::Gemini) => self.project.join(".gemini/settings.json"),
            (Scope::Project, Host::Cursor) => self.project.join(".cursor/hooks.json"),
            (Scope::Project, Host::Copilot) => self.project.join(".github/hooks/hallpass.json"),
            (Scope::Managed, Host::Claude) => AbsPath::new(MANAGED)?,
            (Scope::Shared | Scope::Managed, _) => return None,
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
