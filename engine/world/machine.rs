//! A file system, an environment and hallpass's own folders, whatever the project.

use std::collections::BTreeMap;
use std::ffi::OsString;

use super::{Disk, FileKind, Files};
use crate::model::{AbsPath, among};

const MAX_LINKS: usize = 40;
const MAX_PATH: usize = 4096;

/// Where hallpass keeps its own files.
#[derive(Clone, Debug, Default)]
pub struct Folders {
    /// The user's home.
    pub home: Option<AbsPath>,
    /// The user's rules, programs, manifests and trust.
    pub config: Option<AbsPath>,
    /// The audit log, its key and session state.
    pub state: Option<AbsPath>,
    /// The organisation's rules.
    pub organisation: Option<AbsPath>,
    /// The running binary.
    pub binary: Option<AbsPath>,
}

impl AbsPath {
    /// Makes `path` absolute against the process's folder. `None` if that is gone or the path is not UTF-8.
    pub fn from_path(path: &std::path::Path) -> Option<Self> {
        Self::new(std::path::absolute(path).ok()?.to_str()?)
    }
}

impl Folders {
    /// The usual places for a user whose home is `home`.
    pub fn standard(home: Option<AbsPath>) -> Self {
        Self {
            config: home.as_ref().map(|home| home.join(".config/hallpass")),
            state: home.as_ref().map(|home| home.join(".local/state/hallpass")),
            organisation: AbsPath::new("/etc/hallpass"),
            binary: None,
            home,
        }
    }
}

/// A file system and an environment.
pub struct Machine {
    /// The file system.
    pub files: Box<dyn Files>,
    /// The variables that the agent's shell inherits.
    pub env: BTreeMap<String, String>,
    /// hallpass's own files.
    pub folders: Folders,
}

impl Machine {
    /// The real file system and this process's environment.
    pub fn current(folders: Folders) -> Self {
        let text = |text: OsString| text.to_string_lossy().into_owned();
        let env = std::env::vars_os().map(|(name, value)| (text(name), text(value))).collect();
        Self { files: Box::new(Disk::default()), env, folders }
    }

    /// Follows `text` from the resolved folder `from` as the kernel would. `None` for a loop or an unusable name.
    pub fn resolve(&self, from: &AbsPath, text: &str, follow_last: bool) -> Option<AbsPath> {
        if text.len() > MAX_PATH || text.contains(char::REPLACEMENT_CHARACTER) {
            return None;
        }
        self.follow(from.clone(), text, follow_last, &mut 0)
    }

    fn follow(&self, from: AbsPath, text: &str, follow_last: bool, links: &mut usize) -> Option<AbsPath> {
        let mut path = if text.starts_with('/') { AbsPath::root() } else { from };
        let mut rest = text.split('/').peekable();
        while let Some(name) = rest.next() {
            if name.is_empty() || name == "." {
                continue;
            }
            let next = path.join(name);
            // These links lead somewhere else for each process, so ours say nothing about the command's.
            if next.as_str() == "/proc" || among("/dev/fd /dev/std*", next.as_str()) {
                let tail: Vec<&str> = rest.collect();
                return (!tail.contains(&"..")).then(|| next.join(&format!("./{}", tail.join("/"))));
            }
            let follows = follow_last || rest.peek().is_some();
            path = if follows && self.kind(&next) == Some(FileKind::Link) {
                *links += 1;
                let target = self.files.link(&next).filter(|_| *links <= MAX_LINKS)?;
                self.follow(path, &target, true, links)?
            } else {
                next
            };
        }
        Some(path)
    }

    /// `path` with its links followed, or as it is if they loop.
    pub fn real(&self, path: &AbsPath) -> AbsPath {
        self.resolve(path, path.as_str(), true).unwrap_or_else(|| path.clone())
    }

    /// Each link that `path` leads through to its end, and that end.
    pub(super) fn way_to(&self, path: &AbsPath) -> Vec<AbsPath> {
        let step = |from: &AbsPath, text: &str| self.resolve(from, text, false);
        let next = |link: &AbsPath| {
            let text = (self.kind(link)? == FileKind::Link).then(|| self.files.link(link))??;
            step(&link.parent()?, &text)
        };
        std::iter::successors(step(&AbsPath::root(), path.as_str()), next).take(MAX_LINKS).collect()
    }

    pub(super) fn links_in(&self, folder: &AbsPath) -> Vec<AbsPath> {
        let links = self.files.list(folder, 1000).into_iter().filter(|entry| entry.kind == FileKind::Link);
        links.map(|entry| folder.join(&entry.name)).collect()
    }

    pub(crate) fn kind(&self, path: &AbsPath) -> Option<FileKind> {
        self.files.stat(path).map(|stat| stat.kind)
    }

    pub(crate) fn exists(&self, path: &AbsPath) -> bool {
        self.files.stat(path).is_some()
    }
}
