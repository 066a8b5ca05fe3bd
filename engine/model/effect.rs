//! What a part does, and where.

use std::fmt;

use serde::Serialize;
use strum::{EnumDiscriminants, EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::{ForgeChange, Hazard, Push, Request, Taint, Target, shown};

/// One thing that a part does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    /// What it does.
    pub operation: Operation,
    /// Where it does that.
    pub location: Location,
    /// Where the code or data behind it came from.
    pub taint: Taint,
}

/// What an [`Effect`] does. The gravest come first, and a part's effects are listed in this order.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(
    name(OperationKind),
    doc = "An [`Operation`] without its data.",
    derive(PartialOrd, Ord, EnumIter, EnumString, IntoStaticStr, VariantNames, Serialize),
    strum(serialize_all = "snake_case"),
    serde(rename_all = "snake_case")
)]
pub enum Operation {
    /// Does something known to be dangerous.
    Hazard(Hazard),
    /// Changes what runs on a cluster, in a cloud or at a hosting service. Like the next five, it carries what it acts
    /// on, or nothing where that cannot be told.
    Deploy(String),
    /// Uploads a package or an image to a registry.
    Publish(String),
    /// Changes a database's schema or seeds it.
    Migrate(String),
    /// Downloads a package that no lockfile names.
    NewDependency(String),
    /// Starts something that keeps running.
    Service(String),
    /// Sends a signal to a process.
    Signal(String),
    /// Changes one ref of a remote repository.
    Push(Push),
    /// Changes something on a forge.
    ForgeChange(ForgeChange),
    /// Sends data to a host.
    Send(Request),
    /// Removes a file or tree.
    Delete(Target),
    /// Gives a file or folder another name.
    Move {
        /// The name that goes away.
        from: Target,
        /// The name that it gets.
        to: Target,
    },
    /// Creates or changes a file or tree.
    Write(Target, WriteMode),
    /// Changes permissions or owners.
    ModeChange(Target),
    /// Makes a folder.
    NewFolder(Target),
    /// Runs inline code.
    Interpret,
    /// Runs a script or binary.
    Execute(Code),
    /// Runs a project task.
    Task(Code),
    /// Installs, in this folder, what a lockfile names.
    Install(Target),
    /// Changes the repository at this folder and loses no work.
    Change(Target, RepoChange),
    /// Only reads from this cloud or cluster.
    CloudQuery(String),
    /// Downloads from a host.
    Fetch(Request),
    /// Only reads from this forge, remote or registry of the user's.
    Query(String),
    /// Runs code or obeys configuration from a path.
    Load(Target),
    /// Uses this inherited variable, or with `None` all of them.
    Variable(Option<String>),
    /// Reads a file or tree.
    Read(Target, Option<Search>),
    /// Reads the repository at this folder.
    Inspect(Target),
    /// Sees names or metadata.
    List(Target),
    /// Starts a command that is a part of its own.
    Run,
}

/// The broad kinds of effect. Each [`Operation`] is of one, except that a move is both a delete and a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, EnumString, VariantNames, Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for an operation")]
pub enum EffectKind {
    List,
    Read,
    Write,
    Delete,
    Load,
    Execute,
    Interpret,
    Run,
    Task,
    Install,
    Inspect,
    Change,
    Query,
    Fetch,
    Send,
    Variable,
    Hazard,
}

/// The machine that an effect happens on.
#[derive(Clone, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Location {
    /// This one.
    #[default]
    Here,
    /// Another, by the name that the command gives it.
    Host(String),
    /// A container, image or pod.
    Container(String),
}

/// What a write does to the content that was there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum WriteMode {
    /// There is none.
    Create,
    /// It appends, or makes the new content from the old.
    Edit,
    /// The old content is gone.
    Replace,
}

/// A read that looks for patterns. Its filters are those of its [`Target`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    /// In the program's own dialect. Empty if they come from a file.
    pub patterns: Vec<String>,
    /// It prints lines of the files, and not only names or counts.
    pub prints_lines: bool,
}

/// A task or a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    /// The script, or the folder that the task runs in.
    pub target: Target,
    /// The task's name, or the script's.
    pub name: String,
    /// Its shell text was analysed into parts.
    pub has_body: bool,
}

/// What a local change does to a repository.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum RepoChange {
    /// It records a new commit of the user's own.
    Commit,
    /// It moves the current branch or empties the index.
    Reset,
    /// Another branch may be the current one afterwards.
    Switch,
    /// It makes a tag.
    Tag,
    /// Anything else.
    #[default]
    Other,
}

impl OperationKind {
    /// The broad kinds that it belongs to.
    pub fn kinds(self) -> &'static [EffectKind] {
        match self {
            Self::Hazard => &[EffectKind::Hazard],
            Self::Deploy | Self::Publish | Self::Migrate | Self::Signal => &[EffectKind::Send],
            Self::Push | Self::ForgeChange | Self::Send => &[EffectKind::Send],
            Self::NewDependency | Self::CloudQuery | Self::Fetch => &[EffectKind::Fetch],
            Self::Delete => &[EffectKind::Delete],
            Self::Move => &[EffectKind::Delete, EffectKind::Write],
            Self::Write | Self::ModeChange | Self::NewFolder => &[EffectKind::Write],
            Self::Interpret => &[EffectKind::Interpret],
            Self::Service | Self::Execute => &[EffectKind::Execute],
            Self::Task => &[EffectKind::Task],
            Self::Install => &[EffectKind::Install],
            Self::Change => &[EffectKind::Change],
            Self::Query => &[EffectKind::Query],
            Self::Load => &[EffectKind::Load],
            Self::Variable => &[EffectKind::Variable],
            Self::Read => &[EffectKind::Read],
            Self::Inspect => &[EffectKind::Inspect],
            Self::List => &[EffectKind::List],
            Self::Run => &[EffectKind::Run],
        }
    }

    /// Whether it changes something beyond files, which says more about a part than any doubt about it does.
    pub(crate) fn reaches_far(self) -> bool {
        (Self::Deploy..=Self::ForgeChange).contains(&self)
    }

    /// Whether what flows into the part goes over the network, and what the part prints came from there.
    pub(crate) fn uses_network(self) -> bool {
        matches!(self, Self::Push | Self::ForgeChange | Self::Send | Self::CloudQuery | Self::Fetch)
    }
}

impl From<Operation> for Effect {
    fn from(operation: Operation) -> Self {
        Self { operation, location: Location::Here, taint: Taint::NONE }
    }
}

/// The one list of where each operation keeps its path, for shared and for mutable borrows.
macro_rules! target_of {
    ($operation:expr, $kind:expr) => {
        match $operation {
            Operation::Move { from, to } => Some(if $kind == EffectKind::Delete { from } else { to }),
            Operation::Execute(Code { target, .. }) | Operation::Task(Code { target, .. }) => Some(target),
            Operation::Write(target, _) | Operation::Change(target, _) | Operation::Read(target, _) => Some(target),
            Operation::Delete(target) | Operation::ModeChange(target) | Operation::NewFolder(target) => Some(target),
            Operation::Install(target) | Operation::Load(target) => Some(target),
            Operation::Inspect(target) | Operation::List(target) => Some(target),
            Operation::Push(Push { folder, .. }) => Some(folder),
            _ => None,
        }
    };
}

impl Effect {
    /// An effect on this machine, made from `words`, whose taint it takes.
    pub(crate) fn from_words(operation: Operation, words: &str) -> Self {
        Self { taint: Taint::of(words), ..operation.into() }
    }

    /// Its operation without the data.
    pub fn operation_kind(&self) -> OperationKind {
        (&self.operation).into()
    }

    /// The broad kinds that it belongs to.
    pub fn kinds(&self) -> &'static [EffectKind] {
        self.operation_kind().kinds()
    }

    /// The path that it acts on as that one of its kinds, or the folder that it acts in.
    pub fn target(&self, kind: EffectKind) -> Option<&Target> {
        target_of!(&self.operation, kind)
    }

    pub(crate) fn target_mut(&mut self, kind: EffectKind) -> Option<&mut Target> {
        target_of!(&mut self.operation, kind)
    }

    /// Each path with what is done to it.
    pub fn targets(&self) -> impl Iterator<Item = (EffectKind, &Target)> {
        self.kinds().iter().filter_map(|kind| Some((*kind, self.target(*kind)?)))
    }

    /// The task or script that it runs.
    pub fn code(&self) -> Option<&Code> {
        if let Operation::Execute(code) | Operation::Task(code) = &self.operation { Some(code) } else { None }
    }

    /// The request that it makes.
    pub fn request(&self) -> Option<&Request> {
        if let Operation::Fetch(request) | Operation::Send(request) = &self.operation { Some(request) } else { None }
    }

    /// The one word that says most about it, for rules and reports; empty for an effect on a path.
    pub fn name(&self) -> &str {
        match &self.operation {
            Operation::Hazard(hazard) => hazard.into(),
            Operation::Deploy(what) | Operation::Publish(what) | Operation::Migrate(what) => what,
            Operation::NewDependency(what) | Operation::Service(what) | Operation::Signal(what) => what,
            Operation::CloudQuery(service) | Operation::Query(service) => service,
            Operation::Push(_) => "git-remote",
            Operation::ForgeChange(change) => &change.forge,
            Operation::Send(request) | Operation::Fetch(request) => &request.host,
            Operation::Execute(code) | Operation::Task(code) => &code.name,
            Operation::Variable(name) => name.as_deref().unwrap_or("*"),
            _ => "",
        }
    }

    /// Which of its operation's actions it is, where that has several.
    pub fn action(&self) -> Option<&'static str> {
        match &self.operation {
            Operation::Write(_, mode) => Some(mode.into()),
            Operation::Change(_, change) => Some(change.into()),
            Operation::Push(push) => Some(push.mode.into()),
            Operation::ForgeChange(change) => Some(change.action.into()),
            _ => None,
        }
    }

    /// Places it there, unless it is elsewhere already. This machine's files then say nothing about its paths.
    pub(crate) fn locate(&mut self, location: &Location) {
        if self.location != Location::Here || *location == Location::Here {
            return;
        }
        self.location = location.clone();
        for kind in self.kinds() {
            self.target_mut(*kind).into_iter().for_each(|target| target.real = None);
        }
    }
}

impl Location {
    /// The host's or container's name; empty for this machine.
    pub fn name(&self) -> &str {
        match self {
            Self::Here => "",
            Self::Host(name) | Self::Container(name) => name,
        }
    }
}

/// A phrase that follows "would".
impl fmt::Display for Effect {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = |target: &Target| {
            let path = if self.location == Location::Here { &target.real } else { &target.named };
            let below = if target.tree.is_some() { "/**" } else { "" };
            path.as_ref().map_or("an unknown path".to_owned(), |path| format!("{path}{below}"))
        };
        let name = |otherwise: &'static str| Some(self.name()).filter(|name| !name.is_empty()).unwrap_or(otherwise);
        let phrase = match &self.operation {
            Operation::Hazard(_) => format!("risk {}", self.name()),
            Operation::Deploy(_) => format!("deploy to {}", name("a remote service")),
            Operation::Publish(_) => format!("publish to {}", name("a registry")),
            Operation::Migrate(_) => format!("migrate {}", name("a database")),
            Operation::NewDependency(_) => format!("download {}, which no lockfile names", name("a package")),
            Operation::Service(_) => format!("start {}, which keeps running", name("a service")),
            Operation::Signal(_) => format!("signal {}", name("a process")),
            Operation::Push(push) => push.to_string(),
            Operation::ForgeChange(change) => change.to_string(),
            Operation::Send(_) => format!("send to {}", name("a host")),
            Operation::Delete(target) => format!("delete {}", path(target)),
            Operation::Move { from, to } => format!("move {} to {}", path(from), path(to)),
            Operation::Write(target, _) if target.real.is_none() || target.tree.is_some() => {
                format!("write {}", path(target))
            }
            Operation::Write(target, mode) => format!("{} {}", <&str>::from(mode), path(target)),
            Operation::ModeChange(target) => format!("change the permissions of {}", path(target)),
            Operation::NewFolder(target) => format!("make the folder {}", path(target)),
            Operation::Interpret => "run inline code".to_owned(),
            Operation::Execute(code) => format!("execute {}", path(&code.target)),
            Operation::Task(code) => format!("run the task {} in {}", code.name, path(&code.target)),
            Operation::Install(target) => format!("install dependencies in {}", path(target)),
            Operation::Change(target, _) => format!("change the repository at {}", path(target)),
            Operation::CloudQuery(service) | Operation::Query(service) => format!("query {service}"),
            Operation::Fetch(_) => format!("fetch from {}", name("a host")),
            Operation::Load(target) => format!("load code or settings from {}", path(target)),
            Operation::Variable(None) => "read the whole environment".to_owned(),
            Operation::Variable(Some(name)) => format!("use the inherited variable {name}"),
            Operation::Read(target, None) => format!("read {}", path(target)),
            Operation::Read(target, Some(_)) => format!("search {}", path(target)),
            Operation::Inspect(target) => format!("inspect the repository at {}", path(target)),
            Operation::List(target) => format!("list {}", path(target)),
            Operation::Run => "start a command".to_owned(),
        };
        out.write_str(&shown(&phrase))?;
        match &self.location {
            Location::Here => Ok(()),
            Location::Host(name) => write!(out, " on {}", shown(name)),
            Location::Container(name) => write!(out, " in the container {}", shown(name)),
        }
    }
}
