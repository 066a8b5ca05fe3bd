//! The functions that scripts can call. Each is defined once, with its documentation.

/// Defines a function. With `in CONTEXT`, the closure's first name is the running script's state.
macro_rules! define {
    ($api:ident, $signature:literal, $doc:literal, in $context:ident |$run:ident $(, $name:ident: $kind:ty)*| $body:expr) => {
        if $api.wants($signature, $doc) {
            let stage = $api.stage.clone();
            $api.add(const { $crate::script::Head::of($signature) }, move |$($name: $kind),*| -> $crate::script::Outcome<_> {
                #[allow(unused_mut, reason = "some functions only look")]
                let mut $run = stage.$context()?;
                Ok($body)
            });
        }
    };
    ($api:ident, $signature:literal, $doc:literal, || $body:expr) => {
        define!($api, $signature, $doc, | | $body)
    };
    ($api:ident, $signature:literal, $doc:literal, |$($name:ident: $kind:ty),*| $body:expr) => {
        if $api.wants($signature, $doc) {
            $api.add(const { $crate::script::Head::of($signature) }, |$($name: $kind),*| -> $crate::script::Outcome<_> { Ok($body) });
        }
    };
}

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use rhai::{Array, Dynamic, EvalAltResult, FuncRegistration, ImmutableString, Module, RhaiNativeFunc, Variant};
use serde::Serialize;

use super::{define_files, define_words};
use crate::model::AbsPath;
use crate::programs::{ProgramRun, define_arguments, define_effects};
use crate::rules::{RuleRun, define_parts, define_request, define_verdicts};

pub(crate) type Outcome<T> = Result<T, Box<EvalAltResult>>;
pub(crate) type Text = ImmutableString;

/// The state of whichever script is running. Scripts never run inside one another.
#[derive(Clone, Default)]
pub(crate) struct Stage(pub Rc<RefCell<Running>>);

#[derive(Default)]
pub(crate) struct Running {
    pub program: Option<ProgramRun>,
    pub rule: Option<RuleRun>,
}

impl Stage {
    pub fn program(&self) -> Outcome<RefMut<'_, ProgramRun>> {
        RefMut::filter_map(self.0.borrow_mut(), |running| running.program.as_mut())
            .map_err(|_| "this function is for program scripts, not rules".into())
    }

    pub fn rule(&self) -> Outcome<RefMut<'_, RuleRun>> {
        RefMut::filter_map(self.0.borrow_mut(), |running| running.rule.as_mut())
            .map_err(|_| "this function is for rules, not program scripts".into())
    }

    pub fn any(&self) -> Outcome<RefMut<'_, Running>> {
        Ok(self.0.borrow_mut())
    }
}

/// Who can call a function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Audience {
    /// Rules.
    Rules,
    /// Program scripts.
    Programs,
    /// Both.
    #[default]
    Both,
}

/// One function or property of the script API.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Function {
    /// The heading that it is listed under.
    pub section: &'static str,
    /// Who can call it.
    pub audience: Audience,
    /// Such as `part.matches(pattern) -> bool`, or `part.program -> string` for a property.
    pub signature: &'static str,
    /// What it does.
    pub doc: &'static str,
}

impl Function {
    /// Every function, in the order of the reference.
    pub fn all() -> Vec<Self> {
        let mut api = Api { docs: Some(Vec::new()), ..Api::default() };
        api.define();
        api.docs.unwrap_or_default()
    }

    /// The name before the dot, if it is a method or property.
    pub fn owner(&self) -> Option<&'static str> {
        Head::of(self.signature).owner.strip_suffix('.')
    }

    /// Its own name.
    pub fn name(&self) -> &'static str {
        Head::of(self.signature).name
    }

    /// The names of its parameters; `None` for a property.
    pub fn parameters(&self) -> Option<Vec<&'static str>> {
        let list = self.signature.split_once('(')?.1.split_once(')')?.0;
        Some(list.split(", ").filter(|name| !name.is_empty()).collect())
    }

    /// The type that it gives, if any.
    pub fn gives(&self) -> Option<&'static str> {
        self.signature.split_once(" -> ").map(|(_, kind)| kind)
    }
}

/// The start of a signature.
pub(crate) struct Head {
    /// What stands before the name, with its dot.
    owner: &'static str,
    name: &'static str,
    is_property: bool,
}

impl Head {
    /// Constant, so that no call waits for it.
    pub const fn of(signature: &'static str) -> Self {
        let (mut start, mut end) = (0, 0);
        while let [byte @ (b'a'..=b'z' | b'_' | b'.'), ..] = signature.as_bytes().split_at(end).1 {
            end += 1;
            start = if *byte == b'.' { end } else { start };
        }
        let (head, rest) = signature.split_at(end);
        let (owner, name) = head.split_at(start);
        Self { owner, name, is_property: !matches!(rest.as_bytes(), [b'(', ..]) }
    }
}

#[derive(Default)]
pub(crate) struct Api {
    pub stage: Stage,
    module: Module,
    section: (&'static str, Audience),
    /// Set when only the documentation is wanted.
    docs: Option<Vec<Function>>,
}

impl Api {
    pub fn module(stage: &Stage) -> Module {
        let mut api = Self { stage: stage.clone(), ..Self::default() };
        api.define();
        api.module
    }

    fn define(&mut self) {
        define_verdicts(self);
        define_parts(self);
        define_request(self);
        define_arguments(self);
        define_effects(self);
        define_files(self);
        define_words(self);
    }

    pub fn section(&mut self, title: &'static str, audience: Audience) {
        self.section = (title, audience);
    }

    pub fn wants(&mut self, signature: &'static str, doc: &'static str) -> bool {
        let (section, audience) = self.section;
        self.docs.as_mut().map(|docs| docs.push(Function { section, audience, signature, doc })).is_none()
    }

    pub fn add<A: 'static, const N: usize, const X: bool, R: Variant + Clone>(
        &mut self,
        head: Head,
        function: impl RhaiNativeFunc<A, N, X, R, true> + 'static,
    ) {
        registration(head).set_into_module(&mut self.module, function);
    }
}

/// Apart from [`Api::add`], which is compiled once for each function.
#[inline(never)]
fn registration(Head { name, is_property, .. }: Head) -> FuncRegistration {
    if is_property { FuncRegistration::new_getter(name) } else { FuncRegistration::new(name) }
}

pub(crate) fn array<T: AsRef<str>>(words: impl IntoIterator<Item = T>) -> Array {
    words.into_iter().map(|word| word.as_ref().into()).collect()
}

/// One word, or an array of words.
pub(crate) fn strings(value: Dynamic) -> Outcome<Vec<String>> {
    let text = |item: Dynamic| item.into_string().map_err(|kind| format!("expected text, not {kind}").into());
    if value.is_array() { value.cast::<Array>().into_iter().map(text).collect() } else { Ok(vec![text(value)?]) }
}

pub(crate) fn path_text(path: Option<&AbsPath>) -> Text {
    path.map_or("", AbsPath::as_str).into()
}

pub(crate) fn label(value: impl Into<&'static str>) -> Text {
    value.into().into()
}
