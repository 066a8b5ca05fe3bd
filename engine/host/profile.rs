//! The one table of hosts: what each has, and what each honours. A host's row is in the file of its name.

use serde_json::Value;
use strum::IntoEnumIterator;

use super::fields::Fields;
use super::reply::Answer;
use super::{HookRequest, claude, codex, copilot, cursor, gemini};
use crate::model::{AbsPath, Call, Event, Host};

/// A host's names for events.
pub(crate) type EventNames = &'static [(&'static str, Event)];

/// Everything that hallpass knows about one host.
pub struct Profile {
    /// What people call it.
    pub title: &'static str,
    /// What the user still has to do once the hook is registered.
    pub after_registering: Option<&'static str>,
    pub(crate) files: HostFiles,
    pub(crate) settings: SettingsLayout,
    /// The events that can be registered. The first is its main one before a tool.
    pub(crate) events: EventNames,
    /// The events that are answered but never registered.
    pub(super) also_answers: &'static [EventNames],
    /// The event at which it reports a call for the second time.
    pub(super) second_look: Option<&'static str>,
    /// Its tools, each with Claude Code's name for it.
    pub(super) tools: &'static [(&'static str, &'static str)],
    pub(crate) honours: Honours,
    pub(crate) protocol: Protocol,
}

/// A host's own files. Lists are separated by blanks.
pub(crate) struct HostFiles {
    /// Its folder, in home and in a project.
    pub folder: &'static str,
    /// The variable that moves the one in home, and the way from the variable's value to the folder.
    pub moved_by: Option<(&'static str, &'static str)>,
    /// Where hooks are switched on or off, below home or any project, in lower case.
    pub wiring: &'static str,
    /// The folders of its settings for a whole machine.
    pub managed: &'static [&'static str],
    /// Its credentials, below home.
    pub logins: &'static str,
    /// What agents are meant to read below home: skills, plugins and their like.
    pub skills: &'static str,
    /// The names of the files that it takes instructions from.
    pub instructions: &'static str,
    /// The folder of its transcripts, below its own, if hallpass can read them.
    pub transcripts: Option<&'static str>,
    /// Whether a path below home is output that it saved for this project.
    pub is_saved_output: fn(project: &AbsPath, below_home: &str) -> bool,
}

/// Where a host's hook settings are, and how an entry in them is written.
pub(crate) struct SettingsLayout {
    /// Below its folder in home.
    pub user: &'static str,
    /// Below the project, for everyone who works on it.
    pub shared: Option<&'static str>,
    /// Below the project.
    pub project: &'static str,
    pub managed: Option<&'static str>,
    pub allows_comments: bool,
    /// Entries stand in groups that share a matcher. A file without groups needs a `version`.
    pub has_groups: bool,
    /// The fields that open every entry.
    pub fixed_fields: &'static [(&'static str, &'static str)],
    pub command_key: &'static str,
    pub timeout_key: &'static str,
    /// How many of the timeout's units make a second.
    pub units_per_second: usize,
    /// The longest timeout that it accepts at the end of a session, in seconds.
    pub longest_end: Option<usize>,
    pub on_failure: OnFailure,
}

/// How a hook that fails is made to block the call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnFailure {
    /// The entry has this field with this text.
    Word(&'static str, &'static str),
    /// The entry has this field set to true.
    Flag(&'static str),
    /// The command ends in exit status 2.
    ExitStatus,
    /// It always does.
    Blocks,
}

/// What a host does with a reply.
pub(crate) struct Honours {
    /// Whether an allow may be sent.
    pub allow: fn(&HookRequest) -> bool,
    /// Whether an ask leads to a prompt. Where it does not, it is sent as a deny.
    pub ask: fn(&HookRequest) -> bool,
    /// The events at which advice reaches the agent.
    pub advice_at: &'static [Event],
    pub allow_saves: Saving,
    /// It does not say why it asks, so an allow may let the call out of its sandbox.
    pub allow_may_leave_sandbox: bool,
}

/// When an allow saves the user a prompt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Saving {
    /// In every permission mode but this one, which has no prompts.
    OutsideMode(&'static str),
    /// At its second look at a call, which has no id and comes only when it is about to prompt.
    AtSecondLook,
    /// It is not known to.
    Never,
}

/// How a host's payloads are read and its replies written.
pub(crate) struct Protocol {
    /// How sure it is that a payload, whose event may have a name, comes from this host.
    pub(super) recognises: fn(&Fields, Option<&str>) -> Option<Sign>,
    /// The folder that the agent was started in.
    pub(super) start: StartFolder,
    /// Reads a tool's call from the tool's common name and its own, its input, and the folder that it reports.
    pub(super) read_tool: fn(&str, &str, &serde_json::value::RawValue, Option<&str>) -> Call,
    /// After a tool that it does not report as failed: whether it succeeded, if the payload says.
    pub(super) succeeded: fn(&mut Call, &Fields) -> Option<bool>,
    pub(super) reply: fn(&HookRequest, &Answer) -> Value,
    /// What stands for no opinion when the hook is registered with this host.
    pub(super) silence: &'static str,
    /// A payload that is about to run a command in a folder, and where the verdict is in the reply.
    pub trial: fn(command: &str, cwd: &str) -> (Value, &'static str),
}

/// The first is the surer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    Certain,
    Likely,
}

/// Where the folder that an agent was started in is learnt from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StartFolder {
    /// This variable. It is believed only from the host that sets it: one agent can be started from another's shell.
    Variable(&'static str),
    /// The payload's folder.
    Reported,
    /// The one of these roots that holds the payload's folder, or else the first.
    Roots(&'static str),
    /// The first folder that the session reports. The agent chooses each call's, so no call can name the project.
    FirstReported,
}

impl Host {
    /// Its row of the table.
    pub fn profile(self) -> &'static Profile {
        match self {
            Self::Claude => &claude::PROFILE,
            Self::Codex => &codex::PROFILE,
            Self::Gemini => &gemini::PROFILE,
            Self::Cursor => &cursor::PROFILE,
            Self::Copilot => &copilot::PROFILE,
        }
    }
}

impl Profile {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        Host::iter().map(Host::profile)
    }

    /// The name of every event that hallpass can register.
    pub fn event_names(&self) -> impl Iterator<Item = &'static str> {
        self.events.iter().map(|(name, _)| *name)
    }

    /// The event that it reports as `name`.
    pub(crate) fn event(&self, name: &str) -> Option<(&'static str, Event)> {
        self.events.iter().chain(self.also_answers.iter().copied().flatten()).copied().find(|(known, _)| *known == name)
    }
}

impl HostFiles {
    /// Where the environment puts its folder, if not in home. The path may be relative.
    pub fn moved_folder(&self, env: &std::collections::BTreeMap<String, String>) -> Option<String> {
        let (variable, below) = self.moved_by?;
        env.get(variable).filter(|value| !value.is_empty()).map(|value| [value, below].concat())
    }
}
