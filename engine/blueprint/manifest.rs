//! The manifest file: digests and where each was written, with no command text.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::world::{FileError, read_text};

/// The largest manifest that is read, in bytes.
pub const MAX_MANIFEST: u64 = 64 << 20;
const SCHEMA: u32 = 1;

/// What a digest was taken of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum EntryKind {
    /// A whole fenced block.
    #[default]
    Block,
    /// One line of a block.
    Command,
}

/// Where one blueprint was written.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Entry {
    /// A block or a line.
    #[serde(default)]
    pub kind: EntryKind,
    /// The file and the line of the opening fence, as `skills/x.md:12`.
    pub src: String,
}

/// A set of blueprints. Its fields are in the order that they are written.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Manifest {
    /// By the SHA-256 of the normalized text.
    pub entries: BTreeMap<String, Entry>,
    /// The source folder's name and version, as `name@1.0`.
    #[serde(default)]
    pub plugin: String,
    #[serde(default = "schema")]
    schema: u32,
}

fn schema() -> u32 {
    SCHEMA
}

impl Manifest {
    pub(super) fn new(plugin: String) -> Self {
        Self { entries: BTreeMap::new(), plugin, schema: SCHEMA }
    }

    /// Reads a manifest file.
    pub fn read(file: impl AsRef<Path>) -> Result<Self, FileError> {
        let text = read_text(&file, MAX_MANIFEST)?.ok_or_else(|| FileError::new(&file, "there is no such file"))?;
        match serde_json::from_str(&text)
            .map_err(|error| FileError::new(&file, format!("not a blueprint manifest: {error}")))?
        {
            manifest @ Self { schema: SCHEMA, .. } => Ok(manifest),
            Self { schema, .. } => Err(FileError::new(file, format!("schema {schema} needs a newer hallpass"))),
        }
    }

    /// The bytes of its file: sorted, indented by two spaces, and all ASCII.
    pub fn to_text(&self) -> String {
        let escape = |mut text: String, c: char| {
            match c.is_ascii() {
                true => text.push(c),
                false => text.extend(c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}"))),
            }
            text
        };
        serde_json::to_string_pretty(self).unwrap_or_default().chars().fold(String::new(), escape) + "\n"
    }
}
