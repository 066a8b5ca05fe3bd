//! Finds misspelt names in a script before it ever runs.

use std::collections::BTreeSet;

use rhai::{AST, ASTNode, Expr, FnCallExpr, Position, Stmt};
use strum::IntoEnumIterator;

use crate::model::{Layer, OperationKind, among};
use crate::policy::Judge;
use crate::programs::ProgramRun;
use crate::rules::{Pattern, RuleRun, SELF_PROTECT, plural, trigger_names};
use crate::script::{
    Audience, Function, Problem, Role, Script, Severity, as_call, closest, did_you_mean, each_call, each_node,
    functions, misread_header, shipped, standard_names, text_of,
};

/// Built into Rhai itself, so in no module.
const BUILT_IN: [&str; 8] = ["type_of", "call", "curry", "Fn", "is_def_var", "is_def_fn", "is_shared", "contains"];
const TOOLS: [&str; 14] = [
    "Bash",
    "Monitor",
    "Edit",
    "Write",
    "MultiEdit",
    "NotebookEdit",
    "Read",
    "Grep",
    "Glob",
    "Agent",
    "Skill",
    "WebFetch",
    "WebSearch",
    "PowerShell",
];

pub(super) struct Linter {
    api: Vec<Function>,
    standard: BTreeSet<String>,
    /// Every id that a waiver could name.
    ids: Vec<String>,
}

/// Every function of the script API, in the order of the reference.
pub fn script_api() -> Vec<Function> {
    let mut all = functions::<RuleRun>();
    all.extend(functions::<ProgramRun>().into_iter().filter(|function| function.audience == Audience::Programs));
    all.sort_by_key(|function| function.audience);
    all
}

/// Every id that an objection can have and a waiver can name.
pub fn objection_ids(judge: &Judge) -> Vec<String> {
    let mut ids = Vec::new();
    for script in judge.rules().iter().map(|rule| &rule.script).filter(|script| script.name != SELF_PROTECT) {
        let Ok(ast) = judge.compile(script) else { continue };
        each_call(ast, |call, _| match (call.name.as_str(), call.args.len(), text_of(call.args.first())) {
            ("ask" | "deny", 1, _) => ids.push(script.name.to_string()),
            ("ask" | "deny", 2, Some(name)) => ids.push(format!("{}/{name}", script.name)),
            _ => {}
        });
    }
    ids.sort();
    ids.dedup();
    ids
}

impl Linter {
    pub fn new(judge: &Judge) -> Self {
        let standard = standard_names().into_iter().chain(BUILT_IN.map(str::to_owned));
        Self { api: script_api(), standard: standard.collect(), ids: objection_ids(judge) }
    }

    pub fn lint(&self, script: &Script, ast: &AST) -> Vec<Problem> {
        let foreign = if script.role == Role::Rule { Audience::Programs } else { Audience::Rules };
        let mut reading = Reading {
            linter: self,
            script,
            api: self.api.iter().filter(|function| function.audience != foreign).collect(),
            own: ast.iter_functions().map(|function| function.name).collect(),
            problems: header_problems(script),
        };
        each_node(ast, |_, node| {
            if let Some((call, at)) = as_call(node) {
                reading.check_function(call, matches!(node, ASTNode::Expr(Expr::MethodCall(..))), at);
                reading.check_literal(call, at);
            }
        });
        reading.check_names(ast);
        reading.problems
    }
}

/// One script under the linter.
struct Reading<'a> {
    linter: &'a Linter,
    script: &'a Script,
    /// The functions and properties that this kind of script has.
    api: Vec<&'a Function>,
    /// The functions that it defines itself.
    own: Vec<&'a str>,
    problems: Vec<Problem>,
}

impl Reading<'_> {
    fn blame(&mut self, at: Position, word: &str, message: String, known: Vec<&str>) {
        let help = did_you_mean(word, known);
        self.problems.push(Problem { help, ..self.script.problem_on(at.line().unwrap_or(1), word, message) });
    }

    fn check_function(&mut self, call: &FnCallExpr, is_method: bool, at: Position) {
        let (name, standard) = (call.name.as_str(), &self.linter.standard);
        let is_operator = call.op_token.is_some() || !name.starts_with(char::is_alphabetic);
        if is_operator || self.own.contains(&name) || standard.contains(name) {
            return;
        }
        let functions = self.api.iter().copied().filter(|function| function.parameters().is_some());
        let forms: Vec<&Function> = functions.clone().filter(|function| function.name() == name).collect();
        let takes =
            |form: &&Function| form.parameters().map_or(0, |all| all.len()) + usize::from(form.owner().is_some());
        if forms.is_empty() {
            let others = self.own.iter().copied().chain(standard.iter().map(String::as_str));
            let known = functions.map(|function| function.name()).chain(others).collect();
            self.blame(at, name, format!("{} have no function `{name}`", <&str>::from(self.script.role)), known);
        } else if !forms.iter().any(|form| takes(form) == call.args.len() + usize::from(is_method)) {
            let forms = forms.iter().map(|form| form.form()).collect::<Vec<_>>().join("` or `");
            self.blame(at, name, format!("wrong number of arguments; the form is `{forms}`"), Vec::new());
        }
    }

    fn check_literal(&mut self, call: &FnCallExpr, at: Position) {
        let (ids, name) = (&self.linter.ids, call.name.as_str());
        if let Some(id) =
            text_of(call.args.first()).filter(|id| name == "waive" && !ids.iter().any(|known| known == id))
        {
            let message = format!("no objection that can be waived has the id `{id}`");
            self.blame(at, id, message, ids.iter().map(String::as_str).collect());
        }
        let takes_pattern = among("matches is allow", name) || (name == "waive" && call.args.len() == 2);
        if let Some(pattern) = text_of(call.args.last()).filter(|_| takes_pattern)
            && let Err(error) = Pattern::parse(pattern, None)
        {
            self.blame(at, pattern, error.to_string(), Vec::new());
        }
    }

    /// Variables and their properties.
    fn check_names(&mut self, ast: &AST) {
        let given: &[&str] = if self.script.role == Role::Rule { &["part", "request"] } else { &["part"] };
        let parameters = ast.iter_functions().flat_map(|function| function.params);
        let mut declared: Vec<String> = parameters.chain(given.iter().copied()).map(str::to_owned).collect();
        ast.walk(&mut |path: &[ASTNode<'_>]| {
            match path.last() {
                Some(ASTNode::Stmt(Stmt::Var(variable, ..))) => declared.push(variable.0.name.to_string()),
                Some(ASTNode::Stmt(Stmt::For(names, _))) => {
                    declared.extend([&names.0].into_iter().chain(&names.1).map(|name| name.name.to_string()));
                }
                Some(ASTNode::Expr(Expr::Variable(variable, None, at)))
                    if variable.0.is_none() && !declared.iter().any(|name| *name == *variable.1) =>
                {
                    let message = format!("there is no variable `{}`", variable.1);
                    self.blame(*at, &variable.1, message, declared.iter().map(String::as_str).collect());
                }
                Some(ASTNode::Expr(Expr::Dot(access, ..))) => {
                    if let (Expr::Variable(owner, ..), Some((name, at))) = (&access.lhs, first_property(&access.rhs)) {
                        self.check_property(&owner.1, name, at);
                    }
                }
                _ => {}
            }
            true
        });
    }

    fn check_property(&mut self, owner: &str, name: &str, at: Position) {
        let properties = self.api.iter().filter(|entry| entry.owner() == Some(owner) && entry.parameters().is_none());
        let lists = OperationKind::iter().map(plural).filter(|_| owner == "part" && self.script.role == Role::Rule);
        let known: Vec<&str> = properties.map(|property| property.name()).chain(lists).collect();
        if ["part", "request", "effect"].contains(&owner) && !known.is_empty() && !known.contains(&name) {
            self.blame(at, name, format!("`{owner}` has no property `{name}`"), known);
        }
    }
}

fn first_property(access: &Expr) -> Option<(&str, Position)> {
    match access {
        Expr::Property(property, at) => Some((&property.2, *at)),
        Expr::Dot(inner, ..) | Expr::Index(inner, ..) => first_property(&inner.lhs),
        _ => None,
    }
}

fn header_problems(script: &Script) -> Vec<Problem> {
    let misspelt =
        |problem: Problem, meant: &str| Problem { help: Some(format!("did you mean `{meant}`?")), ..problem };
    // The others were looked at when their folder was read.
    let mut problems = Vec::from_iter(misread_header(script).filter(|_| script.layer == Layer::Shipped));
    let known = || trigger_names().chain(TOOLS);
    for word in
        script.header("on").filter(|word| !known().any(|name| name == *word) && shipped::describing(word).is_none())
    {
        if let Some(meant) =
            closest(word, known()).or_else(|| closest(word, shipped::names().filter(|name| name.len() > 5)))
        {
            // It could still be a program that hallpass has not heard of, unless the rule says so itself.
            let is_used =
                ["matches", "is", "allow"].iter().any(|test| script.source.contains(&format!("{test}(\"{word}")));
            let severity = if is_used { Severity::Warning } else { Severity::Error };
            let problem = script.header_problem(word, format!("`{word}` is no trigger, tool or known program"));
            problems.extend(
                (!is_used || !known().any(|name| name == meant))
                    .then(|| misspelt(Problem { severity, ..problem }, meant)),
            );
        }
    }
    problems
}
