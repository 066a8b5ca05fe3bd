//! The analysis of one call: its budget, the parts found so far, and what the call has done to files.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::state::{State, States};
use super::{PathResolver, Programs};
use crate::model::{
    AbsPath, Access, Code, Doubts, Effect, EffectKind, Hazard, Link, Location, Operation, Part, PartKind, RepoChange,
    Taint, Target, Unseen, any_from,
};
use crate::shell::syntax::{MAX_NESTING, Parsed, Refusal, parse};
use crate::world::Place;

const MAX_PARTS: usize = 20_000;
const MAX_STEPS: usize = 100_000;
const MAX_EXPANDED_BYTES: usize = 16 << 20;
/// The changes after which a name may mean another ref.
const CHANGES_NAMES: [RepoChange; 2] = [RepoChange::Switch, RepoChange::Tag];

pub(crate) struct Analysis {
    pub parts: Vec<Part>,
    /// Set if the parts are incomplete.
    pub refusal: Option<Refusal>,
}

pub(crate) fn analyse(
    text: &str,
    cwd: Option<&AbsPath>,
    session: &str,
    resolver: Rc<PathResolver>,
    programs: &dyn Programs,
) -> Analysis {
    let mut walker = Walker {
        resolver,
        programs,
        session,
        parts: Vec::new(),
        steps: 0,
        bytes: 0,
        leaving: States::default(),
        exiting: States::default(),
        written: Vec::new(),
        consulted: Vec::new(),
        changed_files: false,
        repo_changes: Vec::new(),
        may_have_ended: false,
        in_loop: false,
        open_nodes: 0,
        integers: BTreeSet::new(),
    };
    let state = State { cwd: cwd.cloned(), ..State::default() };
    let io =
        Io { input: "".into(), capturing: false, sets_status: true, parent: None, location: Location::Here, depth: 0 };
    let refusal = parse(text).and_then(|node| walker.run(&node, state, &io)).err();
    walker.distrust_rewritten_files();
    Analysis { parts: walker.parts, refusal }
}

/// What surrounds a command.
#[derive(Clone)]
pub(super) struct Io {
    pub input: Rc<str>,
    /// Its output goes to a pipe, a file or a substitution.
    pub capturing: bool,
    pub sets_status: bool,
    pub parent: Option<Link>,
    pub location: Location,
    pub depth: usize,
}

impl Io {
    /// For a command whose exit status the call's does not depend on.
    pub fn aside(&self) -> Self {
        Self { sets_status: false, ..self.clone() }
    }

    /// For commands that share an input, of which each may get any piece.
    pub fn shared(&self) -> Self {
        if self.input.is_empty() { self.clone() } else { Self { input: any_from(&self.input).into(), ..self.clone() } }
    }

    pub fn deeper(&self) -> Parsed<Self> {
        if self.depth >= MAX_NESTING {
            Err(Refusal::TooDeep)
        } else {
            Ok(Self { depth: self.depth + 1, ..self.clone() })
        }
    }
}

pub(super) struct Walker<'a> {
    pub resolver: Rc<PathResolver>,
    pub programs: &'a dyn Programs,
    pub session: &'a str,
    pub parts: Vec<Part>,
    steps: usize,
    bytes: usize,
    /// States at a `break` or `continue` in the loops around this point.
    pub leaving: States,
    /// States at an `exit` of the subshell around this point.
    pub exiting: States,
    /// Files that tainted data went into.
    written: Vec<(AbsPath, Taint)>,
    /// Files whose content the analysis of a part rests on.
    pub consulted: Vec<(AbsPath, usize)>,
    /// Folders may no longer be as they are on disk.
    pub changed_files: bool,
    repo_changes: Vec<RepoChange>,
    /// The call may already have ended with success.
    pub may_have_ended: bool,
    pub in_loop: bool,
    /// The nodes that are being followed, one inside the other.
    pub open_nodes: usize,
    /// Variables that arithmetic may have created.
    pub integers: BTreeSet<String>,
}

impl Walker<'_> {
    pub fn step(&mut self) -> Parsed<()> {
        self.steps += 1;
        if self.steps > MAX_STEPS || self.parts.len() > MAX_PARTS { Err(Refusal::TooLarge) } else { Ok(()) }
    }

    pub fn spend(&mut self, bytes: usize) -> Parsed<()> {
        self.bytes += bytes;
        if self.bytes > MAX_EXPANDED_BYTES { Err(Refusal::TooLarge) } else { Ok(()) }
    }

    /// Notes that an error may end the subshell here, so that what it would go on to print is not certain.
    pub fn may_abort(&mut self, state: &State, io: &Io) {
        if io.capturing {
            self.exiting.add(state.clone());
        }
    }

    pub fn real_cwd(&self, state: &State) -> Option<AbsPath> {
        state.cwd.as_ref().map(|cwd| self.resolver.world.machine.real(cwd))
    }

    /// Whether each `..` in `path` follows a folder that is there.
    pub fn can_climb(&self, path: &str, state: &State) -> bool {
        let machine = &self.resolver.world.machine;
        let is_there =
            |folder: &str| self.real_cwd(state).is_some_and(|cwd| machine.files.can_enter(&cwd.join(folder)));
        path.match_indices("/..").all(|(at, _)| is_there(&path[..at]))
    }

    pub fn effect_on(&self, access: Access, word: &str, state: &State) -> Effect {
        let target = self.resolver.target(self.real_cwd(state).as_ref(), word, access, None);
        Effect::from_words(target.accessed(&self.resolver.world, access), word)
    }

    /// What the call may have done to a repository by now. In a loop, what stands below has run too.
    pub fn repo_changes(&self) -> Vec<RepoChange> {
        if self.in_loop { CHANGES_NAMES.to_vec() } else { self.repo_changes.clone() }
    }

    /// Records a part and gives its index.
    pub fn add(&mut self, mut part: Part, io: &Io) -> usize {
        part.parent = io.parent;
        part.sets_status = io.sets_status && !self.may_have_ended && part.kind == PartKind::Command;
        for effect in &mut part.effects {
            effect.locate(&io.location);
            self.trace(effect);
            // A secret that the part itself reveals comes out of it, and goes nowhere that the part connects to.
            part.taint |= if matches!(effect.operation, Operation::Hazard(_)) { Taint::NONE } else { effect.taint };
        }
        if part.targets().any(|(kind, target)| kind == EffectKind::Write && self.is_new_option_name(target)) {
            part.doubts.add(Unseen::Files, "creates a file that a glob would hand on as an option");
        }
        self.note_writes(&part.effects, outflow(&part));
        self.note_repo_changes(&part);
        self.parts.push(part);
        self.parts.len() - 1
    }

    /// Records something the shell does itself.
    pub fn add_shell(&mut self, text: &str, effect: Effect, io: &Io) {
        self.add(
            Part { kind: PartKind::Shell, words: vec![text.to_owned()], effects: vec![effect], ..Part::default() },
            io,
        );
    }

    /// Records something the shell does that is not followed.
    pub fn doubt(&mut self, text: &str, doubts: Doubts, io: &Io) {
        self.add(Part { kind: PartKind::Shell, words: vec![text.to_owned()], doubts, ..Part::default() }, io);
    }

    pub fn not_understood(&mut self, what: &str, io: &Io) {
        self.doubt(what, Doubts::one(Unseen::Shell, "is not understood"), io);
    }

    fn is_new_option_name(&self, target: &Target) -> bool {
        let world = &self.resolver.world;
        target.real.as_ref().is_some_and(|path| {
            // Agents name their own folders after a project's path, with a dash for each slash.
            let mut names = path.ancestors().filter(|named| named.name().starts_with('-'));
            names
                .any(|named| (named == *path || world.place(&named) == Place::Project) && !world.machine.exists(&named))
        })
    }

    fn trace(&self, effect: &mut Effect) {
        match &effect.operation {
            Operation::Read(target, _) | Operation::Load(target) | Operation::Execute(Code { target, .. }) => {
                let touches = |file: &AbsPath| {
                    target
                        .real
                        .as_ref()
                        .is_some_and(|path| path == file || (target.tree.is_some() && file.within(path)))
                };
                let earlier = self.written.iter().filter(|(file, _)| touches(file));
                effect.taint |= earlier.fold(self.resolver.taint_of(target), |all, (_, taint)| all | *taint);
            }
            Operation::Variable(None) => effect.taint |= Taint::ENVIRONMENT,
            Operation::Hazard(Hazard::RevealSecret) => effect.taint |= Taint::SECRET,
            _ => {}
        }
    }

    pub fn note_writes(&mut self, effects: &[Effect], taint: Taint) {
        use EffectKind::{Change, Delete, Execute, Install, Interpret, Load, Task, Write};
        for (effect, kind) in effects.iter().flat_map(|effect| effect.kinds().iter().map(move |kind| (effect, *kind))) {
            let path = effect.target(kind).and_then(|target| target.real.as_ref());
            let stream = path.is_some_and(|path| path.as_str().starts_with("/dev/"));
            // A script changes nothing before its first command.
            let is_to_come = kind == Execute && effect.code().is_some_and(|code| code.has_body);
            self.changed_files |= !stream
                && !is_to_come
                && matches!(kind, Write | Delete | Load | Execute | Interpret | Task | Install | Change);
            if let Some(path) = path.filter(|_| kind == Write && taint != Taint::NONE && !stream) {
                self.written.push((path.clone(), taint));
            }
        }
    }

    fn note_repo_changes(&mut self, part: &Part) {
        let may_do_anything = !part.is_understood() && part.kind == PartKind::Command;
        for change in CHANGES_NAMES {
            let makes = |effect: &Effect| matches!(effect.operation, Operation::Change(_, made) if made == change);
            if (may_do_anything || part.effects.iter().any(makes)) && !self.repo_changes.contains(&change) {
                self.repo_changes.push(change);
            }
        }
    }

    /// A file that this call changes may not hold what the analysis read from it.
    fn distrust_rewritten_files(&mut self) {
        let is_changed = |(kind, _): &(EffectKind, &Target)| matches!(kind, EffectKind::Write | EffectKind::Delete);
        let reaches = |target: &Target, file: &AbsPath| {
            target.real.as_ref().is_none_or(|path| path == file || (target.tree.is_some() && file.within(path)))
        };
        self.consulted.sort();
        for readers in std::mem::take(&mut self.consulted).chunk_by(|one, other| one.0 == other.0) {
            let mut targets = self.parts.iter().flat_map(Part::targets).filter(is_changed);
            if readers.first().is_some_and(|(file, _)| targets.any(|(_, target)| reaches(target, file))) {
                drop(targets);
                for (file, index) in readers {
                    if let Some(part) = self.parts.get_mut(*index) {
                        part.doubts.add(
                            Unseen::Files,
                            &format!("depends on {}, which this call may change", crate::model::shown(file.as_str())),
                        );
                    }
                }
            }
        }
    }
}

/// What flows out of a part.
pub(super) fn outflow(part: &Part) -> Taint {
    let taint = part.effects.iter().fold(part.taint, |all, effect| all | effect.taint);
    if part.effects.iter().any(|effect| effect.operation_kind().uses_network()) {
        taint | Taint::DOWNLOAD
    } else {
        taint
    }
}
