use std::collections::BTreeMap;
use std::rc::Rc;

use rpds::RedBlackTreeMap;

use crate::model::{AbsPath, Hole, any_from, holes};
use crate::shell::syntax::Node;

/// Beyond this many ways to reach one point, they are merged into one that knows less.
const MAX_STATES: usize = 8;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Variable {
    /// `None` after `unset`.
    pub value: Option<Rc<str>>,
    pub exported: bool,
}

/// Copies share their entries, so that a branch costs the same however many variables are set.
#[derive(Clone, Default)]
pub(super) struct Variables {
    all: RedBlackTreeMap<Rc<str>, Variable>,
    exported: RedBlackTreeMap<Rc<str>, Variable>,
}

impl PartialEq for Variables {
    fn eq(&self, other: &Self) -> bool {
        self.all.ptr_eq(&other.all) || self.all == other.all
    }
}

impl Eq for Variables {}

impl Variables {
    pub fn get(&self, name: &str) -> Option<&Variable> {
        self.all.get(name)
    }

    /// Names and values.
    pub fn exported(&self) -> impl Iterator<Item = (&str, &str)> {
        self.exported.iter().map(|(name, variable)| (&**name, variable.value.as_deref().unwrap_or_default()))
    }

    fn insert(&mut self, name: Rc<str>, variable: Variable) {
        if variable.exported {
            self.exported.insert_mut(name.clone(), variable.clone());
        }
        self.all.insert_mut(name, variable);
    }

    fn widen(&mut self, other: &Self) {
        let own = self.all.clone();
        for name in own.keys().chain(other.all.keys()).filter(|name| own.get(*name) != other.get(name)) {
            match merged(own.get(name), other.get(name)) {
                Some(variable) => self.insert(name.clone(), variable),
                None => drop(self.all.remove_mut(name)),
            }
        }
    }
}

/// What the shell knows at one point, on one way of getting there.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct State {
    /// As `pwd` prints it. `None` if it could be anywhere.
    pub cwd: Option<AbsPath>,
    /// The folders that `popd` is known to go back to, the next one last.
    pub pushed: Vec<Option<AbsPath>>,
    pub variables: Variables,
    pub functions: Rc<BTreeMap<String, Rc<Node>>>,
    /// `$0` onward, if known.
    pub arguments: Option<Rc<[String]>>,
    /// Printed so far into the pipe or substitution around this point.
    pub output: String,
    pub pipefail: bool,
}

impl State {
    pub fn set(&mut self, name: &str, value: Option<&str>, export: bool) {
        let exported = export || self.variables.get(name).is_some_and(|variable| variable.exported);
        self.variables.insert(name.into(), Variable { value: value.map(Rc::from), exported });
    }

    /// The state that a new shell started from this one begins in.
    pub fn inherited(&self) -> Self {
        let exported = &self.variables.exported;
        let variables = Variables { all: exported.clone(), exported: exported.clone() };
        Self { cwd: self.cwd.clone(), variables, ..Self::default() }
    }

    pub fn print(&mut self, text: &str) {
        self.output.push_str(text);
        // Nothing is learnt from a long mix of text and holes.
        if self.output.len() > text.len() && (self.output.len() > 4096 || !crate::model::is_known(&self.output)) {
            self.output = any_from(&self.output);
        }
    }

    /// Keeps only what is true of both states.
    pub fn widen(mut self, other: &Self) -> Self {
        self.cwd = self.cwd.filter(|cwd| Some(cwd) == other.cwd.as_ref());
        if self.pushed != other.pushed {
            self.pushed.clear();
        }
        self.arguments = self.arguments.filter(|arguments| Some(arguments) == other.arguments.as_ref());
        self.output = either(&self.output, &other.output);
        self.pipefail &= other.pipefail;
        if !other.functions.is_empty() {
            Rc::make_mut(&mut self.functions).extend(other.functions.iter().map(|(k, v)| (k.clone(), v.clone())));
        }
        if self.variables != other.variables {
            self.variables.widen(&other.variables);
        }
        self
    }
}

/// A variable that is set on one side only may still be inherited, which reading a missing one assumes.
fn merged(one: Option<&Variable>, other: Option<&Variable>) -> Option<Variable> {
    match (one, other) {
        (Some(one), Some(other)) => {
            let value = either(one.value.as_deref().unwrap_or_default(), other.value.as_deref().unwrap_or_default());
            let value = if value.is_empty() { Hole::Any.word() } else { value };
            Some(Variable { value: Some(value.into()), exported: one.exported || other.exported })
        }
        (one, other) => one
            .or(other)
            .filter(|variable| variable.exported)
            .map(|_| Variable { value: Some(Hole::Any.word().into()), exported: true }),
    }
}

pub(super) fn is_number(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_digit() || matches!(Hole::of(c), Some(Hole::Token | Hole::Signed)))
}

/// Whether arithmetic could take this number for a negative one, or overflow on it.
pub(super) fn may_be_negative(number: &str) -> bool {
    number.starts_with('-') || number.chars().count() > 15 || holes(number).any(|hole| hole == Hole::Signed)
}

/// A number that covers both.
pub(super) fn either_number(one: &str, other: &str) -> String {
    if may_be_negative(one) || may_be_negative(other) { Hole::Signed.word() } else { Hole::Token.word() }
}

/// A word that covers both.
pub(super) fn either(one: &str, other: &str) -> String {
    match one {
        _ if one == other => one.to_owned(),
        _ if is_number(one) && is_number(other) => either_number(one, other),
        _ => any_from(&format!("{one}{other}")),
    }
}

/// The ways of reaching one point. Empty if it cannot be reached.
#[derive(Clone, Default)]
pub(super) struct States(Vec<State>);

impl States {
    pub fn add(&mut self, state: State) {
        if !self.0.contains(&state) {
            self.0.push(state);
        }
        if self.0.len() > MAX_STATES {
            self.0 = std::mem::take(self).merged().into_iter().collect();
        }
    }

    pub fn with(mut self, other: Self) -> Self {
        other.into_iter().for_each(|state| self.add(state));
        self
    }

    pub fn merged(self) -> Option<State> {
        self.0.into_iter().reduce(|all, state| all.widen(&state))
    }

    pub fn first(&self) -> Option<&State> {
        self.0.first()
    }

    pub fn map(self, mut change: impl FnMut(&mut State)) -> Self {
        let mut changed = Self::default();
        for mut state in self {
            change(&mut state);
            changed.add(state);
        }
        changed
    }
}

impl From<State> for States {
    fn from(state: State) -> Self {
        Self(vec![state])
    }
}

impl IntoIterator for States {
    type Item = State;
    type IntoIter = std::vec::IntoIter<State>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

/// The states after a command, by its exit status.
#[derive(Default)]
pub(super) struct Flow {
    pub ok: States,
    pub failed: States,
}

impl Flow {
    pub fn ok(state: State) -> Self {
        Self { ok: state.into(), failed: States::default() }
    }

    pub fn failed(state: State) -> Self {
        Self { ok: States::default(), failed: state.into() }
    }

    pub fn either(states: impl Into<States>) -> Self {
        let states = states.into();
        Self { ok: states.clone(), failed: states }
    }

    pub fn with(self, other: Self) -> Self {
        Self { ok: self.ok.with(other.ok), failed: self.failed.with(other.failed) }
    }

    pub fn all(self) -> States {
        self.ok.with(self.failed)
    }

    pub fn map(self, mut change: impl FnMut(&mut State)) -> Self {
        Self { ok: self.ok.map(&mut change), failed: self.failed.map(&mut change) }
    }
}
