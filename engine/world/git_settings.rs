//! What a repository's settings make git do: run code in a reading command, or push to other names.

use super::repo::SMALL_FILE;
use super::{Machine, Repo, names};
use crate::model::{AbsPath, among};

/// Settings that start a program, as `section.key`.
const RUNS_CODE: &str = "core.fsmonitor core.pager core.alternaterefscommand pager.* diff.external diff.command \
    diff.textconv diff.submodule filter.* include.* includeif.* gpg.program merge.driver remote.promisor \
    extensions.partialclone hook.* man.* browser.* web.browser help.browser help.format";
/// The hook that runs when git refreshes the index.
const INDEX_HOOK: &str = "post-index-change";
const PERSONAL: [&str; 2] = [".gitconfig", ".config/git/config"];
const MAX_SUBMODULE_DEPTH: usize = 8;

impl Repo {
    /// Whether its settings, its hooks or those of a submodule name a program to run. True when in doubt.
    pub(crate) fn runs_code(&self, machine: &Machine) -> bool {
        self.runs_code_within(machine, MAX_SUBMODULE_DEPTH)
    }

    /// Whether its settings or the user's may make a push change other refs than the one that it names.
    pub(super) fn redirects_pushes(&self, machine: &Machine) -> bool {
        let redirects = |key: &str, value: &str| match key {
            "push.default" => !matches!(value, "simple" | "current"),
            _ => matches!(key, "remote.push" | "remote.mirror"),
        };
        let own = [self.common_dir.join("config"), self.git_dir.join("config.worktree")];
        let personal = machine.folders.home.iter().flat_map(|home| PERSONAL.map(|file| home.join(file)));
        own.iter().any(|file| sets(machine, file, |key, value| key.starts_with("include") || redirects(key, value)))
            || personal.into_iter().any(|file| sets(machine, &machine.real(&file), redirects))
    }

    fn runs_code_within(&self, machine: &Machine, depth: usize) -> bool {
        let is_risky = |file: AbsPath| sets(machine, &file, |key, value| self.is_risky(machine, key, value));
        // Git asks each submodule for its status, under the submodule's own settings.
        let submodule_runs_code = |path: &String| {
            let Some(root) = machine.resolve(&self.root, path, true) else { return true };
            Self::at(machine, root).is_some_and(|inner| depth == 0 || inner.runs_code_within(machine, depth - 1))
        };
        is_risky(self.common_dir.join("config"))
            || is_risky(self.git_dir.join("config.worktree"))
            || has_index_hook(machine, machine.resolve(&self.common_dir, "hooks", true))
            || machine
                .files
                .submodules(&self.git_dir.join("index"))
                .is_none_or(|all| all.iter().any(submodule_runs_code))
    }

    fn is_risky(&self, machine: &Machine, key: &str, value: &str) -> bool {
        let path_from = |folder: &AbsPath| {
            let (folder, rest) = match value.strip_prefix("~/") {
                Some(rest) => (machine.folders.home.as_ref()?, rest),
                None => (folder, value),
            };
            let is_plain = !rest.starts_with(['~', '%', ':']) && !rest.contains(['"', '\\', '#', ';', '\t']);
            machine.resolve(folder, rest, true).filter(|_| is_plain)
        };
        match key {
            "core.fsmonitor" => !matches!(value, "true" | "false"),
            "diff.submodule" => !matches!(value, "log" | "short"),
            "core.hookspath" => has_index_hook(machine, path_from(&self.root)),
            // Every submodule has this, pointing at its own folder.
            "core.worktree" => path_from(&self.git_dir).as_ref() != Some(&self.root),
            // Git repeats a line of this file in an error.
            "blame.ignorerevsfile" => path_from(&self.root).is_none_or(|file| {
                !file.within(&self.root) || names::is_secret_file(&file.name().to_ascii_lowercase())
            }),
            _ => among(RUNS_CODE, key),
        }
    }
}

fn has_index_hook(machine: &Machine, hooks: Option<AbsPath>) -> bool {
    hooks.is_none_or(|hooks| machine.exists(&hooks.join(INDEX_HOOK)))
}

/// Whether `test` holds for a setting in `file`. True if the file is there and cannot be read.
fn sets(machine: &Machine, file: &AbsPath, test: impl Fn(&str, &str) -> bool) -> bool {
    machine.files.text(file, SMALL_FILE).map_or_else(|| machine.exists(file), |text| any_setting(&text, test))
}

/// Whether `test` holds for a `section.key` in lower case and its value, or the text is written in an unusual way.
fn any_setting(config: &str, test: impl Fn(&str, &str) -> bool) -> bool {
    fn name(text: &str) -> &str {
        text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
    }
    let (mut section, mut continued) = ("", false);
    config.trim_start_matches('\u{feff}').lines().map(str::trim).any(|line| {
        let follows_backslash = std::mem::replace(&mut continued, line.ends_with('\\'));
        if let Some(header) = line.strip_prefix('[') {
            section = name(header);
            // A setting may follow on the same line, and a continued value may look like a header.
            return follows_backslash || header.split_once(']').is_none_or(|(_, rest)| !rest.is_empty());
        }
        // A large repository has thousands of these, and none matters.
        if name(line).is_empty() || section == "branch" {
            return false;
        }
        let value = line.split_once('=').map_or("true", |(_, value)| value.trim());
        test(&format!("{section}.{}", name(line)).to_ascii_lowercase(), value)
    })
}
