//! A settings file as a syntax tree, so that whatever is not edited keeps its bytes.

use std::io::ErrorKind;

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstArray, CstInputValue, CstObject, CstObjectProp, CstRootNode};
use serde_json::Value;

use super::SettingsFile;
use crate::world::{FileError, read_regular};

pub(super) const MAX_SIZE: u64 = 16 << 20;
const BOM: &str = "\u{feff}";

/// The settings in `file`, or null if it does not exist.
pub fn read_value(file: &SettingsFile) -> Result<Value, FileError> {
    read_exactly(file)?.map_or(Ok(Value::Null), |text| Ok(Document::parse(file, &text)?.value()))
}

/// The file's text with any byte order mark. `None` if it does not exist.
pub(super) fn read_exactly(file: &SettingsFile) -> Result<Option<String>, FileError> {
    match read_regular(file.path.as_ref(), MAX_SIZE).map(String::from_utf8) {
        Ok(Ok(text)) => Ok(Some(text)),
        Ok(Err(_)) => Err(FileError::new(&file.path, "it is not UTF-8; save it as UTF-8")),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        Err(error) => Err(FileError::new(&file.path, error)),
    }
}

pub(super) struct Document {
    pub file: SettingsFile,
    pub top: CstObject,
    root: CstRootNode,
    has_bom: bool,
}

impl Document {
    /// Accepts only what the host does, since a host skips the hooks of a file that it cannot parse.
    pub fn parse(file: &SettingsFile, text: &str) -> Result<Self, FileError> {
        let options = ParseOptions {
            allow_comments: file.host.profile().settings.allows_comments,
            allow_loose_object_property_names: false,
            allow_trailing_commas: false,
            allow_missing_commas: false,
            allow_single_quoted_strings: false,
            allow_hexadecimal_numbers: false,
            allow_unary_plus_numbers: false,
            allow_bare_decimal_point_numbers: false,
            allow_non_finite_numbers: false,
            allow_extended_string_escapes: false,
        };
        let invalid = |error: &dyn std::fmt::Display| FileError::new(&file.path, format!("not valid JSON: {error}"));
        let json = Some(text.trim_start_matches(BOM)).filter(|json| !json.trim().is_empty()).unwrap_or("{}\n");
        if !options.allow_comments {
            // The tree's parser lets some things through, such as a line break in a string.
            serde_json::from_str::<serde::de::IgnoredAny>(json).map_err(|error| invalid(&error))?;
        }
        let root = CstRootNode::parse(json, &options).map_err(|error| invalid(&error))?;
        let top = root.object_value_or_create().ok_or_else(|| FileError::new(&file.path, "not a JSON object"))?;
        Ok(Self { file: file.clone(), top, root, has_bom: text.starts_with(BOM) })
    }

    pub fn text(&self) -> String {
        format!("{}{}", if self.has_bom { BOM } else { "" }, self.root)
    }

    pub fn value(&self) -> Value {
        self.root.to_serde_value().unwrap_or_default()
    }

    /// The array `section.key`, made if need be. Null and false count as missing.
    pub fn array(&self, section: &str, key: &str) -> Result<CstArray, FileError> {
        let wrong = |name: &str, kind| FileError::new(&self.file.path, format!("`{name}` is not {kind}"));
        let parent = match self.property(&self.top, section)? {
            Some(property) => property.object_value().ok_or_else(|| wrong(section, "an object"))?,
            None => self.top.object_value_or_set(section),
        };
        match self.property(&parent, key)? {
            Some(property) => property.array_value().ok_or_else(|| wrong(&format!("{section}.{key}"), "an array")),
            None => Ok(parent.array_value_or_set(key)),
        }
    }

    fn property(&self, object: &CstObject, name: &str) -> Result<Option<CstObjectProp>, FileError> {
        let mut found = object.properties();
        found.retain(|property| property.decoded_name().as_deref() == Some(name));
        if found.len() > 1 {
            return Err(FileError::new(&self.file.path, format!("`{name}` appears twice; merge the two")));
        }
        let is_unset = |value: Value| value.is_null() || value == false;
        Ok(found.pop().filter(|property| !property.to_serde_value().is_some_and(is_unset)))
    }

    /// Drops `section.key` and then `section` if they are empty, unless `bare` shows that they are the user's.
    pub fn prune(&self, section: &str, key: &str, bare: &Value) {
        let (Some(parent), old) = (self.top.object_value(section), bare.get(section)) else { return };
        let is_empty = parent.array_value(key).is_some_and(|array| array.elements().is_empty());
        if is_empty && old.and_then(|old| old.get(key)).is_none() {
            parent.get(key).into_iter().for_each(CstObjectProp::remove);
        }
        if parent.properties().is_empty() && old.is_none() {
            self.top.get(section).into_iter().for_each(CstObjectProp::remove);
        }
    }
}

/// An object with its keys in this order.
pub(super) fn object(fields: Vec<(&str, CstInputValue)>) -> CstInputValue {
    CstInputValue::Object(fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
}
