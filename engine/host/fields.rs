//! A JSON object whose values are parsed only when asked for, since a tool's result can be megabytes long.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

pub(super) const TOOL: [&str; 2] = ["tool_name", "toolName"];
pub(super) const RESULT: [&str; 4] = ["tool_response", "toolResult", "tool_result", "tool_output"];

#[derive(Default, Deserialize)]
#[serde(transparent)]
pub(super) struct Fields<'a>(#[serde(borrow)] BTreeMap<String, &'a RawValue>);

impl<'a> Fields<'a> {
    /// `None` unless `value` is an object.
    pub fn of(value: &'a RawValue) -> Option<Self> {
        value.get().starts_with('{').then(|| serde_json::from_str(value.get()).ok())?
    }

    /// The first of `names` that is there and not null.
    pub fn raw(&self, names: &[&str]) -> Option<&'a RawValue> {
        names.iter().filter_map(|name| self.0.get(*name).copied()).find(|value| value.get() != "null")
    }

    pub fn has(&self, names: &[&str]) -> bool {
        self.raw(names).is_some()
    }

    /// A value of the wrong type counts as missing.
    pub fn get<T: Deserialize<'a>>(&self, names: &[&str]) -> Option<T> {
        serde_json::from_str(self.raw(names)?.get()).ok()
    }

    pub fn text(&self, names: &[&str]) -> Option<String> {
        self.get(names)
    }

    /// A tool's result, if it is an object.
    pub fn result(&self) -> Self {
        self.raw(&RESULT).and_then(Self::of).unwrap_or_default()
    }

    /// Whether it has a time and no permission mode, as no payload of Claude Code's or Codex's does.
    pub fn is_timed(&self) -> bool {
        self.has(&["timestamp"]) && !self.has(&["permission_mode"])
    }

    pub fn is_true(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.get(&[name]) == Some(true))
    }
}
