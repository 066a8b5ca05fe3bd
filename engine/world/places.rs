//! A machine as seen from one project: where paths lie, and which are secret or guarded.

use std::cell::Cell;
use std::rc::Rc;

use globset::GlobSet;
use once_cell::unsync::OnceCell;
use serde::Serialize;
use strum::{IntoStaticStr, VariantNames};

use super::moved::MovedFolder;
use super::{FileKind, Folders, Machine, Repo, names};
use crate::host::Profile;
use crate::model::{AbsPath, among, fold_case, strip_folder};

/// Where a path lies, as far as a rule cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames, Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    /// In the project.
    Project,
    /// In another work tree of the project's repository.
    Worktree,
    /// In another trusted project, or a folder named in the config.
    Trusted,
    /// In a temp folder.
    Temp,
    /// `/dev/null` or a standard stream.
    Stream,
    /// Any other device.
    Device,
    /// Installed software and its settings.
    System,
    /// A dependency cache.
    Cache,
    /// The agent's skills, plugins and saved tool output.
    Agent,
    /// Elsewhere in the user's home.
    Home,
    /// Anywhere else.
    Outside,
    /// Not known until the command runs.
    Unknown,
}

/// A machine as seen from one project.
pub struct World {
    /// The file system and environment.
    pub machine: Rc<Machine>,
    /// The user's home, resolved.
    pub home: Option<AbsPath>,
    /// The repository, or else the folder, that the agent was started in. Never home or above.
    pub project: Option<AbsPath>,
    /// The project's repository.
    pub repo: Option<Repo>,
    /// Trusted projects and the folders named in the config.
    pub readable: Vec<AbsPath>,
    /// Secrets named in each config.
    pub secrets: Vec<GlobSet>,
    /// The links in the policy folders.
    pub(crate) policy_links: Vec<AbsPath>,
    /// How many folder entries the current call has looked at.
    pub(super) surveyed: Cell<usize>,
    pub(super) moved: Vec<MovedFolder>,
    guarded: OnceCell<Vec<AbsPath>>,
    repo_runs_code: OnceCell<bool>,
}

impl World {
    /// Finds the project around the folder that the agent was started in.
    pub fn new(machine: Rc<Machine>, start: Option<&AbsPath>) -> Self {
        let home = machine.folders.home.as_ref().map(|home| machine.real(home));
        let below_home = |path: &AbsPath| !path.is_root() && !home.as_ref().is_some_and(|home| home.within(path));
        let start = start.map(|start| machine.real(start));
        let repo = start.as_ref().and_then(|start| Repo::around(&machine, start)).filter(|repo| below_home(&repo.root));
        let moved = MovedFolder::all(&machine, start.as_ref());
        let project = repo.as_ref().map(|repo| repo.root.clone()).or(start).filter(below_home);
        let (readable, secrets, policy_links, surveyed, guarded, repo_runs_code) = Default::default();
        Self { machine, home, project, repo, readable, secrets, policy_links, surveyed, moved, guarded, repo_runs_code }
    }

    /// Gives the next call its full budget for looking through folders.
    pub(crate) fn start_call(&self) {
        self.surveyed.set(0);
    }

    /// The folder that trust is recorded for: the main work tree, or else the project.
    pub fn trust_root(&self) -> Option<AbsPath> {
        self.repo.as_ref().and_then(|repo| repo.main_root(&self.machine)).or_else(|| self.project.clone())
    }

    /// Where a resolved path lies.
    pub fn place(&self, path: &AbsPath) -> Place {
        let text = path.as_str();
        let below_home = self.home.as_ref().filter(|home| !home.is_root()).and_then(|home| path.below(home));
        match below_home {
            _ if self.project.as_ref().is_some_and(|project| path.within(project)) => Place::Project,
            _ if among("/dev/null /dev/stdout /dev/stderr /dev/fd/1 /dev/fd/2", text) => Place::Stream,
            _ if names::in_any("/dev", text) => Place::Device,
            _ if self.in_worktree(path) => Place::Worktree,
            _ if self.readable.iter().any(|folder| path.within(folder)) => Place::Trusted,
            Some(rest) if names::in_any(names::DEPENDENCY_CACHES, rest) => Place::Cache,
            Some(rest) if names::is_for_agents(rest, self.project.as_ref()) => Place::Agent,
            Some(_) => Place::Home,
            None if self.holds_home_or_project(path) => Place::Outside,
            None if names::in_any(names::TEMP_ROOTS, text) || self.user_temp().is_some_and(|t| path.within(&t)) => {
                Place::Temp
            }
            None if names::in_any(names::SYSTEM_FOLDERS, text) => Place::System,
            None => Place::Outside,
        }
    }

    fn holds_home_or_project(&self, path: &AbsPath) -> bool {
        [&self.home, &self.project].into_iter().flatten().any(|folder| folder.within(path))
    }

    fn in_worktree(&self, path: &AbsPath) -> bool {
        self.repo.as_ref().is_some_and(|own| {
            self.machine.exists(&own.common_dir.join("worktrees"))
                && Repo::around(&self.machine, path).is_some_and(|repo| self.is_own_repo(&repo))
        })
    }

    /// Whether this is the project's repository or one of its work trees.
    pub(crate) fn is_own_repo(&self, repo: &Repo) -> bool {
        self.repo.as_ref().is_some_and(|own| {
            own == repo || (own.common_dir == repo.common_dir && repo.main_root(&self.machine).is_some())
        })
    }

    /// Whether reading the repository around `folder` obeys nothing but the user's own git settings.
    pub(crate) fn is_plain_repo(&self, folder: &AbsPath) -> bool {
        match Repo::around(&self.machine, folder) {
            None => true,
            Some(repo) if repo.git_dir == repo.root || !self.is_own_repo(&repo) => false,
            Some(repo) if Some(&repo) != self.repo.as_ref() => !repo.runs_code(&self.machine),
            Some(repo) => !*self.repo_runs_code.get_or_init(|| repo.runs_code(&self.machine)),
        }
    }

    /// `TMPDIR`, if it lies under a system temp root.
    fn user_temp(&self) -> Option<AbsPath> {
        let folder = self.machine.real(&AbsPath::new(self.machine.env.get("TMPDIR")?)?);
        let under = |roots: &str| names::in_any(roots, folder.as_str());
        (under(names::TEMP_ROOTS) || under(names::USER_TEMP_ROOTS)).then_some(folder)
    }

    pub(crate) fn is_temp_root(&self, path: &AbsPath) -> bool {
        among(names::TEMP_ROOTS, path.as_str()) || self.user_temp().as_ref() == Some(path)
    }

    /// Whether the path is a credential, or a folder of them.
    pub fn is_secret(&self, path: &AbsPath) -> bool {
        let text = fold_case(path.as_str());
        let name = text.rsplit('/').next().unwrap_or_default();
        let home = self.home.as_ref().map(|home| fold_case(home.as_str()));
        let below_home = home.and_then(|home| strip_folder(&text, &home));
        let is_key = || self.machine.folders.state.as_ref().is_some_and(|s| *path == self.machine.real(&s.join("key")));
        let is_login = |folder: &MovedFolder| {
            strip_folder(&text, &fold_case(folder.path.as_str()))
                .is_some_and(|rest| names::is_host_secret(folder.files, rest))
        };
        (names::is_secret_file(name) && self.machine.kind(path) != Some(FileKind::Dir))
            || names::is_secret_place(&text, below_home)
            || (names::may_hold_token(name) && self.holds_token(path))
            || self.moved.iter().any(is_login)
            || (name == "key" && is_key())
            || self.secrets.iter().any(|globs| globs.is_match(path))
    }

    fn holds_token(&self, path: &AbsPath) -> bool {
        let text = self.machine.files.text(path, 1 << 16).unwrap_or_default().to_ascii_lowercase();
        ["_auth", "authtoken", "authident", "password"].iter().any(|word| text.contains(word))
    }

    /// hallpass's own files and the hook wiring that exists, as named and as resolved.
    pub(super) fn guarded(&self) -> &[AbsPath] {
        self.guarded.get_or_init(|| {
            let Folders { config, state, organisation, binary, .. } = &self.machine.folders;
            let mut paths: Vec<AbsPath> =
                [config, state, organisation, binary].into_iter().flatten().cloned().collect();
            paths.extend(Profile::all().flat_map(|host| host.files.managed).filter_map(|path| AbsPath::new(path)));
            for root in [&self.home, &self.project].into_iter().flatten() {
                let has_folder =
                    |wiring: &&str| self.machine.exists(&root.join(wiring.split('/').next().unwrap_or_default()));
                paths.extend(names::hook_wiring().filter(has_folder).map(|wiring| root.join(wiring)));
            }
            for MovedFolder { files, path } in &self.moved {
                paths.extend(names::wiring_in(files.folder).map(|file| path.join(file)));
            }
            let hooks = paths.iter().filter(|path| path.name() == "hooks");
            let hooks: Vec<AbsPath> = hooks.flat_map(|folder| self.machine.links_in(folder)).collect();
            paths.extend(hooks.into_iter().chain(self.policy_links.iter().cloned()));
            let resolved: Vec<AbsPath> = paths.iter().flat_map(|path| self.machine.way_to(path)).collect();
            paths.extend(resolved);
            paths
        })
    }

    /// Whether changing the path would change hallpass or whether it runs.
    pub(crate) fn is_guarded(&self, path: &AbsPath) -> bool {
        names::is_hook_wiring(&fold_case(path.as_str())) || self.guarded().iter().any(|own| path.within_any_case(own))
    }
}
