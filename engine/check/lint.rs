//! Finds misspelt names in a script before it ever runs.

use std::collections::BTreeSet;

use rhai::{AST, ASTNode, Expr, FnCallExpr, Position, Stmt};

use crate::model::Layer;
use crate::policy::Judge;
use crate::rules::{SELF_PROTECT, trigger_names};
use crate::script::{Audience, Function, Problem, Role, Script, Severity, misread_header, shipped, standard_names};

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

pub(crate) struct Linter {
    api: Vec<Function>,
    standard: BTreeSet<String>,
    /// Every id that a waiver could name.
    ids: Vec<String>,
}

pub(crate) fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let scored =
        known.into_iter().map(|name| (strsim::damerau_levenshtein(&word.to_lowercase(), &name.to_lowercase()), name));
    scored.min().filter(|(distance, _)| *distance <= (word.len() / 3).clamp(1, 3)).map(|(_, name)| name)
}

fn calls(ast: &AST, mut visit: impl FnMut(&FnCallExpr, bool, Position)) {
    ast.walk(&mut |path: &[ASTNode<'_>]| {
        match path.last() {
            Some(ASTNode::Expr(Expr::FnCall(call, at)) | ASTNode::Stmt(Stmt::FnCall(call, at))) => {
                visit(call, false, *at)
            }
            Some(ASTNode::Expr(Expr::MethodCall(call, at))) => visit(call, true, *at),
            _ => {}
        }
        true
    });
}

fn literal(call: &FnCallExpr) -> Option<&str> {
    if let Some(Expr::StringConstant(text, _)) = call.args.first() { Some(text) } else { None }
}

impl Judge {
    /// Every id that an objection can have.
    pub fn objection_ids(&self) -> Vec<String> {
        let mut ids = Vec::new();
        for script in self.rules().iter().map(|rule| &rule.script).filter(|script| script.name != SELF_PROTECT) {
            let Ok(ast) = self.runtime().compile(script) else { continue };
            calls(ast, |call, _, _| match (call.name.as_str(), call.args.len(), literal(call)) {
                ("ask" | "deny", 1, _) => ids.push(script.name.to_string()),
                ("ask" | "deny", 2, Some(name)) => ids.push(format!("{}/{name}", script.name)),
                _ => {}
            });
        }
        ids.sort();
        ids.dedup();
        ids
    }
}

impl Linter {
    pub fn new(judge: &Judge) -> Self {
        let standard = standard_names().into_iter().chain(BUILT_IN.map(str::to_owned));
        Self { api: Function::all(), standard: standard.collect(), ids: judge.objection_ids() }
    }

    /// The problems, and the line and function of each objection that the script can make.
    pub fn lint(&self, script: &Script, ast: &AST) -> (Vec<Problem>, Vec<(usize, String)>) {
        let foreign = if script.role == Role::Rule { Audience::Programs } else { Audience::Rules };
        let mut reading = Reading {
            linter: self,
            script,
            api: self.api.iter().filter(|function| function.audience != foreign).collect(),
            own: ast.iter_functions().map(|function| function.name).collect(),
            problems: header_problems(script),
        };
        let mut objections = Vec::new();
        calls(ast, |call, is_method, at| {
            reading.check_function(call, is_method, at);
            reading.check_literal(call, at);
            if ["ask", "deny", "send_back"].contains(&call.name.as_str()) {
                objections.push((at.line().unwrap_or(1), call.name.to_string()));
            }
        });
        reading.check_names(ast);
        (reading.problems, objections)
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
        let help = closest(word, known).filter(|name| *name != word).map(|name| format!("did you mean `{name}`?"));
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
            let forms = forms.iter().map(|form| form.signature).collect::<Vec<_>>().join("` or `");
            self.blame(at, name, format!("wrong number of arguments; the form is `{forms}`"), Vec::new());
        }
    }

    fn check_literal(&mut self, call: &FnCallExpr, at: Position) {
        let ids = &self.linter.ids;
        match (call.name.as_str(), literal(call)) {
            ("waive", Some(id)) if !ids.iter().any(|known| known == id) => {
                let message = format!("no objection that can be waived has the id `{id}`");
                self.blame(at, id, message, ids.iter().map(String::as_str).collect());
            }
            ("matches", Some(pattern)) => {
                if let Err(error) = crate::rules::Pattern::parse(pattern, None) {
                    self.blame(at, pattern, error.to_string(), Vec::new());
                }
            }
            _ => {}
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
        let known: Vec<&str> = properties.map(|property| property.name()).collect();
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
    let triggers = trigger_names();
    let known = || triggers.iter().map(String::as_str).chain(TOOLS);
    for word in
        script.header("on").filter(|word| !known().any(|name| name == *word) && shipped::describing(word).is_none())
    {
        if let Some(meant) =
            closest(word, known()).or_else(|| closest(word, shipped::names().filter(|name| name.len() > 5)))
        {
            // It could still be a program that hallpass has not heard of, unless the rule says so itself.
            let is_used = script.source.contains(&format!("matches(\"{word}"));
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
