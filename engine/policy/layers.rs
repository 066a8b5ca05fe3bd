//! The policy that is the same in every project: the shipped scripts, the organisation's and the user's.

use std::cell::RefCell;
use std::rc::Rc;

use once_cell::unsync::OnceCell;
use rustc_hash::FxHashMap;

use super::config::CONFIG;
use super::{Config, Folder, TRUST_FILE, TrustList};
use crate::model::{AbsPath, Layer};
use crate::programs::ProgramRun;
use crate::rules::{Rule, RuleRun};
use crate::script::{Library, Problem, Role, Runtime, Script, shipped};
use crate::world::Folders;

/// Scripts, config and trust, read once. Cloning it is cheap, and clones share compiled scripts.
#[derive(Clone)]
pub struct Policy(pub(crate) Rc<Layers>);

pub(crate) struct Layers {
    pub config_folder: Option<AbsPath>,
    pub organisation: Folder,
    pub user: Folder,
    /// The organisation's, then the user's.
    pub configs: [Config; 2],
    pub trust: TrustList,
    pub rules: Vec<Rc<Rule>>,
    shipped_programs: RefCell<FxHashMap<usize, Rc<Script>>>,
    pub library: Library,
    rule_runtime: OnceCell<Runtime<RuleRun>>,
    program_runtime: OnceCell<Runtime<ProgramRun>>,
}

impl Policy {
    /// Reads the organisation's and the user's folders. What cannot be read makes every call an ask.
    pub fn load(folders: &Folders) -> Self {
        Self::load_from(folders, folders.config.as_ref())
    }

    /// The same, with the user's scripts and manifests taken from `candidate`, and its config if it has one.
    pub fn load_from(folders: &Folders, candidate: Option<&AbsPath>) -> Self {
        let mut user = Folder::read(candidate, Layer::User);
        let homeless = || Problem::new("~/.config/hallpass", "it cannot be found: set HOME, or pass --home");
        user.problems.extend(candidate.is_none().then(homeless));
        Self::around(user, folders, candidate)
    }

    fn around(mut user: Folder, folders: &Folders, candidate: Option<&AbsPath>) -> Self {
        let (shared, home) = (folders.organisation.as_ref(), folders.home.as_ref());
        let mut organisation = Folder::read(shared, Layer::Organisation);
        // What a candidate lacks comes from the user's own folder, where a name that is not listed is not there.
        let fallback = folders.config.as_ref().filter(|own| Some(*own) != candidate);
        let config = match candidate.and_then(|folder| user.spellings(folder, CONFIG).pop()) {
            None => fallback.map(|folder| folder.join(CONFIG)),
            found => found,
        };
        let trust = if user.has(TRUST_FILE) { candidate } else { fallback };
        let config = user.or_default(config.map(|file| Config::read(&file, Layer::User, home)));
        let configs = [Config::of(&mut organisation, shared, Layer::Organisation, home), config];
        let trust = user.or_default(trust.map(|folder| TrustList::read(folder).map_err(Problem::from)));
        let shipped = shipped::RULES.iter().map(|script| Rc::new(Script::shipped(Role::Rule, script)));
        let scripts = shipped.chain(organisation.rules.iter().chain(&user.rules).cloned());
        let rules = scripts.map(|script| Rc::new(Rule::new(script, false))).collect();
        let (shipped_programs, library, rule_runtime, program_runtime) = Default::default();
        Self(Rc::new(Layers {
            config_folder: candidate.cloned(),
            organisation,
            user,
            configs,
            trust,
            rules,
            shipped_programs,
            library,
            rule_runtime,
            program_runtime,
        }))
    }

    /// The shipped scripts alone.
    pub fn shipped() -> Self {
        Self::around(Folder::default(), &Folders::default(), None)
    }
}

impl Layers {
    pub fn rule_runtime(&self) -> &Runtime<RuleRun> {
        self.rule_runtime.get_or_init(|| Runtime::new(&self.library))
    }

    pub fn program_runtime(&self) -> &Runtime<ProgramRun> {
        self.program_runtime.get_or_init(|| Runtime::new(&self.library))
    }

    pub fn shipped_program(&self, index: usize) -> Option<Rc<Script>> {
        let source = shipped::PROGRAMS.get(index)?;
        let script = || Rc::new(Script::shipped(Role::Program, source));
        Some(self.shipped_programs.borrow_mut().entry(index).or_insert_with(script).clone())
    }
}
