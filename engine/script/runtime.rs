//! The Rhai engines that scripts run in: no files, processes or `eval`, and limits on work and size.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use once_cell::unsync::OnceCell;
use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicStringPackage, LogicPackage,
    MoreStringPackage, Package,
};
use rhai::{AST, Dynamic, Engine, EvalAltResult, FuncRegistration, ImmutableString, Module, Position, Scope, Token};

use super::errors::problem_of;
use super::words::define_words;
use super::{Api, Function, Outcome, Problem, Role, Running, Script, shipped};
use crate::model::{AbsPath, Layer, shown};
use crate::world::World;

pub(super) const MAX_OPERATIONS: u64 = 2_000_000;
/// One operation on a large value takes long, so counting them does not keep a script from using up the hook's time.
pub(super) const MAX_TIME: Duration = Duration::from_millis(500);
pub(super) const MAX_CALLS: usize = 16;
const MAX_STRING: usize = 32 << 20;
const MAX_PRINTED_LINES: usize = 200;
const MAX_PRINTED_CHARS: usize = 2000;

/// One run of a rule or of a program script: the state that its functions work on.
pub(crate) trait Run: Sized + 'static {
    /// The kind of script.
    const ROLE: Role;

    /// Defines the functions that need this state.
    fn define(api: &mut Api<Self>);

    fn script(&self) -> &Script;

    /// The machine, and the folder that the script's paths start from.
    fn surroundings(&self) -> (&World, Option<&AbsPath>);

    /// The script wants to know about a path, or with `opens` what is in it.
    fn asks_about(&mut self, _path: &str, _opens: bool) {}

    /// The text to compile in place of a script's own.
    fn rewrite(code: Cow<'static, str>) -> Cow<'static, str> {
        code
    }

    /// Takes back what [`Self::rewrite`] did inside a string.
    fn restore(token: Token) -> Token {
        token
    }
}

/// What the runtimes of both kinds of script share.
#[derive(Default)]
pub(crate) struct Library {
    module: OnceCell<Rc<Module>>,
    printed: Rc<RefCell<Vec<String>>>,
}

impl Library {
    fn module(&self) -> Rc<Module> {
        let build = || {
            let mut api = Api::new(standard_library());
            define_words(&mut api);
            Rc::new(api.module)
        };
        self.module.get_or_init(build).clone()
    }

    /// What scripts have printed since the last time, each line after its script's name.
    pub fn take_printed(&self) -> Vec<String> {
        self.printed.take()
    }
}

/// Compiles and runs one kind of script.
pub(crate) struct Runtime<R> {
    /// Rhai enforces a size limit by measuring an array at each use, which makes a loop over arguments quadratic.
    /// Shipped scripts build nothing much larger than the command, and so run without one.
    shipped: Engine,
    guarded: OnceCell<Engine>,
    modules: [Rc<Module>; 2],
    deadline: Rc<Cell<Option<Instant>>>,
    printed: Rc<RefCell<Vec<String>>>,
    running: Running<R>,
}

/// Rhai's own functions for arithmetic, strings, arrays and maps.
fn standard_library() -> Module {
    let mut module = Module::new();
    ArithmeticPackage::init(&mut module);
    LogicPackage::init(&mut module);
    BasicStringPackage::init(&mut module);
    MoreStringPackage::init(&mut module);
    BasicIteratorPackage::init(&mut module);
    BasicArrayPackage::init(&mut module);
    BasicMapPackage::init(&mut module);
    // Left lazy, every lookup that misses would hash the whole library.
    module.register_lazy_functions();
    module
}

pub(crate) fn standard_names() -> Vec<String> {
    let mut engine = Engine::new_raw();
    engine.register_global_module(standard_library().into());
    engine.collect_fn_metadata(None, |function| Some(function.metadata.name.to_string()), true)
}

/// Every function of hallpass's that this kind of script has.
pub(crate) fn functions<R: Run>() -> Vec<Function> {
    [Api::docs(R::define), Api::docs(define_words)].concat()
}

/// Why a rule's text does not compile, if it does not.
pub fn syntax_error(source: &str) -> Option<String> {
    engine(&[], |token, _| token).compile(source).err().map(|error| error.to_string())
}

/// Each token that the parser is given, with its place.
pub(crate) fn tokens_of(code: &str) -> Vec<(Token, Position)> {
    let seen = Rc::new(RefCell::new(Vec::new()));
    let record = seen.clone();
    let keep = move |token: Token, at| {
        record.borrow_mut().push((token.clone(), at));
        token
    };
    // What stands before a syntax error has been recorded all the same.
    let _ = engine(&[], keep).compile(code);
    seen.take()
}

fn engine(modules: &[Rc<Module>], adapt: impl Fn(Token, Position) -> Token + 'static) -> Engine {
    let mut engine = Engine::new_raw();
    for module in modules {
        engine.register_global_module(module.clone());
    }
    engine.disable_symbol("eval");
    engine.set_max_operations(MAX_OPERATIONS).set_max_call_levels(MAX_CALLS).set_max_expr_depths(64, 48);
    #[allow(deprecated, reason = "Rhai marks its volatile interfaces so")]
    engine.on_parse_token(move |token, at, _| match token {
        // Rhai reserves this word and has no use for it.
        Token::Reserved(word) if *word == "is" => Token::Identifier(word),
        token => adapt(token, at),
    });
    engine
}

fn unpacked(token: Token) -> Token {
    let Token::StringConstant(text) = &token else { return token };
    shipped::literal(text).map_or(token, |text| Token::StringConstant(Box::new(text.into())))
}

/// Rhai measures a value once it is built, which is too late where one call multiplies two sizes.
pub(crate) fn room_for(count: usize, length: usize) -> Outcome<()> {
    let too_large = || EvalAltResult::ErrorDataTooLarge(String::new(), Position::NONE).into();
    if count.saturating_mul(length) > MAX_STRING { Err(too_large()) } else { Ok(()) }
}

fn replace(text: &mut ImmutableString, old: impl ToString, new: ImmutableString) -> Outcome<()> {
    let old = old.to_string();
    room_for(text.matches(&old).count(), new.len())?;
    if !text.is_empty() {
        *text = text.replace(&old, &new).into();
    }
    Ok(())
}

impl<R: Run> Runtime<R> {
    pub fn new(library: &Library) -> Self {
        let mut api = Api::new(Module::new());
        R::define(&mut api);
        // Rhai looks in the last module first, so a kind of script can have its own form of a function.
        let modules = [library.module(), api.module.into()];
        let shipped = Self::plain_engine(&modules, |token| unpacked(R::restore(token)));
        let (guarded, deadline, printed) = (OnceCell::new(), Rc::default(), library.printed.clone());
        Self { shipped, guarded, modules, deadline, printed, running: api.running }
    }

    fn plain_engine(modules: &[Rc<Module>], adapt: fn(Token) -> Token) -> Engine {
        let mut engine = engine(modules, move |token, _| adapt(token));
        // The fast operators would skip the comparisons that program scripts have of their own.
        engine.set_fast_operators(R::ROLE == Role::Rule);
        engine
    }

    fn engine(&self, script: &Script) -> &Engine {
        if script.layer == Layer::Shipped { &self.shipped } else { self.guarded.get_or_init(|| self.guard()) }
    }

    fn guard(&self) -> Engine {
        let (mut engine, deadline) = (Self::plain_engine(&self.modules, R::restore), self.deadline.clone());
        engine.set_max_string_size(MAX_STRING).set_max_array_size(200_000).set_max_map_size(100_000);
        let changing = || FuncRegistration::new("replace").with_purity(false);
        changing().register_into_engine(&mut engine, |text: &mut _, old: ImmutableString, new| replace(text, old, new));
        changing().register_into_engine(&mut engine, |text: &mut _, old: char, new| replace(text, old, new));
        engine.on_progress(move |operations| {
            #[allow(clippy::disallowed_methods, reason = "the deadline can only turn a verdict into an ask")]
            let now = operations.is_multiple_of(16).then(Instant::now)?;
            let end = deadline.get().unwrap_or(now + MAX_TIME);
            deadline.set(Some(end));
            (now > end).then_some(Dynamic::UNIT)
        });
        let (printed, running) = (self.printed.clone(), self.running.clone());
        let print = move |text: &str| {
            if let Some(run) = running.get().ok().filter(|_| printed.borrow().len() < MAX_PRINTED_LINES) {
                let text = &text[..text.floor_char_boundary(MAX_PRINTED_CHARS)];
                printed.borrow_mut().push(shown(&format!("{}: {text}", run.borrow().script().name)));
            }
        };
        engine.on_print(print.clone()).on_debug(move |text, _, _| print(text));
        engine
    }

    pub fn compile<'a>(&self, script: &'a Script) -> Result<&'a AST, Problem> {
        let compile = || {
            let compiled = self.engine(script).compile(R::rewrite(script.code()));
            compiled.map_err(|error| script.problem(error.1, error.0.to_string()))
        };
        script.ast.get_or_init(compile).as_ref().map_err(Clone::clone)
    }

    /// Runs `script`, whose functions work on `state`.
    pub fn run(
        &self,
        script: &Script,
        state: &Rc<RefCell<R>>,
        names: impl IntoIterator<Item = (&'static str, Dynamic)>,
    ) -> Result<(), Problem> {
        let (ast, mut scope) = (self.compile(script)?, Scope::new());
        for (name, value) in names {
            scope.push_dynamic(name, value);
        }
        self.deadline.set(None);
        self.running.set(Some(state.clone()));
        let outcome = self.engine(script).run_ast_with_scope(&mut scope, ast);
        self.running.set(None);
        outcome.map_err(|error| problem_of(script, &R::rewrite(script.code()), *error, functions::<R>))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing_keeps_every_token_on_its_line() {
        let tokens =
            |code: &str| Vec::from_iter(tokens_of(code).into_iter().map(|(token, at)| (unpacked(token), at.line())));
        for script in Script::all_shipped().iter().chain(&Script::opt_in()) {
            assert!(tokens(&script.source).len() > 3, "{}", script.file);
            assert_eq!(tokens(&script.code()), tokens(&script.source), "{}", script.file);
        }
    }
}
