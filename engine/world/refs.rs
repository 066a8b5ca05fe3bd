//! A repository's branches and tags, and which of a remote's a push would change.

use super::repo::SMALL_FILE;
use super::{FileKind, Machine, Repo};
use crate::model::{AbsPath, RepoChange, among, is_known};

const MAX_PACKED_REFS: u64 = 64 << 20;

impl Repo {
    /// The branch that is checked out.
    pub(crate) fn current_branch(&self, machine: &Machine) -> Option<String> {
        pointed_at(machine, &self.git_dir.join("HEAD"), "ref: refs/heads/")
    }

    /// The default branch of `origin`, as it was when the repository last asked.
    pub(crate) fn default_branch(&self, machine: &Machine) -> Option<String> {
        pointed_at(machine, &self.common_dir.join("refs/remotes/origin/HEAD"), "ref: refs/remotes/origin/")
    }

    /// Whether a branch is the one that others build on.
    pub(crate) fn is_trunk(&self, machine: &Machine, branch: &str) -> bool {
        among("main master", branch) || self.default_branch(machine).is_some_and(|default| default == branch)
    }

    /// The full name of the remote's ref that pushing `refspec` changes, after the call's `earlier` changes.
    /// An empty `refspec` is a push that names none.
    pub(crate) fn pushed_ref(&self, machine: &Machine, refspec: &str, earlier: &[RepoChange]) -> Option<String> {
        if !is_known(refspec) || refspec.contains('*') || refspec == ":" {
            return None;
        }
        let (source, destination) = match refspec.split_once(':') {
            Some((source, destination)) => (source, destination),
            None if self.redirects_pushes(machine) => return None,
            None if refspec.is_empty() || among("HEAD @", refspec) => {
                let branch = self.current_branch(machine).filter(|_| !earlier.contains(&RepoChange::Switch))?;
                return Some(format!("refs/heads/{branch}"));
            }
            None => (refspec, refspec),
        };
        // Git takes a short name for a tag if either side has one of that name, and the remote's cannot be seen.
        match destination {
            _ if destination.starts_with("refs/") => Some(destination.to_owned()),
            _ if destination.starts_with("heads/") || destination.starts_with("tags/") => {
                Some(format!("refs/{destination}"))
            }
            _ if earlier.contains(&RepoChange::Tag) || destination.is_empty() => None,
            _ if source.starts_with("refs/tags/") || self.has_tag(machine, source)? => {
                Some(format!("refs/tags/{destination}"))
            }
            _ if self.has_tag(machine, destination)? => Some(format!("refs/tags/{destination}")),
            _ => Some(format!("refs/heads/{destination}")),
        }
    }

    /// `None` if the refs cannot be read.
    fn has_tag(&self, machine: &Machine, name: &str) -> Option<bool> {
        let packed = self.common_dir.join("packed-refs");
        let is_loose = machine.kind(&self.common_dir.join(&format!("refs/tags/{name}"))) == Some(FileKind::File);
        if is_loose || !machine.exists(&packed) {
            return Some(is_loose).filter(|_| !machine.exists(&self.common_dir.join("reftable")));
        }
        Some(machine.files.text(&packed, MAX_PACKED_REFS)?.contains(&format!(" refs/tags/{name}\n")))
    }
}

fn pointed_at(machine: &Machine, file: &AbsPath, prefix: &str) -> Option<String> {
    Some(machine.files.text(file, SMALL_FILE)?.trim_end().strip_prefix(prefix)?.to_owned())
}
