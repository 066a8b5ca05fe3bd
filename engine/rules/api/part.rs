//! A rule's view of one part, and of each of its effects.

use std::rc::Rc;

use rhai::{Array, Dynamic};

use crate::model::{AbsPath, Effect, EffectKind, Part, Taint, Target, among};
use crate::rules::CallFacts;
use crate::script::{Api, Audience, Outcome, Text, array, label, path_text};
use crate::world::{Place, World};

#[derive(Clone)]
pub(crate) struct PartView(pub Rc<CallFacts>, pub usize);

#[derive(Clone)]
struct EffectView(PartView, usize);

impl PartView {
    pub(crate) fn get(&self) -> Outcome<&Part> {
        Ok(self.0.parts.get(self.1).ok_or("no such part")?)
    }

    fn effects(&self, keep: impl Fn(&Effect) -> bool) -> Outcome<Array> {
        let kept = self.get()?.effects.iter().enumerate().filter(|(_, effect)| keep(effect));
        Ok(kept.map(|(index, _)| Dynamic::from(EffectView(self.clone(), index))).collect())
    }
}

impl EffectView {
    fn get(&self) -> Outcome<&Effect> {
        Ok(self.0.get()?.effects.get(self.1).ok_or("no such effect")?)
    }

    fn world(&self) -> &World {
        &self.0.0.world
    }

    /// False for an effect that touches no path.
    fn is(&self, test: impl FnOnce(&Target, &World) -> bool) -> Outcome<bool> {
        Ok(self.get()?.target.as_ref().is_some_and(|target| test(target, self.world())))
    }

    fn path(&self) -> Outcome<Option<&AbsPath>> {
        Ok(self.get()?.target.as_ref().and_then(|target| target.real.as_ref()))
    }
}

pub(crate) fn parts(facts: &Rc<CallFacts>, indexes: impl IntoIterator<Item = usize>) -> Array {
    indexes.into_iter().map(|index| Dynamic::from(PartView(facts.clone(), index))).collect()
}

fn carries(taint: Taint, sources: &str) -> Outcome<bool> {
    sources.split_ascii_whitespace().try_fold(false, |found, source| match source {
        "secret" => Ok(found || taint.has(Taint::SECRET)),
        "environment" => Ok(found || taint.has(Taint::ENVIRONMENT)),
        "credential" => Ok(found || taint.has(Taint::CREDENTIAL)),
        "download" => Ok(found || taint.has(Taint::DOWNLOAD)),
        _ => Err(format!("{source:?} is not secret, environment, credential or download").into()),
    })
}

fn of_kinds(kinds: &str) -> Outcome<impl Fn(&Effect) -> bool> {
    let parse = |kind: &str| kind.parse().map_err(|_| format!("{kind:?} is not a kind of effect"));
    let kinds: Vec<EffectKind> = kinds.split_ascii_whitespace().map(parse).collect::<Result<_, _>>()?;
    Ok(move |effect: &Effect| kinds.contains(&effect.kind))
}

pub(crate) fn define_parts(api: &mut Api) {
    define_part(api);
    define_effect(api);
}

#[rustfmt::skip]
fn define_part(api: &mut Api) {
    api.section("The part", Audience::Rules);
    define! { api, "part.matches(pattern) -> bool",
        "Whether the command fits, however loosely. An `allow()` or `waive()` after a loose fit is ignored.",
        in rule |run, part: &mut PartView, pattern: Text| run.matches(part.1, part.get()?, &pattern)? }
    define! { api, "part.kind -> string",
        "`command`, `redirect`, `shell`, `tool` or `whole`.",
        |part: &mut PartView| label(part.get()?.kind) }
    define! { api, "part.program -> string",
        "A command's program, without its folder.",
        |part: &mut PartView| Text::from(part.get()?.program()) }
    define! { api, "part.args -> array",
        "Its arguments.",
        |part: &mut PartView| array(part.get()?.words.iter().skip(1)) }
    define! { api, "part.words -> array",
        "The program as written, then its arguments.",
        |part: &mut PartView| array(&part.get()?.words) }
    define! { api, "part.env -> array",
        "Its assignments that are not known to be harmless.",
        |part: &mut PartView| array(&part.get()?.env) }
    define! { api, "part.text -> string",
        "A short form for messages.",
        |part: &mut PartView| part.get()?.to_string() }
    define! { api, "part.understood -> bool",
        "Whether its effects are all known.",
        |part: &mut PartView| part.get()?.opaque.is_none() }
    define! { api, "part.effects -> array",
        "What it does.",
        |part: &mut PartView| part.effects(|_| true)? }
    define! { api, "part.effects_of(kinds) -> array",
        "Its effects of these kinds, such as `\"write delete\"`.",
        |part: &mut PartView, kinds: Text| part.effects(of_kinds(&kinds)?)? }
    define! { api, "part.has(kinds) -> bool",
        "Whether it has any.",
        |part: &mut PartView, kinds: Text| part.get()?.effects.iter().any(of_kinds(&kinds)?) }
    define! { api, "part.carries(sources) -> bool",
        "Whether a `secret`, the `environment`, a `credential` variable or a `download` flows into it.",
        |part: &mut PartView, sources: Text| carries(part.get()?.taint, &sources)? }
    define! { api, "part.sets_status -> bool",
        "Whether the call's success proves that this command ran to its end and succeeded.",
        |part: &mut PartView| part.get()?.sets_status && !part.0.call.background }
    define! { api, "part.inside -> array",
        "The parts that it starts, at any depth.",
        |part: &mut PartView| parts(&part.0, part.0.descendants(part.1)) }
    define! { api, "part.options(spec) -> Args",
        "Parses its arguments, as a program script does.",
        in any |run, part: &mut PartView, spec: Text| {
            run.options(&spec, part.get()?.words.get(1..).unwrap_or_default(), false)
        } }
}

#[rustfmt::skip]
fn define_effect(api: &mut Api) {
    api.section("An effect", Audience::Rules);
    define! { api, "effect.kind -> string",
        "`list`, `read`, `write`, `delete`, `load`, `execute`, `interpret`, `run`, `task`, `install`, `inspect`, \
         `change`, `query`, `fetch`, `send`, `variable` or `hazard`.",
        |effect: &mut EffectView| label(effect.get()?.kind) }
    define! { api, "effect.name -> string",
        "The task, script, host, service, variable or hazard.",
        |effect: &mut EffectView| effect.get()?.name.clone() }
    define! { api, "effect.text -> string",
        "A short form for messages.",
        |effect: &mut EffectView| effect.get()?.to_string() }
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
        |effect: &mut EffectView| effect.is(Target::is_guarded)? }
    define! { api, "effect.holds_guarded -> bool",
        "Whether it is a folder above one.",
        |effect: &mut EffectView| effect.is(Target::holds_guarded)? }
    define! { api, "effect.is_system_folder -> bool",
        "Whether all of the root or of a system folder goes with it.",
        |effect: &mut EffectView| effect.is(Target::is_system_folder)? }
    define! { api, "effect.is_temp_file -> bool",
        "Whether it lies inside temp and is not all of it.",
        |effect: &mut EffectView| effect.is(Target::is_temp_file)? }
    define! { api, "effect.is_build_output -> bool",
        "Whether it has a well-known name and no tracked file in it.",
        |effect: &mut EffectView| effect.is(Target::is_build_output)? }
    define! { api, "effect.is_recoverable -> bool",
        "Whether git holds the file's present content.",
        |effect: &mut EffectView| effect.is(Target::is_recoverable)? }
    define! { api, "effect.is_sentinel -> bool",
        "Whether it reads a small private temp file whose value the analysis used.",
        |effect: &mut EffectView| effect.is(|target, _| target.sentinel)? }
    define! { api, "effect.is_plain_repo -> bool",
        "Whether it is the project's repository, with no setting that starts a program.",
        |effect: &mut EffectView| effect.path()?.is_some_and(|path| effect.world().is_plain_repo(path)) }
    define! { api, "effect.is_loopback -> bool",
        "Whether its host is this machine.",
        |effect: &mut EffectView| among("localhost 127.0.0.1 [::1] ::1 0.0.0.0", &effect.get()?.name) }
    define! { api, "effect.has_body -> bool",
        "Whether the task's or script's shell text became parts.",
        |effect: &mut EffectView| effect.get()?.has_body }
    define! { api, "effect.carries(sources) -> bool",
        "Where the code or data behind it came from.",
        |effect: &mut EffectView, sources: Text| carries(effect.get()?.taint, &sources)? }
}
