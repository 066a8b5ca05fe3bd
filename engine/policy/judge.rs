//! The policy as it stands in one project.

use std::collections::BTreeSet;
use std::rc::Rc;

use rhai::AST;
use sha2::{Digest, Sha256};

use super::{Config, Folder, Policy, Session, Trust};
use crate::blueprint::{self, Manifests};
use crate::model::{AbsPath, Call, Decision, Event, Finding, Layer, PartKind, Verdict, wildcard};
use crate::programs::{ProgramRun, ProgramScripts};
use crate::rules::{CallFacts, Ranking, Rule, parts_of};
use crate::script::{Problem, Role, Runtime, Script, shipped};
use crate::shell::is_builtin;
use crate::world::{FileError, Machine, PROJECT_FOLDER, World, example_world, read_regular, short_digest};

/// The program script that `self-protect` relies on.
const OWN_SCRIPT: &str = "hallpass";

/// Decides calls for one project.
#[derive(Clone)]
pub struct Judge {
    pub(crate) policy: Policy,
    pub(crate) world: Rc<World>,
    pub(crate) project: Rc<Folder>,
    pub(crate) trust: Trust,
    /// Rules that need trust apply. Examples turn this off while the project's own scripts stay in force.
    pub(crate) develops: bool,
    pin: Option<String>,
    project_config: String,
    rules: Vec<Rc<Rule>>,
    pub(crate) manifests: Rc<Manifests>,
}

impl Policy {
    /// The policy in force for an agent that was started in `start`.
    pub fn judge(&self, machine: Rc<Machine>, start: Option<&AbsPath>) -> Judge {
        let layers = &self.0;
        let mut world = World::new(machine, start);
        let own = world.project.as_ref().map(|project| project.join(PROJECT_FOLDER));
        let mut project = Folder::read(own.as_ref(), Layer::Project);
        let pin = pin(&mut project);
        let root = world.trust_root();
        let trust = match root.as_ref().and_then(|root| layers.trust.projects.get(root.as_str())) {
            None => Trust::Untrusted,
            Some(pinned) if *pinned == pin || pin.is_none() => Trust::Trusted,
            Some(_) => Trust::Stale,
        };
        let trusted = layers.trust.projects.keys().filter_map(|folder| AbsPath::new(folder));
        let readable = layers.configs.iter().flat_map(|config| &config.readable);
        world.readable = trusted.chain(readable.map(|folder| world.machine.real(folder))).collect();
        // It can only tighten, so trust does not pin it.
        let config = Config::of(&mut project, own.as_ref(), Layer::Project, world.machine.folders.home.as_ref());
        world.secrets = layers.configs.iter().chain([&config]).filter_map(|config| config.secrets.clone()).collect();
        world.policy_links = [&layers.organisation, &layers.user, &project].map(|folder| folder.links.clone()).concat();
        let mut judge = Judge {
            policy: self.clone(),
            world: Rc::new(world),
            project: Rc::new(project),
            trust,
            develops: false,
            pin,
            project_config: config.text,
            rules: Vec::new(),
            manifests: Rc::default(),
        };
        judge.arrange();
        judge
    }
}

/// The hash that trust records: of every script and manifest in the project's folder.
fn pin(project: &mut Folder) -> Option<String> {
    let mut digest = project.digest.clone();
    for file in &project.manifests {
        match read_regular(file.as_ref(), blueprint::MAX_MANIFEST) {
            Ok(bytes) => digest.update(Sha256::digest(bytes)),
            Err(error) => project.problems.push(FileError::new(file, error).into()),
        }
    }
    let is_empty = project.rules.is_empty() && project.programs.is_empty() && project.manifests.is_empty();
    (!is_empty).then(|| hex::encode(digest.finalize()))
}

impl Judge {
    /// Decides one call. Nothing is changed: see [`Session::apply`].
    pub fn decide(&self, call: &Call, session: &Session) -> Decision {
        let wanted = call.event == Event::BeforeTool && self.rules.iter().any(|rule| rule.is_on_blueprints());
        let matched = call.command().filter(|_| wanted).map(|command| self.manifests.sources_of(command));
        self.weigh(call, session, matched.unwrap_or(Ok(Vec::new())).map_err(Problem::from))
    }

    /// `blueprints` says where the blueprints that hold the call were written.
    fn weigh(&self, call: &Call, session: &Session, blueprints: Result<Vec<String>, Problem>) -> Decision {
        let trusted = self.develops;
        let applies = |rule: &&Rc<Rule>| rule.events.contains(&call.event) && (trusted || !rule.needs_trust);
        if !self.rules.iter().any(|rule| applies(&rule)) {
            return Decision::default();
        }
        self.world.start_call();
        let (parts, fault) = parts_of(call, &self.world, self);
        let faults: Vec<Finding> =
            fault.into_iter().chain(self.unreadable().chain(blueprints.as_ref().err()).map(Finding::broken)).collect();
        let (world, marks, blueprints) =
            (self.world.clone(), Box::new(session.clone()), blueprints.unwrap_or_default());
        let mut ranking = Ranking::new(CallFacts { call: call.clone(), world, trusted, parts, blueprints, marks });
        faults.into_iter().for_each(|finding| ranking.add(finding));
        for rule in self.rules.iter().filter(applies) {
            if !rule.tightens_only || !ranking.is_denied() {
                ranking.consult(rule, || self.policy.0.rule_runtime());
            }
        }
        let mut decision = Decision { printed: self.policy.0.library.take_printed(), ..ranking.finish() };
        decision.limit_to(call);
        decision
    }

    /// Why the `blueprint` rule would not allow this text even if a manifest held it.
    pub fn blueprint_danger(&self, text: &str) -> Option<String> {
        let judge = self.in_world(example_world(&[]));
        let call = Call::shell(text, judge.world.project.as_ref());
        let decision = judge.weigh(&call, &Session::default(), Ok(vec![String::new()]));
        let whole = decision.parts.last().filter(|judged| judged.part.kind == PartKind::Whole);
        whole?.findings.iter().find(|found| found.verdict != Verdict::Allow).map(|found| found.reason.clone())
    }

    /// Puts the rules and manifests in force that the project's trust permits.
    fn arrange(&mut self) {
        self.develops = self.trust != Trust::Untrusted;
        let (layers, pinned) = (&self.policy.0, self.trust == Trust::Trusted);
        let own = self.project.rules.iter().map(|script| Rc::new(Rule::new(script.clone(), !pinned)));
        let all: Vec<Rc<Rule>> = layers.rules.iter().cloned().chain(own).collect();
        let is_replaced = |rule: &Rule| {
            let replaces = |other: &Rc<Rule>| {
                other.problem.is_none() && other.replaces.iter().any(|name| *name == rule.script.name)
            };
            rule.script.layer == Layer::Shipped && all.iter().any(replaces)
        };
        self.rules = all.iter().filter(|rule| !is_replaced(rule)).cloned().collect();
        // Untrusted rules come last, so that they can neither delay nor crowd out the others.
        self.rules.sort_by_key(|rule| (rule.tightens_only, rule.rank));
        let mut files = layers.user.manifests.clone();
        if let Some(folder) = self.own_manifests().filter(|_| layers.user.has("manifests")) {
            files.extend(Folder::default().manifests_in(&folder));
        }
        files.extend(self.project.manifests.iter().filter(|_| pinned).cloned());
        self.manifests = Rc::new(Manifests::new(files));
    }

    /// The folder of the user's manifests that count in this project alone.
    pub fn own_manifests(&self) -> Option<AbsPath> {
        let key = short_digest(self.world.trust_root()?.as_str());
        Some(self.policy.0.config_folder.as_ref()?.join(&format!("manifests/projects/{key}")))
    }

    /// The same policy, as if the project had this trust.
    pub fn assuming(&self, trust: Trust) -> Self {
        let mut judge = Self { trust, ..self.clone() };
        judge.arrange();
        judge
    }

    /// The same policy on another machine, such as the made-up one of the examples.
    pub fn in_world(&self, world: World) -> Self {
        Self { world: Rc::new(world), ..self.clone() }
    }

    /// The project and the machine around it.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// How far the project is trusted.
    pub fn trust(&self) -> Trust {
        self.trust
    }

    /// The hash of the project's own policy, if it has one.
    pub fn pin(&self) -> Option<&str> {
        self.pin.as_deref()
    }

    /// The rules in force, in the order that they run.
    pub fn rules(&self) -> &[Rc<Rule>] {
        &self.rules
    }

    /// The program scripts that are not shipped. A project's count only once it is trusted.
    pub fn own_programs(&self) -> impl Iterator<Item = &Rc<Script>> {
        let project = self.project.programs.iter().filter(|_| self.trust == Trust::Trusted);
        self.policy.0.organisation.programs.iter().chain(&self.policy.0.user.programs).chain(project)
    }

    /// The blueprint manifests in force.
    pub fn manifests(&self) -> &Manifests {
        &self.manifests
    }

    /// What is wrong with each manifest in force that no longer matches its sources.
    pub fn stale_manifests(&self) -> Vec<String> {
        let danger = |block: &str| self.blueprint_danger(block);
        self.manifests.files().iter().filter_map(|file| blueprint::staleness(file, &danger)).collect()
    }

    /// The events that a host must report for the rules to work.
    pub fn events(&self) -> BTreeSet<Event> {
        self.rules.iter().flat_map(|rule| rule.events.iter().copied()).filter(|event| *event != Event::Doctor).collect()
    }

    /// The drift that rules `on: doctor` report.
    pub fn drift(&self) -> Vec<String> {
        let call = Call { event: Event::Doctor, cwd: self.world.project.clone(), ..Call::default() };
        self.decide(&call, &Session::default()).advice
    }

    /// A hash of the scripts, config, trust and manifest names in force.
    pub fn policy_hash(&self) -> String {
        let layers = &self.policy.0;
        let mut digest = layers.user.digest.clone().chain_update(layers.organisation.digest.clone().finalize());
        let fixed = [shipped::DIGEST, self.pin().unwrap_or_default(), self.trust.into(), &self.project_config];
        let fixed = fixed.into_iter().chain(layers.configs.iter().map(|config| config.text.as_str()));
        fixed.chain(self.manifests.files().iter().map(AbsPath::name)).for_each(|text| digest.update(text));
        hex::encode(digest.finalize())
    }

    pub(crate) fn compile<'a>(&self, script: &'a Script) -> Result<&'a AST, Problem> {
        match script.role {
            Role::Rule => self.policy.0.rule_runtime().compile(script),
            Role::Program => self.policy.0.program_runtime().compile(script),
        }
    }

    /// The files that could not be read.
    pub(crate) fn unreadable(&self) -> impl Iterator<Item = &Problem> {
        self.policy.0.organisation.problems.iter().chain(&self.policy.0.user.problems).chain(&self.project.problems)
    }

    /// Whether a script describes this program, or the shell runs it itself.
    pub fn knows(&self, program: &str) -> bool {
        is_builtin(program) || !self.describing(program).is_empty()
    }
}

impl ProgramScripts for Judge {
    fn runtime(&self) -> &Runtime<ProgramRun> {
        self.policy.0.program_runtime()
    }

    fn describing(&self, program: &str) -> Vec<Rc<Script>> {
        let serves = |script: &&Rc<Script>| script.programs().iter().any(|name| wildcard(name, program));
        let mut scripts: Vec<Rc<Script>> = self.own_programs().filter(serves).cloned().collect();
        let shipped = shipped::describing(program).and_then(|index| self.policy.0.shipped_program(index));
        let is_kept = |shipped: &Rc<Script>| {
            let replaces =
                |script: &Rc<Script>| script.header("replaces").any(|name| name == shipped.name || name == program);
            // The organisation's rules see only the effects that scripts report, so users cannot take any away.
            let may = |script: &&Rc<Script>| {
                script.layer == Layer::Organisation || self.policy.0.organisation.rules.is_empty()
            };
            shipped.name == OWN_SCRIPT || !scripts.iter().filter(may).any(replaces)
        };
        let shipped = shipped.filter(is_kept);
        scripts.extend(shipped);
        scripts
    }
}
