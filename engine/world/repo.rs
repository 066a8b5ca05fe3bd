use super::{FileKind, Machine};
use crate::model::AbsPath;

pub(super) const SMALL_FILE: u64 = 1 << 20;

/// A git repository, found as git would find it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repo {
    /// The top of the work tree; for a bare repository, the repository.
    pub root: AbsPath,
    /// This work tree's `HEAD` and index.
    pub git_dir: AbsPath,
    /// What all of the repository's work trees share.
    pub common_dir: AbsPath,
}

impl Repo {
    /// The repository around a resolved folder.
    pub fn around(machine: &Machine, folder: &AbsPath) -> Option<Self> {
        folder.ancestors().find_map(|root| Self::at(machine, root))
    }

    pub(super) fn at(machine: &Machine, root: AbsPath) -> Option<Self> {
        let pointed = |file: &AbsPath, prefix: &str| {
            let text = machine.files.text(file, SMALL_FILE)?;
            machine.resolve(&file.parent()?, text.trim_end().strip_prefix(prefix)?, true)
        };
        let dot_git = root.join(".git");
        let git_dir = match machine.files.stat(&dot_git).map(|stat| stat.kind) {
            Some(FileKind::Dir) => dot_git,
            Some(FileKind::File) => pointed(&dot_git, "gitdir: ").unwrap_or(dot_git),
            Some(_) => machine.resolve(&root, ".git", true).unwrap_or(dot_git),
            // A bare repository can be checked in as plain files, with a configuration of its own.
            None if machine.exists(&root.join("HEAD")) && root.name() != ".git" => root.clone(),
            None => return None,
        };
        let common_dir = pointed(&git_dir.join("commondir"), "").unwrap_or_else(|| git_dir.clone());
        Some(Self { root, git_dir, common_dir })
    }

    /// The main work tree, if this is it or a linked one that the repository confirms.
    pub fn main_root(&self, machine: &Machine) -> Option<AbsPath> {
        if self.git_dir == self.common_dir {
            return Some(self.root.clone());
        }
        // Anyone can write a `.git` file that points at a trusted repository; only its owner can point back.
        let back = machine.files.text(&self.git_dir.join("gitdir"), SMALL_FILE)?;
        let confirmed = self.git_dir.parent()? == self.common_dir.join("worktrees")
            && machine.resolve(&self.git_dir, back.trim_end(), false)? == self.root.join(".git");
        let shared = if self.common_dir.name() == ".git" { self.common_dir.parent()? } else { self.common_dir.clone() };
        confirmed.then_some(shared)
    }
}
