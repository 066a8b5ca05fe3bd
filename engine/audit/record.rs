//! The stored format, which `docs/audit-record.schema.json` describes.
//!
//! Fields are declared in alphabetical order, so a serialized record is already in the form that is hashed.

use std::borrow::Cow;
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::host::Saving;
use crate::model::{Host, Verdict};

/// The `format_version` of the records written here.
pub const FORMAT_VERSION: u32 = 1;

/// A string that is borrowed from its line unless it holds an escape.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<'a, T: Into<Cow<'a, str>>> From<T> for Text<'a> {
    fn from(text: T) -> Self {
        Self(text.into())
    }
}

/// What a record is about: its `action_type`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    /// A shell command.
    #[default]
    #[serde(rename = "tool.bash")]
    Shell,
    /// A file tool.
    #[serde(rename = "tool.file")]
    Files,
    /// Any other tool.
    #[serde(rename = "tool.other")]
    OtherTool,
    /// A session starts or resumes.
    #[serde(rename = "session.start")]
    Start,
    /// The user sent a prompt.
    #[serde(rename = "session.prompt")]
    Prompt,
    /// A subagent starts.
    #[serde(rename = "session.subagent")]
    Subagent,
    /// The agent means to end its turn.
    #[serde(rename = "session.stop")]
    Stop,
    /// The context is about to be compacted.
    #[serde(rename = "session.pre-compact")]
    PreCompact,
    /// A session ends.
    #[serde(rename = "session.end")]
    End,
    /// A session's file was pruned.
    #[serde(rename = "audit.prune")]
    Prune,
}

impl Subject {
    /// Whether it is a tool call.
    pub fn is_tool(self) -> bool {
        matches!(self, Self::Shell | Self::Files | Self::OtherTool)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    PreExecution,
    #[default]
    PostExecution,
}

/// How a call ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// No end is on record.
    Pending,
    /// It ran and succeeded.
    #[default]
    Success,
    /// It ran and failed.
    Failure,
    /// It ran, and the host did not say how that went.
    Unknown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(super) enum TrustLevel {
    Plugin,
    #[default]
    Unknown,
}

/// One line. `deserialize_with` makes a field mandatory although it may be null.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub(super) struct Record<'a> {
    pub action_detail: Detail<'a>,
    pub action_type: Subject,
    pub agent_id: Text<'a>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub agent_version: Option<Text<'a>>,
    /// 0 stands for the unchained format, which has no such field.
    pub format_version: u32,
    pub outcome: Outcome,
    #[serde(deserialize_with = "Option::deserialize")]
    pub parent_record_id: Option<Text<'a>>,
    pub policy_hash: Option<Text<'a>>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub prev_hash: Option<Text<'a>>,
    pub project: Option<Text<'a>>,
    #[serde(skip_serializing)]
    pub record_hash: Text<'a>,
    pub record_id: Text<'a>,
    pub record_phase: Phase,
    #[serde(deserialize_with = "Option::deserialize")]
    pub session_id: Option<Text<'a>>,
    pub timestamp: Text<'a>,
    pub tool_use_id: Option<Text<'a>>,
    pub trust_level: TrustLevel,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct Detail<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decision: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digest: Option<Text<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finding: Option<Text<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<Text<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub path_digests: Vec<Text<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pruned: Option<Box<Head>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Text<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<Text<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sources: Vec<Text<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool: Option<Text<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub verdicts: Vec<RuleVerdict<'a>>,
}

/// The strictest thing that one rule said about a call.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub(super) struct RuleVerdict<'a> {
    pub decision: Verdict,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub findings: Vec<Text<'a>>,
    pub rank: u16,
    pub rule: Text<'a>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waivers: Vec<Waiver<'a>>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub(super) struct Waiver<'a> {
    pub by: Text<'a>,
    pub finding: Text<'a>,
}

/// Where one file's chain ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Head {
    /// The file, relative to the folder that was read.
    pub file: String,
    /// The last record's hash.
    pub record_hash: String,
    /// How many records there are up to and including it.
    pub records: u64,
    /// When it was written.
    pub timestamp: String,
}

impl Record<'_> {
    pub fn host(&self) -> Option<Host> {
        self.agent_id.strip_prefix("hallpass/")?.parse().ok()
    }

    /// Whether it is a host's second report of a call, made when it is about to prompt for it.
    pub fn is_approval(&self) -> bool {
        self.tool_use_id.is_none()
            && self.opens_call()
            && self.host().is_some_and(|host| host.profile().honours.allow_saves == Saving::AtSecondLook)
    }

    pub fn opens_call(&self) -> bool {
        self.action_type.is_tool() && self.record_phase == Phase::PreExecution
    }
}
