//! Merging lists of permission rules into Claude Code's settings, and remembering whose each rule is.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use jsonc_parser::cst::{CstArray, CstNode};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{Display, IntoStaticStr};

use super::document::{Document, MAX_SIZE};
use crate::world::{FileError, read_text};

const SECTION: &str = "permissions";

/// An array under `permissions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum List {
    /// `permissions.allow`.
    Allow,
    /// `permissions.deny`.
    Deny,
}

/// Who decides about a rule that some merge has offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Owner {
    /// hallpass added it, and may remove it.
    Hallpass,
    /// The user had it first or has deleted it, so it is neither added nor removed.
    User,
}

pub(super) type Ownership = BTreeMap<List, BTreeMap<String, Owner>>;

/// What to do to one list.
#[derive(Clone, Debug)]
pub struct Merge {
    /// The list.
    pub list: List,
    /// Rules to add.
    pub offered: Vec<String>,
    /// Rules to remove, unless they are offered too.
    pub retired: Vec<String>,
    /// Also retire every rule that is no longer offered.
    pub sync: bool,
}

/// What a merge did, in numbers of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// Appended.
    pub added: usize,
    /// Offered, and there already.
    pub present: usize,
    /// Retired and removed.
    pub removed: usize,
    /// Offered, but deleted by the user.
    pub declined: usize,
    /// Retired, but the user's own.
    pub kept: usize,
}

/// The rules in a file that holds a JSON array of strings. `None` if it holds null.
pub fn read_rules(path: &Path) -> Result<Option<Vec<String>>, FileError> {
    let text = read_text(path, MAX_SIZE)?.ok_or_else(|| FileError::new(path, "there is no such file"))?;
    serde_json::from_str(&text).map_err(|error| FileError::new(path, format!("not a JSON array of strings: {error}")))
}

fn existing(document: &Document, list: List) -> Option<CstArray> {
    document.top.object_value(SECTION)?.array_value(list.into())
}

/// Each rule with its last copy, so that a copy which the user put above ours survives.
fn rules(array: Option<CstArray>) -> BTreeMap<String, CstNode> {
    let nodes = array.map(|array| array.elements()).unwrap_or_default();
    nodes.into_iter().filter_map(|node| Some((node.as_string_lit()?.decoded_value().ok()?, node))).collect()
}

pub(super) fn merge(
    document: &Document,
    merge: &Merge,
    ownership: &mut Ownership,
    bare: &Value,
) -> Result<Merged, FileError> {
    let (owners, mut counts) = (ownership.entry(merge.list).or_default(), Merged::default());
    let mut present = rules(existing(document, merge.list));
    for (_, owner) in owners.iter_mut().filter(|(rule, _)| !present.contains_key(*rule)) {
        *owner = Owner::User;
    }
    let mut offered = BTreeSet::new();
    for rule in merge.offered.iter().filter(|rule| offered.insert(*rule)) {
        if present.contains_key(rule) {
            owners.entry(rule.clone()).or_insert(Owner::User);
            counts.present += 1;
        } else if owners.contains_key(rule) {
            counts.declined += 1;
        } else {
            document.array(SECTION, merge.list.into())?.append(rule.into());
            owners.insert(rule.clone(), Owner::Hallpass);
            counts.added += 1;
        }
    }
    let dropped = owners.iter().filter(|(_, owner)| merge.sync && **owner == Owner::Hallpass).map(|(rule, _)| rule);
    let retired: BTreeSet<String> = dropped.chain(&merge.retired).cloned().collect();
    for rule in retired.iter().filter(|rule| !offered.contains(rule)) {
        match present.remove(rule) {
            Some(node) if owners.get(rule) == Some(&Owner::Hallpass) => {
                node.remove();
                owners.remove(rule);
                counts.removed += 1;
            }
            Some(_) => counts.kept += 1,
            None => {}
        }
    }
    if counts.removed > 0 {
        document.prune(SECTION, merge.list.into(), bare);
    }
    Ok(counts)
}

/// Removes every rule that hallpass owns.
pub(super) fn remove(document: &Document, ownership: &Ownership, bare: &Value) -> Result<(), FileError> {
    ownership.keys().try_for_each(|&list| {
        let everything = Merge { list, offered: Vec::new(), retired: Vec::new(), sync: true };
        merge(document, &everything, &mut ownership.clone(), bare).map(drop)
    })
}
