//! The names by which a rule picks effects: a broad kind such as `send`, or an operation such as `push`.

use strum::IntoEnumIterator;

use crate::model::{Effect, EffectKind, OperationKind, Part};
use crate::script::{Outcome, named};

/// A kind or an operation. A name that is both means the kind, which takes in the operation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Selector {
    Kind(EffectKind),
    Operation(OperationKind),
}

impl Selector {
    pub fn of(operation: OperationKind) -> Self {
        <&str>::from(operation).parse().map_or(Self::Operation(operation), Self::Kind)
    }

    /// Each of the blank-separated `names`.
    pub fn parse_all(names: &str) -> Outcome<Vec<Self>> {
        names.split_ascii_whitespace().map(|name| named(name, "a kind of effect").map(Self::of)).collect()
    }

    /// The selector whose plural this is.
    pub fn from_plural(word: &str) -> Option<Self> {
        OperationKind::iter().find(|operation| plural(*operation) == word).map(Self::of)
    }

    /// Whether it picks `effect`, seen as that one of its kinds.
    pub fn picks(self, effect: &Effect, kind: EffectKind) -> bool {
        self == Self::Kind(kind) || self == Self::Operation(effect.operation_kind())
    }

    pub fn picks_from(self, part: &Part) -> bool {
        match self {
            Self::Kind(kind) => part.has(kind),
            Self::Operation(operation) => part.does(operation),
        }
    }
}

/// The name of an operation's trigger, and of the part's property that lists it.
pub(crate) fn plural(operation: OperationKind) -> &'static str {
    match operation {
        OperationKind::Hazard => "hazards",
        OperationKind::Deploy => "deploys",
        OperationKind::Publish => "publishes",
        OperationKind::Migrate => "migrates",
        OperationKind::NewDependency => "new_dependencies",
        OperationKind::Service => "services",
        OperationKind::Signal => "signals",
        OperationKind::Push => "pushes",
        OperationKind::ForgeChange => "forge_changes",
        OperationKind::Send => "sends",
        OperationKind::Delete => "deletes",
        OperationKind::Move => "moves",
        OperationKind::Write => "writes",
        OperationKind::ModeChange => "mode_changes",
        OperationKind::NewFolder => "new_folders",
        OperationKind::Interpret => "interprets",
        OperationKind::Execute => "executes",
        OperationKind::Task => "tasks",
        OperationKind::Install => "installs",
        OperationKind::Change => "changes",
        OperationKind::CloudQuery => "cloud_queries",
        OperationKind::Fetch => "fetches",
        OperationKind::Query => "queries",
        OperationKind::Load => "loads",
        OperationKind::Variable => "variables",
        OperationKind::Read => "reads",
        OperationKind::Inspect => "inspects",
        OperationKind::List => "lists",
        OperationKind::Run => "runs",
    }
}
