//! A rule's view of one effect.

use rhai::Dynamic;

use super::PartView;
use super::part::carries;
use crate::model::{AbsPath, Effect, EffectKind, Location, Operation, Push, Request, Search, Target};
use crate::rules::RuleRun;
use crate::script::{Api, Audience, Outcome, Text, array, label, path_text};
use crate::world::{Place, World};

/// An effect, seen as one of its kinds: a move shows once as a delete and once as a write.
#[derive(Clone)]
pub(super) struct EffectView {
    pub part: PartView,
    pub index: usize,
    pub kind: EffectKind,
}

impl EffectView {
    fn get(&self) -> Outcome<&Effect> {
        Ok(self.part.get()?.effects.get(self.index).ok_or("no such effect")?)
    }

    fn world(&self) -> &World {
        &self.part.0.world
    }

    /// False for an effect that touches no path.
    fn is(&self, test: impl FnOnce(&Target, &World) -> bool) -> Outcome<bool> {
        Ok(self.get()?.target(self.kind).is_some_and(|target| test(target, self.world())))
    }

    fn is_here(&self) -> Outcome<bool> {
        Ok(self.get()?.location == Location::Here)
    }

    fn path(&self) -> Outcome<Option<&AbsPath>> {
        Ok(self.get()?.target(self.kind).and_then(|target| target.real.as_ref()))
    }

    /// `""` for an effect that has no such detail.
    fn detail(&self, pick: impl FnOnce(&Effect) -> Option<&str>) -> Outcome<Text> {
        Ok(pick(self.get()?).unwrap_or_default().into())
    }
}

fn push_of(effect: &Effect) -> Option<&Push> {
    if let Operation::Push(push) = &effect.operation { Some(push) } else { None }
}

fn repository_of(effect: &Effect) -> Option<&str> {
    match &effect.operation {
        Operation::Push(push) => Some(&push.remote),
        Operation::ForgeChange(change) => Some(&change.repository),
        _ => None,
    }
}

fn search_of(effect: &Effect) -> Option<&Search> {
    if let Operation::Read(_, search) = &effect.operation { search.as_ref() } else { None }
}

pub(super) fn define(api: &mut Api<RuleRun>) {
    define_any(api);
    define_paths(api);
    define_details(api);
}

#[rustfmt::skip]
fn define_any(api: &mut Api<RuleRun>) {
    api.section("An effect", Audience::Rules);
    define! { api, "effect.kind -> string",
        "Its broad kind: `list`, `read`, `write`, `delete`, `load`, `execute`, `interpret`, `run`, `task`, `install`, \
         `inspect`, `change`, `query`, `fetch`, `send`, `variable` or `hazard`.",
        |effect: &mut EffectView| label(effect.kind) }
    define! { api, "effect.operation -> string",
        "The same as its kind, or more exactly `move`, `new_folder`, `mode_change`, `push`, `forge_change`, `publish`, \
         `deploy`, `migrate`, `signal`, `new_dependency`, `cloud_query` or `service`.",
        |effect: &mut EffectView| label(effect.get()?.operation_kind()) }
    define! { api, "effect.action -> string",
        "For a write: `create`, `edit` or `replace`. For a push, a change to a forge or a change to the repository: the \
         action that its script gave.",
        |effect: &mut EffectView| effect.detail(|effect| effect.action())? }
    define! { api, "effect.name -> string",
        "The task, script, host, service, package, process, variable or hazard.",
        |effect: &mut EffectView| Text::from(effect.get()?.name()) }
    define! { api, "effect.text -> string",
        "A short form for messages, which follows \"would\".",
        |effect: &mut EffectView| effect.get()?.to_string() }
    define! { api, "effect.location -> string",
        "`here`, `host` or `container`. A path that is not here is not known.",
        |effect: &mut EffectView| label(&effect.get()?.location) }
    define! { api, "effect.location_name -> string",
        "That host or container, or `\"\"`.",
        |effect: &mut EffectView| Text::from(effect.get()?.location.name()) }
    define! { api, "effect.carries(sources) -> bool",
        "Where the code or data behind it came from.",
        |effect: &mut EffectView, sources: Text| carries(effect.get()?.taint, &sources)? }
}

#[rustfmt::skip]
fn define_paths(api: &mut Api<RuleRun>) {
    api.section("An effect's path", Audience::Rules);
    define! { api, "effect.path -> string",
        "The path with links followed, or `\"\"` if it is not known.",
        |effect: &mut EffectView| path_text(effect.path()?) }
    define! { api, "effect.relative -> string",
        "The same from the project's top, or `\"\"` outside it.",
        |effect: &mut EffectView| {
            Text::from(effect.path()?.zip(effect.world().project.as_ref())
                .and_then(|(path, project)| path.below(project)).unwrap_or_default())
        } }
    define! { api, "effect.place -> string",
        "`project`, `worktree`, `trusted`, `temp`, `stream`, `device`, `system`, `cache`, `agent`, `home`, \
         `outside` or `unknown`.",
        |effect: &mut EffectView| {
            label(effect.path()?.map_or(Place::Unknown, |path| effect.world().place(path)))
        } }
    define! { api, "effect.exists -> bool",
        "Whether the path exists now.",
        |effect: &mut EffectView| effect.path()?.is_some_and(|path| effect.world().machine.exists(path)) }
    define! { api, "effect.is_tree -> bool",
        "Whether it reaches below the path.",
        |effect: &mut EffectView| effect.is(|target, _| target.is_tree())? }
    define! { api, "effect.is_named(names) -> bool",
        "Whether the path ends in one of these, in any case. `x/` is anything in a folder `x`.",
        |effect: &mut EffectView, names: Text| effect.is(|target, world| target.is_named(world, &names))? }
    define! { api, "effect.holds(folder) -> bool",
        "Whether all of that folder goes with it.",
        |effect: &mut EffectView, folder: Text| {
            effect.is(|target, _| AbsPath::new(&folder).is_some_and(|folder| target.holds(&folder)))?
        } }
    define! { api, "effect.is_secret -> bool",
        "Whether it names a credential.",
        |effect: &mut EffectView| effect.is(Target::is_secret)? }
    define! { api, "effect.may_reach_secret -> bool",
        "Whether reading the tree would open one, or follow a link elsewhere.",
        |effect: &mut EffectView| effect.is(Target::may_reach_secret)? }
    define! { api, "effect.may_reach(names) -> bool",
        "Whether the tree holds one of these names, a secret, a guarded file or a link.",
        |effect: &mut EffectView, names: Text| effect.is(|target, world| target.may_reach_protected(world, &names))? }
    define! { api, "effect.is_guarded -> bool",
        "Whether it is one of hallpass's own files, or hook wiring.",
        |effect: &mut EffectView| effect.is_here()? && effect.is(Target::is_guarded)? }
    define! { api, "effect.holds_guarded -> bool",
        "Whether it is a folder above one.",
        |effect: &mut EffectView| effect.is_here()? && effect.is(Target::holds_guarded)? }
    define! { api, "effect.is_system_folder -> bool",
        "Whether all of the root or of a system folder goes with it.",
        |effect: &mut EffectView| effect.is(Target::is_system_folder)? }
    define! { api, "effect.is_temp_file -> bool",
        "Whether it lies inside temp and is not all of it.",
        |effect: &mut EffectView| effect.is(Target::is_temp_file)? }
    define! { api, "effect.is_build_output -> bool",
        "Whether it has a well-known name and no tracked file in it.",
        |effect: &mut EffectView| effect.is(Target::is_build_output)? }
    define! { api, "effect.is_tracked -> bool",
        "Whether git's index has it, or a file below it.",
        |effect: &mut EffectView| effect.is(Target::is_tracked)? }
    define! { api, "effect.is_recoverable -> bool",
        "Whether git holds the file's present content.",
        |effect: &mut EffectView| effect.is(Target::is_recoverable)? }
    define! { api, "effect.is_sentinel -> bool",
        "Whether it reads a small private temp file whose value the analysis used.",
        |effect: &mut EffectView| effect.is(|target, _| target.sentinel)? }
    define! { api, "effect.is_plain_repo -> bool",
        "Whether it is the project's repository, with no setting that starts a program.",
        |effect: &mut EffectView| effect.path()?.is_some_and(|path| effect.world().is_plain_repo(path)) }
}

#[rustfmt::skip]
fn define_details(api: &mut Api<RuleRun>) {
    api.section("What some effects also have", Audience::Rules);
    define! { api, "effect.destination -> ?",
        "For a move: the write that it makes. Otherwise `()`.",
        |effect: &mut EffectView| match effect.get()?.operation {
            Operation::Move { .. } => Dynamic::from(EffectView { kind: EffectKind::Write, ..effect.clone() }),
            _ => Dynamic::UNIT,
        } }
    define! { api, "effect.has_body -> bool",
        "For a task or a script: whether its shell text became parts.",
        |effect: &mut EffectView| effect.get()?.code().is_some_and(|code| code.has_body) }
    define! { api, "effect.patterns -> array",
        "For a search: what it looks for.",
        |effect: &mut EffectView| array(search_of(effect.get()?).into_iter().flat_map(|search| &search.patterns)) }
    define! { api, "effect.prints_lines -> bool",
        "For a search: whether it prints lines, and not only names or counts.",
        |effect: &mut EffectView| search_of(effect.get()?).is_some_and(|search| search.prints_lines) }
    define! { api, "effect.is_loopback -> bool",
        "For a request: whether its host, which is its `name`, is this machine.",
        |effect: &mut EffectView| {
            effect.get()?.location == Location::Here && effect.get()?.request().is_some_and(Request::is_loopback)
        } }
    define! { api, "effect.method -> string",
        "For a request: its HTTP method in upper case. This and the next three are `\"\"` if the command gives none.",
        |effect: &mut EffectView| effect.detail(|effect| Some(&effect.request()?.method))? }
    define! { api, "effect.scheme -> string",
        "Its URL's scheme, such as `https`.",
        |effect: &mut EffectView| effect.detail(|effect| Some(&effect.request()?.scheme))? }
    define! { api, "effect.port -> string",
        "Its port.",
        |effect: &mut EffectView| effect.detail(|effect| Some(&effect.request()?.port))? }
    define! { api, "effect.url_path -> string",
        "What follows the host and port, with any query.",
        |effect: &mut EffectView| effect.detail(|effect| Some(&effect.request()?.path))? }
    define! { api, "effect.repository -> string",
        "For a push or a change to a forge: the remote or repository that the command names, or `\"\"`.",
        |effect: &mut EffectView| effect.detail(repository_of)? }
    define! { api, "effect.reference -> string",
        "For a push: the ref that changes, such as `refs/tags/v1`, or `\"\"` if it cannot be told.",
        |effect: &mut EffectView| effect.detail(|effect| Some(&push_of(effect)?.reference))? }
    define! { api, "effect.branch -> string",
        "The same as a branch's name, or `\"\"` if it is not known to be a branch.",
        |effect: &mut EffectView| effect.detail(|effect| push_of(effect)?.branch())? }
    define! { api, "effect.is_default_branch -> bool",
        "Whether that branch is `main`, `master` or the default branch of `origin`.",
        |effect: &mut EffectView| push_of(effect.get()?).is_some_and(|push| push.is_default_branch) }
}
