//! Finds misspelt names in a script before it ever runs.

use std::collections::BTreeSet;

use rhai::{AST, ASTNode, Expr, FnCallExpr, Position, Stmt};

use super::misread::misread_header;
use super::{Audience, Function, Judge, Layer, Problem, Role, Script, Severity, rule, sandbox, shipped};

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

pub(super) fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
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
        for script in self.rules().iter().map(|rule| &rule.script).filter(|script| script.name != rule::SELF_PROTECT) {
            let Ok(ast) = self.sandbox().compile(script) else { continue };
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
        let standard = sandbox::standard_names().into_iter().chain(BUILT_IN.map(str::to_owned));
        Self { api: Function::all(), standard: standard.collect(), ids: judge.objection_ids() }
    }

    /// The problems, and the line and function of each objection that the script can make.
    pub fn lint(&self, script: &Script, ast: &AST) -> (Vec<Problem>, Vec<(usize, String)>) {
        let (mut problems, mut objections) = (header_problems(script), Vec::new());
        let foreign = if script.role == Role::Rule { Audience::Programs } else { Audience::Rules };
        let api: Vec<&Function> = self.api.iter().filter(|function| function.audience != foreign).collect();
        let own: Vec<&str> = ast.iter_functions().map(|function| function.name).collect();
        let mut blame = |at: Position, word: &str, message: String, known: Vec<&str>| {
            let help = closest(word, known).filter(|name| *name != word).map(|name| format!("did you mean `{name}`?"));
            problems.push(Problem { help, ..script.problem_on(at.line().unwrap_or(1), word, message) });
        };
        calls(ast, |call, is_method, at| {
            let name = call.name.as_str();
            let functions = api.iter().filter(|function| function.parameters().is_some());
            let count = |function: &&&Function| {
                function.parameters().map_or(0, |all| all.len()) + usize::from(function.owner().is_some())
            };
            let counts: Vec<usize> =
                functions.clone().filter(|function| function.name() == name).map(|f| count(&f)).collect();
            let is_other = call.op_token.is_some()
                || own.contains(&name)
                || self.standard.contains(name)
                || !name.starts_with(char::is_alphabetic);
            if !is_other && counts.is_empty() {
                let known = functions
                    .map(|function| function.name())
                    .chain(own.iter().copied())
                    .chain(self.standard.iter().map(String::as_str));
                blame(at, name, format!("{} have no function `{name}`", <&str>::from(script.role)), known.collect());
            } else if !is_other && !counts.contains(&(call.args.len() + usize::from(is_method))) {
                let forms: Vec<&str> =
                    functions.filter(|function| function.name() == name).map(|function| function.signature).collect();
                blame(
                    at,
                    name,
                    format!("wrong number of arguments; the form is `{}`", forms.join("` or `")),
                    Vec::new(),
                );
            }
            match (name, literal(call)) {
                ("ask" | "deny" | "send_back", _) => objections.push((at.line().unwrap_or(1), name.to_owned())),
                ("waive", Some(id)) if !self.ids.iter().any(|known| known == id) => {
                    blame(
                        at,
                        id,
                        format!("no objection that can be waived has the id `{id}`"),
                        self.ids.iter().map(String::as_str).collect(),
                    );
                }
                ("matches", Some(pattern)) => {
                    super::Pattern::parse(pattern, None)
                        .err()
                        .into_iter()
                        .for_each(|error| blame(at, pattern, error.to_string(), Vec::new()));
                }
                _ => {}
            }
        });
        let mut declared: Vec<String> =
            ast.iter_functions().flat_map(|function| function.params).map(str::to_owned).collect();
        declared.extend(["part", if script.role == Role::Rule { "request" } else { "part" }].map(str::to_owned));
        ast.walk(&mut |path: &[ASTNode<'_>]| {
            match path.last() {
                Some(ASTNode::Stmt(Stmt::Var(variable, ..))) => declared.push(variable.0.name.to_string()),
                Some(ASTNode::Stmt(Stmt::For(names, _))) => declared
                    .extend([Some(&names.0), names.1.as_ref()].into_iter().flatten().map(|name| name.name.to_string())),
                Some(ASTNode::Expr(Expr::Variable(variable, None, at)))
                    if variable.0.is_none() && !declared.iter().any(|name| *name == *variable.1) =>
                {
                    blame(
                        *at,
                        &variable.1,
                        format!("there is no variable `{}`", variable.1),
                        declared.iter().map(String::as_str).collect(),
                    );
                }
                Some(ASTNode::Expr(Expr::Dot(access, ..))) => {
                    if let (Expr::Variable(owner, ..), Some((name, at))) = (&access.lhs, first_property(&access.rhs)) {
                        let of_owner = api
                            .iter()
                            .filter(|function| function.owner() == Some(&owner.1) && function.parameters().is_none());
                        let known: Vec<&str> = of_owner.map(|function| function.name()).collect();
                        if ["part", "request", "effect"].contains(&owner.1.as_str())
                            && !known.is_empty()
                            && !known.contains(&name)
                        {
                            blame(at, name, format!("`{}` has no property `{name}`", owner.1), known);
                        }
                    }
                }
                _ => {}
            }
            true
        });
        (problems, objections)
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
    let triggers = rule::trigger_names();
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
