//! One safe change to a settings file: locked, backed up, atomic, and recorded so that it can be undone.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::document::{Document, MAX_SIZE, read_exactly};
use super::permissions::{self, Ownership};
use super::{HookCommand, List, Merge, Merged, Owner, Registration, Scope, SettingsFile, hooks};
use crate::model::{AbsPath, Event};
use crate::world::{FileError, lock_folder, make_private_folder, read_text, sha256, write_atomically};

const VERSION: u32 = 1;

/// What hallpass has done to one settings file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Receipt {
    version: u32,
    /// The file's text without hallpass's additions. `None` if it did not exist.
    bare: Option<String>,
    /// The digest of the text that `bare` corresponds to.
    written: String,
    rules: Ownership,
}

/// A file's text before and after. `None` means that there is no file.
#[derive(Clone, Debug)]
pub struct Change {
    /// As it was read.
    pub before: Option<String>,
    /// As it is to be.
    pub after: Option<String>,
}

/// What [`Editor::save`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saved {
    /// The file was right already.
    Unchanged,
    /// The file was written or removed, and this is the copy of what it held.
    Changed(Option<AbsPath>),
}

/// A settings file that is open for changes. Nothing is written before [`Self::save`].
pub struct Editor {
    document: Document,
    before: Option<String>,
    receipt: Receipt,
    stored: Option<Receipt>,
    state: AbsPath,
    emptied: bool,
    _lock: Option<File>,
}

impl Editor {
    /// Opens `file`, and keeps other hallpass processes out of its folder until the editor is dropped.
    pub fn open(file: &SettingsFile, state: &AbsPath) -> Result<Self, FileError> {
        let folder = file.path.join("..");
        // Other users have to enter the folder of the managed settings.
        fs::create_dir_all(&folder).map_err(|error| FileError::new(&folder, error))?;
        let lock = lock_folder(&folder)?;
        Ok(Self { _lock: Some(lock), ..Self::preview(file, state)? })
    }

    /// Opens `file` with no trace on the disk, to see what would change.
    pub fn preview(file: &SettingsFile, state: &AbsPath) -> Result<Self, FileError> {
        let before = read_exactly(file)?;
        let document = Document::parse(file, before.as_deref().unwrap_or_default())?;
        let stored = read_receipt(&receipt_path(state, file))?;
        let receipt = stored.clone().unwrap_or(Receipt { version: VERSION, ..Receipt::default() });
        let mut editor = Self { document, before, receipt, stored, state: state.clone(), emptied: false, _lock: None };
        if editor.before.as_ref().map(sha256).as_ref() != Some(&editor.receipt.written) {
            editor.receipt.bare = editor.without_additions()?;
        }
        Ok(editor)
    }

    /// How the hook is registered at present.
    pub fn registration(&self) -> Option<Registration> {
        Registration::of(&self.document)
    }

    /// Registers `command` for the audit log's events and for those that rules have `needed`.
    pub fn register(&mut self, command: &HookCommand, needed: &BTreeSet<Event>) -> Result<(), FileError> {
        hooks::register(&self.document, command, needed, &self.bare())
    }

    /// Merges rules into one list.
    pub fn merge(&mut self, merge: &Merge) -> Result<Merged, FileError> {
        let bare = self.bare();
        permissions::merge(&self.document, merge, &mut self.receipt.rules, &bare)
    }

    /// Every rule that a merge has offered.
    pub fn owners(&self) -> &BTreeMap<List, BTreeMap<String, Owner>> {
        &self.receipt.rules
    }

    /// Takes out all that hallpass added. A file that nobody has edited since gets its old bytes back.
    pub fn uninstall(&mut self) {
        self.emptied = true;
    }

    /// What saving would do.
    pub fn change(&self) -> Change {
        let after = if self.emptied { self.receipt.bare.clone() } else { Some(self.document.text()) };
        Change { before: self.before.clone(), after }
    }

    /// Writes the file, unless something else has changed it since it was read.
    pub fn save(mut self) -> Result<Saved, FileError> {
        let (file, Change { before, after }) = (self.document.file.clone(), self.change());
        let receipt = receipt_path(&self.state, &file);
        self.receipt.written = after.as_ref().map(sha256).unwrap_or_default();
        let mut saved = Saved::Unchanged;
        if before != after {
            let backup = before.as_ref().map(|text| self.back_up(text)).transpose()?;
            if read_exactly(&file)? != before {
                return Err(FileError::new(&file.path, "another program has just changed it; try again"));
            }
            // A new file may later hold keys, but every user has to read the managed one.
            let mode = if file.scope == Scope::Managed { 0o644 } else { 0o600 };
            match &after {
                Some(text) => write_atomically(&file.path, text, mode)?,
                None => (fs::canonicalize(&file.path).and_then(fs::remove_file))
                    .map_err(|error| FileError::new(&file.path, error))?,
            }
            saved = Saved::Changed(backup);
        }
        if self.emptied && self.stored.is_some() {
            fs::remove_file(&receipt).map_err(|error| FileError::new(&receipt, error))?;
        } else if !self.emptied && self.stored.as_ref() != Some(&self.receipt) {
            write_private(&receipt, &serde_json::json!(self.receipt).to_string())?;
        }
        Ok(saved)
    }

    fn back_up(&self, text: &str) -> Result<AbsPath, FileError> {
        let SettingsFile { host, path, .. } = &self.document.file;
        let name = format!("backups/{}-{:.12}-{}", <&str>::from(host), sha256(text), path.name());
        let backup = self.state.join(&name);
        write_private(&backup, text).map(|()| backup)
    }

    fn bare(&self) -> Value {
        let parsed = self.receipt.bare.as_ref().and_then(|text| Document::parse(&self.document.file, text).ok());
        parsed.map(|document| document.value()).unwrap_or_default()
    }

    /// The present text less hallpass's additions, for a file that has been edited since it was last saved.
    fn without_additions(&self) -> Result<Option<String>, FileError> {
        let Some(before) = &self.before else { return Ok(None) };
        let (copy, bare) = (Document::parse(&self.document.file, before)?, self.bare());
        hooks::remove(&copy, &bare, |_| true);
        permissions::remove(&copy, &self.receipt.rules, &bare)?;
        let text = copy.text();
        if text == self.document.text() {
            return Ok(Some(before.clone()));
        }
        let was_made_by_hallpass = self.stored.as_ref().is_some_and(|stored| stored.bare.is_none());
        Ok((!was_made_by_hallpass || text.split_whitespace().collect::<String>() != "{}").then_some(text))
    }
}

fn receipt_path(state: &AbsPath, file: &SettingsFile) -> AbsPath {
    state.join(&format!("settings/{:.16}.json", sha256(file.path.as_str())))
}

fn read_receipt(path: &AbsPath) -> Result<Option<Receipt>, FileError> {
    let Some(text) = read_text(path, 8 * MAX_SIZE)? else { return Ok(None) };
    match serde_json::from_str::<Receipt>(&text) {
        Ok(receipt) if receipt.version == VERSION => Ok(Some(receipt)),
        _ => Err(FileError::new(path, "this record of hallpass's edits is damaged or from a newer version; delete it")),
    }
}

/// Writes a file that only the user may read, in folders that only the user may enter.
pub(crate) fn write_private(path: &AbsPath, text: &str) -> Result<(), FileError> {
    make_private_folder(path.join("..")).map_err(|error| FileError::new(path, error))?;
    write_atomically(path, text, 0o600)
}
