//! The Rhai engine that scripts run in: no files, processes, output or `eval`, and limits on work and size.

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicStringPackage, LogicPackage,
    MoreStringPackage, Package,
};
use rhai::{AST, Dynamic, Engine, EvalAltResult, Module, Scope, Token};

use super::api::{Api, Stage};
use super::{Problem, Script, shipped};

const MAX_OPERATIONS: u64 = 2_000_000;

pub(super) const OUT_OF_BUDGET: &str = "it ran past the limit";

pub(super) struct Sandbox {
    engine: Engine,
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

pub(super) fn standard_names() -> Vec<String> {
    let mut engine = Engine::new_raw();
    engine.register_global_module(standard_library().into());
    engine.collect_fn_metadata(None, |function| Some(function.metadata.name.to_string()), true)
}

impl Sandbox {
    pub fn new() -> Self {
        let (mut engine, stage) = (Engine::new_raw(), Stage::default());
        engine.register_global_module(standard_library().into());
        engine.register_global_module(Api::module(&stage).into());
        engine.disable_symbol("eval");
        #[allow(deprecated, reason = "Rhai marks its volatile interfaces so")]
        engine.on_parse_token(|token, _, _| match &token {
            Token::StringConstant(text) => {
                shipped::literal(text).map_or(token, |text| Token::StringConstant(Box::new(text.into())))
            }
            _ => token,
        });
        engine.set_max_operations(MAX_OPERATIONS).set_max_call_levels(16).set_max_expr_depths(64, 48);
        engine.set_max_string_size(32 << 20).set_max_array_size(200_000).set_max_map_size(100_000);
        Self { engine, stage }
    }

    pub fn compile<'a>(&self, script: &'a Script) -> Result<&'a AST, Problem> {
        let compile =
            || self.engine.compile(script.code()).map_err(|error| script.problem(error.1, error.0.to_string()));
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
        self.engine.run_ast_with_scope(&mut scope, self.compile(script)?).map_err(|mut error| {
            while let EvalAltResult::ErrorInFunctionCall(.., inner, _) = *error {
                error = inner;
            }
            let at = error.take_position();
            let message = match *error {
                EvalAltResult::ErrorTooManyOperations(_) => format!("{OUT_OF_BUDGET} of {MAX_OPERATIONS} operations"),
                EvalAltResult::ErrorRuntime(value, _) => value.to_string(),
                other => other.to_string(),
            };
            script.problem(at, message)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing_keeps_every_script_the_same_program() {
        let sandbox = Sandbox::new();
        // The columns differ, and with them the digits of each position.
        let without_positions = |ast: &AST| {
            let mut nodes = Vec::new();
            ast.walk(&mut |path| {
                nodes.extend(path.last().filter(|_| path.len() == 1).map(|node| format!("{node:?}")));
                true
            });
            let mut nodes: Vec<String> =
                nodes.iter().map(|node| node.replace(|c: char| c.is_ascii_digit(), "")).collect();
            nodes.sort();
            nodes
        };
        for script in Script::all_shipped().iter().chain(&Script::examples()) {
            let plain = sandbox.engine.compile(&script.source).unwrap();
            assert!(
                without_positions(sandbox.compile(script).unwrap()) == without_positions(&plain),
                "{}",
                script.file
            );
            assert_eq!(script.code().lines().count(), script.source.lines().count(), "{}", script.file);
        }
    }
}
