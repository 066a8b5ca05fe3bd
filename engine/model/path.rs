use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// An absolute path with no `.`, `..`, doubled or trailing slash.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AbsPath(Arc<str>);

impl AbsPath {
    /// The root folder.
    pub fn root() -> Self {
        Self("/".into())
    }

    /// Tidies `text` without looking at the disk. `None` if it is relative.
    pub fn new(text: &str) -> Option<Self> {
        text.starts_with('/').then(|| Self::root().join(text))
    }

    /// Appends `text`, collapsing `..` as text. An absolute `text` replaces the path.
    pub fn join(&self, text: &str) -> Self {
        let mut path = String::with_capacity(self.0.len() + text.len() + 1);
        if !text.starts_with('/') && !self.is_root() {
            path.push_str(&self.0);
        }
        for name in text.split('/') {
            match name {
                "" | "." => {}
                ".." => path.truncate(path.rfind('/').unwrap_or(0)),
                _ => path.extend(["/", name]),
            }
        }
        if path.is_empty() { Self::root() } else { Self(path.into()) }
    }

    /// The path as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether this is `/`.
    pub fn is_root(&self) -> bool {
        self.0.len() == 1
    }

    /// The last component; empty for the root.
    pub fn name(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or_default()
    }

    /// The folder that holds it.
    pub fn parent(&self) -> Option<Self> {
        (!self.is_root()).then(|| self.join(".."))
    }

    /// The path itself, then each folder above it.
    pub fn ancestors(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(Some(self.clone()), Self::parent)
    }

    /// What is left below `folder`, by whole components; empty for the folder itself.
    pub fn below(&self, folder: &Self) -> Option<&str> {
        strip_folder(&self.0, &folder.0)
    }

    /// Whether this is `folder` or lies in it.
    pub fn within(&self, folder: &Self) -> bool {
        self.below(folder).is_some()
    }

    /// [`Self::within`] for protected paths, since the file system may ignore case.
    pub fn within_any_case(&self, folder: &Self) -> bool {
        if self.0.is_ascii() && folder.0.is_ascii() {
            let head = self.0.get(..folder.0.len()).is_some_and(|head| head.eq_ignore_ascii_case(&folder.0));
            return head && (folder.is_root() || matches!(self.0.as_bytes().get(folder.0.len()), None | Some(b'/')));
        }
        strip_folder(&fold_case(&self.0), &fold_case(&folder.0)).is_some()
    }
}

/// Goes through upper case so that `ſ` and the Kelvin sign fold as they do on macOS.
pub(crate) fn fold_case(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.to_uppercase().to_lowercase() }
}

pub(crate) fn strip_folder<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    let rest = path.strip_prefix(folder)?;
    if rest.is_empty() || folder == "/" { Some(rest) } else { rest.strip_prefix('/') }
}

impl AsRef<Path> for AbsPath {
    fn as_ref(&self) -> &Path {
        Path::new(self.as_str())
    }
}

impl fmt::Display for AbsPath {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}
