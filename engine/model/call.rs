//! What is judged: one tool call or session event, whichever host reported it.

use serde::Serialize;
use serde_json::value::RawValue;
use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::{AbsPath, Access, read_input};

/// The agent that calls the hook.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr, VariantNames, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Host {
    /// Claude Code.
    #[default]
    Claude,
    /// Codex CLI.
    Codex,
    /// Gemini CLI.
    Gemini,
    /// Cursor.
    Cursor,
    /// Copilot CLI.
    Copilot,
}

/// A moment in a session.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumIter,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// A tool is about to run.
    #[default]
    BeforeTool,
    /// A tool has run, with or without success.
    AfterTool,
    /// The user sent a prompt.
    Prompt,
    /// A subagent starts. Advice goes into its context.
    SubagentStart,
    /// The agent means to end its turn.
    Stop,
    /// The context is about to be compacted.
    PreCompact,
    /// A session starts or resumes.
    SessionStart,
    /// A session ends.
    SessionEnd,
    /// `hallpass doctor` looks for drift. No host reports it.
    Doctor,
}

/// What a tool call does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Action {
    /// Runs this text in bash or zsh.
    Shell(String),
    /// Touches these paths.
    Files(Vec<FileUse>),
    /// Something else, or no tool is involved.
    #[default]
    Other,
    /// A shell or file tool whose input could not be read, for this reason. It is asked about.
    Unreadable(String),
}

/// One path that a file tool touches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileUse {
    /// What it does there.
    pub access: Access,
    /// Absolute, or relative to the call's folder.
    pub path: String,
}

/// One tool call or session event.
#[derive(Clone, Debug, Default)]
pub struct Call {
    /// The agent that reports it.
    pub host: Host,
    /// When it is reported.
    pub event: Event,
    /// The tool, by Claude Code's name where it has one: `Bash`, `Write`, `Agent`. Empty for a session event.
    pub tool: String,
    /// What the tool does.
    pub action: Action,
    /// The tool's input as the host sent it.
    pub input: Option<Box<RawValue>>,
    /// The folder that it runs in.
    pub cwd: Option<AbsPath>,
    /// The host's session id, or empty.
    pub session: String,
    /// The host's id for the tool call.
    pub id: Option<String>,
    /// The host's permission mode, or empty.
    pub mode: String,
    /// The prompt, or the host's word for why a session starts or ends.
    pub text: String,
    /// After a tool: whether it succeeded. `None` if the host does not say.
    pub succeeded: Option<bool>,
    /// The command goes on after the tool returns.
    pub background: bool,
    /// It asks to leave the host's sandbox.
    pub unsandboxed: bool,
    /// At stop: a hook has already sent the agent back in this turn.
    pub repeated: bool,
}

impl Call {
    /// A shell command that is about to run in `cwd`.
    pub fn shell(command: &str, cwd: Option<&AbsPath>) -> Self {
        Self {
            tool: "Bash".to_owned(),
            action: Action::Shell(command.to_owned()),
            cwd: cwd.cloned(),
            ..Self::default()
        }
    }

    /// A call of a tool as Claude Code names it and shapes its input.
    pub fn tool(tool: &str, input: &RawValue) -> Self {
        let mut call = Self { tool: tool.to_owned(), input: Some(input.to_owned()), ..Self::default() };
        read_input(&mut call, input);
        call
    }

    /// The shell text, if it runs any.
    pub fn command(&self) -> Option<&str> {
        if let Action::Shell(command) = &self.action { Some(command) } else { None }
    }
}
