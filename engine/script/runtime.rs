//! The Rhai engine that scripts run in: no files, processes, output or `eval`, and limits on work and size.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use once_cell::unsync::OnceCell;
use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicStringPackage, LogicPackage,
    MoreStringPackage, Package,
};
use rhai::{AST, Dynamic, Engine, EvalAltResult, FuncRegistration, ImmutableString, Module, Scope, Token};

use super::{Api, Outcome, Problem, Script, Stage, shipped};
use crate::model::Layer;

const MAX_OPERATIONS: u64 = 2_000_000;
/// One operation on a large value takes long, so counting them does not keep a script from using up the hook's time.
const MAX_TIME: Duration = Duration::from_millis(500);
const MAX_STRING: usize = 32 << 20;
const MAX_CALLS: usize = 16;
const MAX_MESSAGE: usize = 500;

pub(crate) const OUT_OF_BUDGET: &str = "it ran past the limit";

pub(crate) struct Runtime {
    /// Rhai enforces a size limit by measuring an array at each use, which makes a loop over arguments quadratic.
    /// Shipped scripts build nothing much larger than the command, and so run without one.
    shipped: Engine,
    guarded: OnceCell<Engine>,
    modules: [Rc<Module>; 2],
    deadline: Rc<Cell<Option<Instant>>>,
    pub stage: Stage,
}

/// Rhai's own functions for numbers, strings, arrays and maps.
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

/// Why a script's text does not compile, if it does not.
pub fn syntax_error(source: &str) -> Option<String> {
    engine(&[]).compile(source).err().map(|error| error.to_string())
}

fn engine(modules: &[Rc<Module>]) -> Engine {
    let mut engine = Engine::new_raw();
    for module in modules {
        engine.register_global_module(module.clone());
    }
    engine.disable_symbol("eval");
    engine.set_max_operations(MAX_OPERATIONS).set_max_call_levels(MAX_CALLS).set_max_expr_depths(64, 48);
    engine
}

fn unpacked(token: Token) -> Token {
    let Token::StringConstant(text) = &token else { return token };
    shipped::literal(text).map_or(token, |text| Token::StringConstant(Box::new(text.into())))
}

/// Rhai measures a value once it is built, which is too late where one call multiplies two sizes.
pub(crate) fn room_for(count: usize, length: usize) -> Outcome<()> {
    let too_large = || EvalAltResult::ErrorDataTooLarge(String::new(), rhai::Position::NONE).into();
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

impl Runtime {
    pub fn new() -> Self {
        let stage = Stage::default();
        let modules = [standard_library().into(), Api::module(&stage).into()];
        let mut for_shipped = engine(&modules);
        #[allow(deprecated, reason = "Rhai marks its volatile interfaces so")]
        for_shipped.on_parse_token(|token, _, _| unpacked(token));
        Self { shipped: for_shipped, guarded: OnceCell::new(), modules, deadline: Rc::default(), stage }
    }

    fn engine(&self, script: &Script) -> &Engine {
        if script.layer == Layer::Shipped { &self.shipped } else { self.guarded.get_or_init(|| self.guard()) }
    }

    fn guard(&self) -> Engine {
        let (mut engine, deadline) = (engine(&self.modules), self.deadline.clone());
        engine.set_max_string_size(MAX_STRING).set_max_array_size(200_000).set_max_map_size(100_000);
        let changing = || FuncRegistration::new("replace").with_purity(false);
        changing().register_into_engine(&mut engine, |text: &mut _, old: ImmutableString, new| replace(text, old, new));
        changing().register_into_engine(&mut engine, |text: &mut _, old: char, new| replace(text, old, new));
        engine.on_progress(move |operations| {
            let now = operations.is_multiple_of(16).then(Instant::now)?;
            let end = deadline.get().unwrap_or(now + MAX_TIME);
            deadline.set(Some(end));
            (now > end).then_some(Dynamic::UNIT)
        });
        engine
    }

    pub fn compile<'a>(&self, script: &'a Script) -> Result<&'a AST, Problem> {
        let compile =
            || self.engine(script).compile(script.code()).map_err(|error| script.problem(error.1, error.0.to_string()));
        script.ast.get_or_init(compile).as_ref().map_err(Clone::clone)
    }

    pub fn run(
        &self,
        script: &Script,
        names: impl IntoIterator<Item = (&'static str, Dynamic)>,
    ) -> Result<(), Problem> {
        let mut scope = Scope::new();
        for (name, value) in names {
            scope.push_dynamic(name, value);
        }
        self.deadline.set(None);
        self.engine(script).run_ast_with_scope(&mut scope, self.compile(script)?).map_err(|mut error| {
            while let EvalAltResult::ErrorInFunctionCall(.., inner, _) = *error {
                error = inner;
            }
            let at = error.take_position();
            let message = match *error {
                EvalAltResult::ErrorTooManyOperations(_) => format!("{OUT_OF_BUDGET} of {MAX_OPERATIONS} operations"),
                EvalAltResult::ErrorTerminated(..) => format!("{OUT_OF_BUDGET} of {MAX_TIME:?}"),
                EvalAltResult::ErrorDataTooLarge(..) => format!("{OUT_OF_BUDGET} on the size of a value"),
                EvalAltResult::ErrorStackOverflow(_) => format!("{OUT_OF_BUDGET} of {MAX_CALLS} nested calls"),
                EvalAltResult::ErrorRuntime(value, _) => value.to_string(),
                other => other.to_string(),
            };
            script.problem(at, message.chars().take(MAX_MESSAGE).collect::<String>())
        })
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// Each token that the parser is given, with its line.
    fn tokens(code: &str) -> Vec<(Token, Option<usize>)> {
        let (mut engine, seen) = (Engine::new_raw(), Rc::new(RefCell::new(Vec::new())));
        let record = seen.clone();
        #[allow(deprecated, reason = "Rhai marks its volatile interfaces so")]
        engine.on_parse_token(move |token, at, _| {
            record.borrow_mut().push((unpacked(token.clone()), at.line()));
            token
        });
        engine.set_max_expr_depths(0, 0).compile(code).unwrap();
        seen.take()
    }

    #[test]
    fn packing_keeps_every_token_on_its_line() {
        for script in Script::all_shipped().iter().chain(&Script::opt_in()) {
            assert_eq!(tokens(&script.code()), tokens(&script.source), "{}", script.file);
        }
    }
}
