use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Entry, FileKind, Files, IndexEntry, Stat};
use crate::model::AbsPath;

const MODIFIED: (i64, i64) = (1_700_000_000, 0);

/// A made-up file system, for examples and tests that must not depend on the machine.
#[derive(Clone, Default)]
pub struct Memory {
    /// A folder has no text.
    files: BTreeMap<AbsPath, (Option<String>, i64)>,
    index: Vec<IndexEntry>,
}

impl Memory {
    /// Adds a file and the folders above it. Each file is newer than the ones before.
    pub fn add(&mut self, path: &AbsPath, text: &str) {
        for folder in path.ancestors().skip(1) {
            self.files.entry(folder).or_default();
        }
        let age = self.files.len() as i64;
        self.files.insert(path.clone(), (Some(text.to_owned()), age));
    }

    /// Adds a file below `root` and stages it.
    pub fn track(&mut self, root: &AbsPath, path: &str, text: &str) {
        self.add(&root.join(path), text);
        let staged = self.stat(&root.join(path)).map(|stat| (stat.size as u32, stat.modified));
        self.index.push(IndexEntry { path: path.to_owned(), staged, link: false, submodule: false });
        self.index.sort_by(|a, b| a.path.cmp(&b.path));
    }
}

impl Files for Memory {
    fn stat(&self, path: &AbsPath) -> Option<Stat> {
        let (text, later) = self.files.get(path)?;
        Some(Stat {
            kind: if text.is_some() { FileKind::File } else { FileKind::Dir },
            size: text.as_ref().map_or(0, |text| text.len() as u64),
            modified: (MODIFIED.0 + later, MODIFIED.1),
            private: true,
        })
    }

    fn link(&self, _: &AbsPath) -> Option<String> {
        None
    }

    fn can_enter(&self, path: &AbsPath) -> bool {
        matches!(self.files.get(path), Some((None, _)))
    }

    fn list(&self, folder: &AbsPath, limit: usize) -> Vec<Entry> {
        let inside = self.files.keys().filter(|path| path.parent().as_ref() == Some(folder));
        let entry = |path: &AbsPath| Some(Entry { name: path.name().to_owned(), kind: self.stat(path)?.kind });
        inside.filter_map(entry).take(limit).collect()
    }

    fn text(&self, path: &AbsPath, limit: u64) -> Option<String> {
        self.files.get(path)?.0.clone().filter(|text| text.len() as u64 <= limit)
    }

    fn index(&self, _: &AbsPath) -> Option<Rc<[IndexEntry]>> {
        Some(self.index.as_slice().into())
    }
}
