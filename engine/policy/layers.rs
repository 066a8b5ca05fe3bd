//! The policy that is the same in every project: the shipped scripts, the organisation's and the user's.

use std::cell::RefCell;
use std::rc::Rc;

use once_cell::unsync::OnceCell;
use rustc_hash::FxHashMap;

use super::config::Config;
use super::folder::Folder;
use super::sandbox::Sandbox;
use super::{Layer, Problem, Role, Rule, Script, TrustList, shipped, trust};
use crate::paths::{AbsPath, Folders};

/// Scripts, config and trust, read once. Cloning it is cheap, and clones share compiled scripts.
#[derive(Clone)]
pub struct Policy(pub(super) Rc<Layers>);

pub(super) struct Layers {
    pub config_folder: Option<AbsPath>,
    pub organisation: Folder,
    pub user: Folder,
    pub config: Config,
    pub trust: TrustList,
    pub rules: Vec<Rc<Rule>>,
    shipped_programs: RefCell<FxHashMap<usize, Rc<Script>>>,
    sandbox: OnceCell<Sandbox>,
}

impl Policy {
    /// Reads the organisation's and the user's folders. What cannot be read makes every call an ask.
    pub fn load(folders: &Folders) -> Self {
        Self::load_from(folders, folders.config.as_ref())
    }

    /// The same, with the user's scripts and manifests taken from `candidate`, and its config if it has one.
    pub fn load_from(folders: &Folders, candidate: Option<&AbsPath>) -> Self {
        let organisation = Folder::read(folders.organisation.as_ref(), Layer::Organisation);
        let mut user = Folder::read(candidate, Layer::User);
        let is_own = candidate == folders.config.as_ref();
        let holder = |name: &str| if user.has(name) { candidate } else { folders.config.as_ref().filter(|_| !is_own) };
        let file = |folder: &AbsPath| user.spellings(folder, "config.toml").pop().unwrap_or(folder.join("config.toml"));
        let config = holder("config.toml").map(|folder| Config::read(&file(folder), folders.home.as_ref()));
        let trust = holder(trust::FILE).map(|folder| TrustList::read(folder).map_err(Problem::from));
        let config =
            config.and_then(|config| config.map_err(|problem| user.problems.push(problem)).ok()).unwrap_or_default();
        let trust =
            trust.and_then(|trust| trust.map_err(|problem| user.problems.push(problem)).ok()).unwrap_or_default();
        let shipped = shipped::RULES.iter().map(|script| Rc::new(Script::shipped(Role::Rule, "rules", script)));
        let scripts = shipped.chain(organisation.rules.iter().chain(&user.rules).cloned());
        let rules = scripts.map(|script| Rc::new(Rule::new(script, false))).collect();
        let (config_folder, shipped_programs, sandbox) = (candidate.cloned(), RefCell::default(), OnceCell::new());
        Self(Rc::new(Layers { config_folder, organisation, user, config, trust, rules, shipped_programs, sandbox }))
    }

    /// The shipped scripts alone.
    pub fn shipped() -> Self {
        Self::load(&Folders::default())
    }
}

impl Layers {
    pub fn sandbox(&self) -> &Sandbox {
        self.sandbox.get_or_init(Sandbox::new)
    }

    pub fn shipped_program(&self, index: usize) -> Option<Rc<Script>> {
        let source = shipped::PROGRAMS.get(index)?;
        let script = || Rc::new(Script::shipped(Role::Program, "programs", source));
        Some(self.shipped_programs.borrow_mut().entry(index).or_insert_with(script).clone())
    }
}
