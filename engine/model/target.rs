//! The path that an effect touches.

use std::rc::Rc;

use strum::{EnumString, VariantNames};

use super::AbsPath;

/// Which files below a folder a program touches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    /// Name globs; empty means every name.
    pub only: Vec<String>,
    /// Name globs of files that are left out; with a final slash, of folders.
    pub skip: Vec<String>,
    /// Dot files and ignored files count too.
    pub hidden: bool,
    /// Only files in git's index.
    pub tracked: bool,
    /// Symbolic links are followed.
    pub links: bool,
    /// Only regular files.
    pub files: bool,
    /// Printed names end in NUL, not in a line break.
    pub nul: bool,
    /// Only the folder's own entries, as for a glob.
    pub shallow: bool,
}

impl Default for Filter {
    fn default() -> Self {
        let (only, skip, tracked, links, files, nul, shallow) = Default::default();
        Self { only, skip, hidden: true, tracked, links, files, nul, shallow }
    }
}

/// The path that an effect touches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Target {
    /// As named, made absolute. `None` if it is not known until the command runs.
    pub named: Option<AbsPath>,
    /// With links followed.
    pub real: Option<AbsPath>,
    /// Set when the effect reaches below the path.
    pub tree: Option<Rc<Filter>>,
    /// It came from `folder/*`, so its neighbours go with it.
    pub sweeps: bool,
    /// It is a small private temp file whose value the analysis used.
    pub sentinel: bool,
}

/// What a program or a file tool does to a path, before the machine has been looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Access {
    /// Sees names or metadata.
    List,
    /// Reads it.
    Read,
    /// Creates or replaces it.
    Write,
    /// Creates it, appends to it, or rewrites it from its present content.
    Edit,
    /// Removes it.
    Delete,
    /// Runs code or obeys configuration from there.
    Load,
}
