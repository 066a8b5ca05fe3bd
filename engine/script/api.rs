//! How the functions that scripts can call are defined: each once, with its documentation.

/// Defines a function. After `with`, the closure's first name is the state of the running script.
macro_rules! define {
    ($api:ident, $signature:literal, $doc:expr, with |$run:ident $(, $name:ident: $kind:ty)*| $body:expr) => {
        if $api.wants($signature, $doc) {
            let running = $api.running.clone();
            $api.add(const { $crate::script::Head::of($signature) }, move |$($name: $kind),*| -> $crate::script::Outcome<_> {
                let state = running.get()?;
                #[allow(unused_mut, reason = "some functions only look")]
                let mut $run = state.borrow_mut();
                Ok($body)
            });
        }
    };
    ($api:ident, $signature:literal, $doc:expr, || $body:expr) => {
        define!($api, $signature, $doc, | | $body)
    };
    ($api:ident, $signature:literal, $doc:expr, |$($name:ident: $kind:ty),*| $body:expr) => {
        if $api.wants($signature, $doc) {
            $api.add(const { $crate::script::Head::of($signature) }, |$($name: $kind),*| -> $crate::script::Outcome<_> { Ok($body) });
        }
    };
}

use std::cell::RefCell;
use std::rc::Rc;
use std::str::FromStr;

use rhai::{Array, Dynamic, EvalAltResult, FuncRegistration, ImmutableString, Module, RhaiNativeFunc, Variant};
use serde::Serialize;
use strum::VariantNames;

use super::{choose_from, plain_type};
use crate::model::AbsPath;

pub(crate) type Outcome<T> = Result<T, Box<EvalAltResult>>;
pub(crate) type Text = ImmutableString;

/// The state of whichever script is running. Scripts never run inside one another.
pub(crate) struct Running<R>(Rc<RefCell<Option<Rc<RefCell<R>>>>>);

impl<R> Clone for Running<R> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<R> Running<R> {
    pub fn get(&self) -> Outcome<Rc<RefCell<R>>> {
        Ok(self.0.borrow().clone().ok_or("no script is running")?)
    }

    pub fn set(&self, state: Option<Rc<RefCell<R>>>) {
        self.0.replace(state);
    }
}

/// Who can call a function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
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
    /// The name before the dot, if it is a method or property.
    pub fn owner(&self) -> Option<&'static str> {
        Head::of(self.signature).owner.strip_suffix('.')
    }

    /// Its own name.
    pub fn name(&self) -> &'static str {
        Head::of(self.signature).name
    }

    /// How it is written, without what it gives.
    pub fn form(&self) -> &'static str {
        self.signature.split(" -> ").next().unwrap_or_default()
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

    /// A function that stands in for one of Rhai's own, and so has no entry in the reference.
    pub const fn built_in(name: &'static str) -> Self {
        Self { owner: "", name, is_property: false }
    }

    /// One of several properties that share an entry in the reference.
    pub const fn property(name: &'static str) -> Self {
        Self { owner: "", name, is_property: true }
    }

    /// Apart from [`Api::add`], which is compiled once for each function.
    #[inline(never)]
    fn registration(self) -> FuncRegistration {
        if self.is_property { FuncRegistration::new_getter(self.name) } else { FuncRegistration::new(self.name) }
    }
}

/// Collects functions into a module, or only their documentation.
pub(crate) struct Api<R> {
    pub running: Running<R>,
    pub module: Module,
    section: (&'static str, Audience),
    /// Set when only the documentation is wanted.
    docs: Option<Vec<Function>>,
}

impl<R> Api<R> {
    pub fn new(module: Module) -> Self {
        Self { running: Running(Rc::default()), module, section: Default::default(), docs: None }
    }

    pub fn docs(define: impl FnOnce(&mut Self)) -> Vec<Function> {
        let mut api = Self { docs: Some(Vec::new()), ..Self::new(Module::new()) };
        define(&mut api);
        api.docs.unwrap_or_default()
    }

    pub fn section(&mut self, title: &'static str, audience: Audience) {
        self.section = (title, audience);
    }

    pub fn wants(&mut self, signature: &'static str, doc: &'static str) -> bool {
        let (section, audience) = self.section;
        self.docs.as_mut().map(|docs| docs.push(Function { section, audience, signature, doc })).is_none()
    }

    pub fn add<A: 'static, const N: usize, const X: bool, T: Variant + Clone>(
        &mut self,
        head: Head,
        function: impl RhaiNativeFunc<A, N, X, T, true> + 'static,
    ) {
        head.registration().set_into_module(&mut self.module, function);
    }
}

pub(crate) fn array<T: AsRef<str>>(words: impl IntoIterator<Item = T>) -> Array {
    words.into_iter().map(|word| word.as_ref().into()).collect()
}

/// One word, or an array of words.
pub(crate) fn strings(value: impl Into<Dynamic>) -> Outcome<Vec<String>> {
    let text = |item: Dynamic| {
        item.into_string()
            .map_err(|kind| format!("expected text or an array of texts, not {}", plain_type(kind)).into())
    };
    let value = value.into();
    if value.is_array() { value.cast::<Array>().into_iter().map(text).collect() } else { Ok(vec![text(value)?]) }
}

pub(crate) fn path_text(path: Option<&AbsPath>) -> Text {
    path.map_or("", AbsPath::as_str).into()
}

pub(crate) fn label(value: impl Into<&'static str>) -> Text {
    value.into().into()
}

/// The member of a closed set that has this name. `what` names the set, as in "a hazard".
pub(crate) fn named<T: FromStr + VariantNames>(name: &str, what: &str) -> Outcome<T> {
    Ok(name.parse().map_err(|_| format!("`{name}` is not {what}; {}", choose_from(name, T::VARIANTS)))?)
}
