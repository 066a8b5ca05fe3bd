//! What effects on other machines carry: requests, pushes and changes to a forge.

use std::fmt;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Hole, Target, among};

/// A connection to a host. Each text is empty where the command does not give it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Request {
    /// In upper case.
    pub method: String,
    /// In lower case.
    pub scheme: String,
    /// The host alone if every client would agree on it, and otherwise all that stands in its place.
    pub host: String,
    /// Digits, which may not be known.
    pub port: String,
    /// What follows the host and port, with any query.
    pub path: String,
}

impl Request {
    /// Splits a URL or a bare host. Clients differ from the URL standard, so nothing is decoded or repaired.
    pub(crate) fn new(url: &str, method: &str) -> Self {
        let is_scheme = |scheme: &str| scheme.chars().all(|c| c.is_ascii_alphanumeric() || c == '+');
        let (scheme, rest) = url.split_once("://").filter(|(scheme, _)| is_scheme(scheme)).unwrap_or(("", url));
        let authority = rest.split('/').next().unwrap_or_default();
        let authority =
            if authority.contains(['@', '\\']) { authority } else { authority.split('?').next().unwrap_or_default() };
        let is_port = |port: &str| port.chars().all(|c| c.is_ascii_digit() || Hole::of(c) == Some(Hole::Token));
        let (host, port) = authority.rsplit_once(':').filter(|(_, port)| is_port(port)).unwrap_or((authority, ""));
        Self {
            method: method.to_ascii_uppercase(),
            scheme: scheme.to_ascii_lowercase(),
            host: host.to_ascii_lowercase(),
            port: port.to_owned(),
            path: rest[authority.len()..].to_owned(),
        }
    }

    /// Whether it goes to the machine that it is made on.
    pub fn is_loopback(&self) -> bool {
        among("localhost 127.0.0.1 [::1] ::1 0.0.0.0", &self.host)
    }
}

/// The change to one ref of a remote repository.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Push {
    /// The folder whose repository is pushed.
    pub folder: Target,
    /// A remote's name or an address; empty for the one that the repository's settings choose.
    pub remote: String,
    /// Such as `refs/heads/main`; empty if it cannot be told, or stands for several.
    pub reference: String,
    /// It is the branch that others build on.
    pub is_default_branch: bool,
    /// What happens to it.
    pub mode: PushMode,
}

/// What a push does to a ref.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum PushMode {
    /// It only adds commits.
    Update,
    /// It may drop commits, with or without a lease.
    Force,
    /// It removes the ref.
    Remove,
}

impl Push {
    /// The branch's short name, if the ref is a branch.
    pub fn branch(&self) -> Option<&str> {
        self.reference.strip_prefix("refs/heads/")
    }
}

impl fmt::Display for Push {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = self.branch().unwrap_or(if self.reference.is_empty() { "refs" } else { &self.reference });
        let remote = if self.remote.is_empty() { "its remote" } else { &self.remote };
        match self.mode {
            PushMode::Update => write!(out, "push {what} to {remote}"),
            PushMode::Force => write!(out, "force-push {what} to {remote}"),
            PushMode::Remove => write!(out, "delete {what} from {remote}"),
        }
    }
}

/// A change to a repository's pull requests, issues, releases or settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ForgeChange {
    /// Such as `github`.
    pub forge: String,
    /// As the command names it; empty for the current folder's.
    pub repository: String,
    /// What it does there.
    pub action: ForgeAction,
}

/// What a [`ForgeChange`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ForgeAction {
    /// Opens a pull request or an issue.
    Open,
    /// Comments on one, or reviews it without approving.
    Comment,
    /// Changes, closes or reopens one.
    Edit,
    /// Approves a pull request.
    Approve,
    /// Merges one.
    Merge,
    /// Makes, changes or deletes a release.
    Release,
    /// Changes the repository itself: its settings, secrets, labels or workflows.
    Settings,
}

impl fmt::Display for ForgeChange {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let action = match self.action {
            ForgeAction::Open => "open a pull request or an issue",
            ForgeAction::Comment => "comment",
            ForgeAction::Edit => "edit a pull request or an issue",
            ForgeAction::Approve => "approve a pull request",
            ForgeAction::Merge => "merge a pull request",
            ForgeAction::Release => "change a release",
            ForgeAction::Settings => "change settings or workflows",
        };
        match self.repository.as_str() {
            "" => write!(out, "{action} on {}", self.forge),
            repository => write!(out, "{action} in {repository} on {}", self.forge),
        }
    }
}
