//! A rule's header: its rank, and what it is `on`.

use std::ops::RangeInclusive;
use std::rc::Rc;

use once_cell::unsync::OnceCell;
use rhai::Position;
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::{CallFacts, Selector, guards_of_allows, plural};
use crate::model::{Event, Finding, Layer, OperationKind, Part, PartKind, Taint, Verdict, wildcard};
use crate::script::{Problem, Script, header, shipped};
use crate::world::short_digest;

pub(crate) const SELF_PROTECT: &str = "self-protect";

/// The triggers that are neither an effect, an event, a tool nor a program.
#[derive(Clone, Copy, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Special {
    /// The call as a whole, once.
    Call,
    /// The same, if it matches a manifest.
    Blueprint,
    /// A part that a secret, the environment, a credential or a download flows into.
    Flows,
    /// A part that reads a sentinel.
    Sentinels,
    /// An understood part of a shell command that no earlier rule has allowed.
    Pending,
    /// A part in the body of a task or script, understood or not, that no earlier rule has allowed.
    Bodies,
}

enum Trigger {
    Effect(Selector),
    Special(Special),
    /// A tool's name starts with a capital or `mcp__`.
    Tool(String),
    Program(String),
}

impl Trigger {
    fn new(word: &str) -> Self {
        match (Selector::from_plural(word), word.parse()) {
            (Some(selector), _) => Self::Effect(selector),
            (_, Ok(special)) => Self::Special(special),
            _ if word.starts_with(|c: char| c.is_ascii_uppercase()) || word.starts_with("mcp__") => {
                Self::Tool(word.to_owned())
            }
            _ => Self::Program(word.to_owned()),
        }
    }
}

/// Every trigger with a fixed name.
pub(crate) fn trigger_names() -> impl Iterator<Item = &'static str> {
    OperationKind::iter().map(plural).chain(Special::iter().map(<&str>::from)).chain(Event::iter().map(<&str>::from))
}

/// A rule in force.
pub struct Rule {
    /// Its file.
    pub script: Rc<Script>,
    /// Lower ranks run first.
    pub rank: u16,
    /// It comes from a project whose policy is not trusted, so it can only object.
    pub tightens_only: bool,
    /// It applies only in a trusted project.
    pub needs_trust: bool,
    pub(crate) events: Vec<Event>,
    triggers: Vec<Trigger>,
    pub(crate) replaces: Vec<String>,
    /// What is wrong with its header.
    pub(crate) problem: Option<Problem>,
    guards_of_allows: OnceCell<Vec<Position>>,
}

fn ranks(layer: Layer) -> (RangeInclusive<u16>, u16) {
    match layer {
        Layer::Shipped => (0..=u16::MAX, 50),
        Layer::Organisation => (1..=19, 10),
        Layer::User => (20..=99, 50),
        Layer::Project => (50..=99, 50),
    }
}

fn shipped_rank(name: &str) -> Option<u16> {
    header::values(shipped::RULES.iter().find(|rule| rule.name() == name)?.source(), "rank").next()?.parse().ok()
}

impl Rule {
    pub(crate) fn new(script: Rc<Script>, tightens_only: bool) -> Self {
        let (range, rank) = ranks(script.layer);
        let (events, triggers, replaces) = Default::default();
        let mut rule = Self {
            script: script.clone(),
            rank,
            tightens_only,
            needs_trust: false,
            events,
            triggers,
            replaces,
            problem: None,
            guards_of_allows: OnceCell::new(),
        };
        let (mut written_rank, mut replaced) = (None, None);
        for (key, value) in header::lines(script.head()).filter_map(|(_, line)| header::field(line)) {
            for word in header::words(value) {
                replaced = replaced.or((key == "replaces").then_some(word));
                match (key, word.parse()) {
                    ("on", Ok(event)) => rule.events.push(event),
                    ("on", Err(_)) => rule.triggers.push(Trigger::new(word)),
                    ("rank", _) => written_rank = Some(word),
                    ("needs", _) if word == "trust" => rule.needs_trust = true,
                    ("needs", _) => rule.refuse(word, "a rule can only need `trust`".to_owned()),
                    ("replaces", _) if word == SELF_PROTECT => rule.refuse(word, format!("{word} cannot be replaced")),
                    ("replaces", _) if shipped_rank(word).is_none() => {
                        rule.refuse(word, format!("no shipped rule is named {word}"))
                    }
                    ("replaces", _) => rule.replaces.extend((!tightens_only).then(|| word.to_owned())),
                    _ => {}
                }
            }
        }
        let inherited = replaced.filter(|name| *name != SELF_PROTECT).and_then(shipped_rank);
        match written_rank.map(|word| (word, word.parse())) {
            None => rule.rank = inherited.unwrap_or(rank),
            Some((_, Ok(rank))) if range.contains(&rank) || Some(rank) == inherited => rule.rank = rank,
            Some((word, _)) => {
                rule.refuse(
                    word,
                    format!("a {} rule's rank is from {} to {}", script.layer, range.start(), range.end()),
                );
            }
        }
        if rule.events.is_empty() || (!rule.triggers.is_empty() && !rule.events.contains(&Event::AfterTool)) {
            rule.events.push(Event::BeforeTool);
        }
        rule
    }

    fn refuse(&mut self, word: &str, message: String) {
        self.problem.get_or_insert_with(|| self.script.header_problem(word, message));
    }

    pub(crate) fn can_be_waived_by(&self, other: &Self) -> bool {
        let protected = match self.script.layer {
            Layer::Shipped => self.script.name == SELF_PROTECT,
            Layer::Organisation => other.script.layer != Layer::Organisation,
            Layer::User => other.script.layer == Layer::Project,
            Layer::Project => false,
        };
        !protected && other.rank < self.rank
    }

    pub(crate) fn is_on_blueprints(&self) -> bool {
        self.triggers.iter().any(|trigger| matches!(trigger, Trigger::Special(Special::Blueprint)))
    }

    /// Whether it is there to weigh the effects of whatever comes.
    pub(crate) fn judges_effects(&self) -> bool {
        self.triggers.iter().any(|trigger| matches!(trigger, Trigger::Special(Special::Pending | Special::Bodies)))
    }

    /// Whether the call of `matches` at this place leads to nothing but an allow.
    pub(super) fn guards_an_allow(&self, at: Position) -> bool {
        self.guards_of_allows
            .get_or_init(|| self.script.compiled().map(guards_of_allows).unwrap_or_default())
            .contains(&at)
    }

    pub(super) fn finding(&self, verdict: Verdict, line: usize) -> Finding {
        let script = &self.script;
        let (rule, id, file) = (script.name.to_string(), script.name.to_string(), script.file.clone());
        Finding { rule, id, verdict, layer: script.layer, rank: self.rank, file, line, ..Finding::default() }
    }

    /// Marks are kept apart by rule and layer, and by digest since their names may quote the call.
    pub(super) fn mark(&self, name: &str) -> String {
        short_digest(&format!("{}\0{}\0{name}", self.script.layer, self.script.name))
    }

    /// Whether it is `on` this program by name, which ignores the program's folder.
    pub(crate) fn names_program(&self, part: &Part) -> bool {
        let program = part.program();
        let fits = |name: &str| wildcard(name, program) || name.eq_ignore_ascii_case(program);
        part.kind == PartKind::Command
            && self.triggers.iter().any(|trigger| matches!(trigger, Trigger::Program(name) if fits(name)))
    }

    pub(crate) fn sees(&self, part: &Part, allowed: bool, facts: &CallFacts) -> bool {
        let (call, whole) = (&facts.call, part.kind == PartKind::Whole);
        if !matches!(call.event, Event::BeforeTool | Event::AfterTool) {
            return whole;
        }
        let fires = |trigger: &Trigger| match trigger {
            Trigger::Special(Special::Call) => whole,
            Trigger::Special(Special::Blueprint) => whole && !facts.blueprints.is_empty(),
            _ if whole => false,
            Trigger::Effect(selector) => selector.picks_from(part),
            Trigger::Special(Special::Flows) => part.taint != Taint::NONE,
            Trigger::Special(Special::Sentinels) => part.targets().any(|(_, target)| target.sentinel),
            Trigger::Special(Special::Pending) => !allowed && part.is_understood() && call.command().is_some(),
            Trigger::Special(Special::Bodies) => !allowed && facts.callers(part).next().is_some(),
            Trigger::Tool(name) => {
                wildcard(name, &call.tool) || name == part.program() || (name == "Bash" && call.command().is_some())
            }
            Trigger::Program(_) => false,
        };
        (self.triggers.is_empty() && !whole) || self.triggers.iter().any(fires) || self.names_program(part)
    }
}
