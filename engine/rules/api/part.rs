//! A rule's view of one part.

use std::rc::Rc;

use rhai::{Array, Dynamic, NativeCallContext as At};
use strum::{EnumString, IntoEnumIterator, VariantNames};

use super::effect::EffectView;
use crate::model::{Effect, EffectKind, OperationKind, Part, Taint};
use crate::programs::Args;
use crate::rules::{CallFacts, RuleRun, Selector, plural};
use crate::script::{Api, Audience, Head, Outcome, Text, array, label, named};

#[derive(Clone)]
pub(crate) struct PartView(pub Rc<CallFacts>, pub usize);

impl PartView {
    pub(super) fn get(&self) -> Outcome<&Part> {
        Ok(self.0.parts.get(self.1).ok_or("no such part")?)
    }

    fn effects(&self, keep: impl Fn(&Effect, EffectKind) -> bool) -> Outcome<Array> {
        let mut kept = Array::new();
        for (index, effect) in self.get()?.effects.iter().enumerate() {
            let kinds = effect.kinds().iter().copied().filter(|kind| keep(effect, *kind));
            kept.extend(kinds.map(|kind| Dynamic::from(EffectView { part: self.clone(), index, kind })));
        }
        Ok(kept)
    }

    fn callers(&self) -> Outcome<Array> {
        let view = |(part, index): (usize, usize)| {
            let kind = *self.0.parts.get(part)?.effects.get(index)?.kinds().first()?;
            Some(Dynamic::from(EffectView { part: Self(self.0.clone(), part), index, kind }))
        };
        Ok(self.0.callers(self.get()?).filter_map(view).collect())
    }
}

pub(super) fn parts(facts: &Rc<CallFacts>, indexes: impl IntoIterator<Item = usize>) -> Array {
    indexes.into_iter().map(|index| Dynamic::from(PartView(facts.clone(), index))).collect()
}

/// Where data can come from.
#[derive(EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum DataSource {
    Secret,
    Environment,
    Credential,
    Download,
}

pub(super) fn carries(taint: Taint, sources: &str) -> Outcome<bool> {
    sources.split_ascii_whitespace().try_fold(false, |found, source| {
        let wanted = match named(source, "a source")? {
            DataSource::Secret => Taint::SECRET,
            DataSource::Environment => Taint::ENVIRONMENT,
            DataSource::Credential => Taint::CREDENTIAL,
            DataSource::Download => Taint::DOWNLOAD,
        };
        Ok(found || taint.has(wanted))
    })
}

#[rustfmt::skip]
pub(super) fn define(api: &mut Api<RuleRun>) {
    api.section("The part", Audience::Rules);
    define! { api, "part.is(pattern) -> bool",
        "Whether the command fits the pattern exactly.",
        with |run, part: &mut PartView, pattern: Text| run.is(part.1, &pattern)? }
    define! { api, "part.matches(pattern) -> bool",
        "Whether it fits, however loosely. This is the test for an objection: an `allow()` or `waive(id)` after a loose \
         fit is ignored.",
        with |run, at: At, part: &mut PartView, pattern: Text| run.matches(part.1, &pattern, at.call_position())? }
    define! { api, "part.kind -> string",
        "`command`, `redirect`, `shell`, `tool` or `whole`.",
        |part: &mut PartView| label(part.get()?.kind) }
    define! { api, "part.program -> string",
        "A command's program, without its folder.",
        with |run, part: &mut PartView| {
            run.saw_name(part.1);
            Text::from(part.get()?.program())
        } }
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
        |part: &mut PartView| part.get()?.is_understood() }
    define! { api, "part.doubts -> array",
        "What is not understood about it: its `program`, its `arguments`, further `effects`, the `shell` syntax, a `variable`, `files` that \
         the call changes, or leaving the `sandbox`.",
        |part: &mut PartView| array(part.get()?.doubts.iter().map(|doubt| <&str>::from(doubt.about))) }
    define! { api, "part.effects -> array",
        "What it does, the gravest first.",
        |part: &mut PartView| part.effects(|_, _| true)? }
    define! { api, "part.effects_of(kinds) -> array",
        "Its effects of these kinds or operations, such as `\"write push\"`.",
        |part: &mut PartView, kinds: Text| {
            let selectors = Selector::parse_all(&kinds)?;
            part.effects(|effect, kind| selectors.iter().any(|selector| selector.picks(effect, kind)))?
        } }
    if api.wants("part.deletes -> array", "Short for `part.effects_of(\"delete\")`. Each kind and operation has such a plural.") {
        for operation in OperationKind::iter() {
            api.add(Head::property(plural(operation)), move |part: &mut PartView| {
                let selector = Selector::of(operation);
                part.effects(|effect, kind| selector.picks(effect, kind))
            });
        }
    }
    define! { api, "part.has(kinds) -> bool",
        "Whether it has any.",
        |part: &mut PartView, kinds: Text| {
            let part = part.get()?;
            Selector::parse_all(&kinds)?.into_iter().any(|selector| selector.picks_from(part))
        } }
    define! { api, "part.carries(sources) -> bool",
        "Whether a `secret`, the `environment`, a `credential` variable or a `download` flows into it.",
        |part: &mut PartView, sources: Text| carries(part.get()?.taint, &sources)? }
    define! { api, "part.sets_status -> bool",
        "Whether the call's success proves that this command ran to its end and succeeded.",
        |part: &mut PartView| part.get()?.sets_status && !part.0.call.background }
    define! { api, "part.inside -> array",
        "The parts that it starts, at any depth.",
        |part: &mut PartView| parts(&part.0, part.0.descendants(part.1)) }
    define! { api, "part.callers -> array",
        "The tasks and scripts whose body it is in, as effects, the innermost first.",
        |part: &mut PartView| part.callers()? }
    define! { api, "part.options(spec) -> Args",
        "Parses its arguments, as a program script does.",
        with |run, part: &mut PartView, spec: Text| {
            Args::parse(part.get()?.words.get(1..).unwrap_or_default(), spec, false, &mut *run)?
        } }
}
