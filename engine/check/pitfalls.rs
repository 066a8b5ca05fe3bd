//! Warns of code that runs, but probably does not do what its author expects.

use rhai::{AST, ASTNode, Expr, Position, Stmt};

use super::Expected;
use crate::model::{Call, Verdict, among};
use crate::policy::{Judge, Session};
use crate::rules::{Rule, guards_of_allows};
use crate::script::{Problem, Script, as_call, each_node};
use crate::world::example_world;

pub(super) const OBJECTING: [&str; 3] = ["ask", "deny", "send_back"];
/// A program script that calls none of these has done nothing with its arguments as a whole.
const ACCOUNTING: &str = "options leading ignores delegate runs runs_* opaque";
/// None of these takes an operand that the script has not named.
const NOT_TAKING: &str =
    "options leading has value values at among contains starts_with known len is_empty opaque hazard";
const OPERANDS: &str = "operands first rest before_dashes after_dashes";
/// One command for each operation that reaches beyond files.
const FAR_REACHING: [&str; 8] = [
    "git push",
    "gh pr merge 1",
    "npm publish",
    "kubectl apply -f app.yaml",
    "alembic upgrade head",
    "npm install left-pad",
    "docker compose up",
    "kill 4242",
];

/// What a script uses, each with its first place.
#[derive(Default)]
struct Uses {
    functions: Vec<(String, Position)>,
    properties: Vec<String>,
    /// The first `allow()` or `allow_if_body()` that has no pattern.
    bare_allow: Option<Position>,
    /// `part.args` is handed to a function.
    passes_arguments: bool,
    /// It has `!part.understood`.
    asks_if_opaque: bool,
}

impl Uses {
    fn of(ast: &AST) -> Self {
        let mut uses = Self::default();
        each_node(ast, |around, node| {
            if let Some((call, at)) = as_call(node) {
                uses.functions.push((call.name.to_string(), at));
                uses.bare_allow = uses
                    .bare_allow
                    .or((among("allow allow_if_body", &call.name) && call.args.is_empty()).then_some(at));
            } else if let ASTNode::Expr(Expr::Property(property, _)) = node {
                uses.properties.push(property.2.to_string());
                let is_effect = |(call, _): (&rhai::FnCallExpr, _)| call.op_token.is_none() && call.name != "contains";
                uses.asks_if_opaque |= property.2 == "understood" && is_negated(around);
                uses.passes_arguments |= property.2 == "args" && around.iter().filter_map(as_call).any(is_effect);
            }
        });
        uses
    }

    fn calls(&self, names: &str) -> Option<&(String, Position)> {
        self.functions.iter().find(|(name, _)| among(names, name))
    }

    fn reads(&self, names: &str) -> bool {
        self.properties.iter().any(|name| among(names, name))
    }
}

fn is_negated(around: &[ASTNode<'_>]) -> bool {
    around.iter().filter_map(as_call).any(|(call, _)| call.name == "!")
}

fn warning(script: &Script, at: Position, word: &str, message: &str, fix: &str) -> Problem {
    script.problem_on(at.line().unwrap_or(1), word, message).with_help(fix).into_warning()
}

pub(super) fn in_program_script(script: &Script, ast: &AST) -> Option<Problem> {
    let uses = Uses::of(ast);
    let Some((name, at)) = uses.calls("options leading") else {
        let start = ast.statements().first().map_or(Position::START, Stmt::position);
        let message = "this script does not parse its arguments, so one that it does not name is never allowed";
        let fix = "parse them with `part.options(…)`, or say `ignores(part.args);` if they make no difference";
        let is_silent = uses.calls(ACCOUNTING).is_none() && !uses.passes_arguments;
        return is_silent.then(|| Problem { column: 0, ..warning(script, start, "", message, fix) });
    };
    let is_meant = script.examples().any(|(_, expected, _)| expected == Some(Expected::Never));
    let is_taker = |(name, _): &(String, Position)| name.starts_with(char::is_alphabetic) && !among(NOT_TAKING, name);
    let is_handed_on = uses.reads(OPERANDS) && uses.functions.iter().any(is_taker);
    let is_unused = !is_handed_on && !uses.passes_arguments && uses.calls("ignores").is_none();
    let message = "the operands are not used, so a command with one that this script does not name is never allowed";
    let fix =
        "give `args.operands` to an effect or to `ignores`, or show with a `//> never` example that this is meant";
    (is_unused && !is_meant).then(|| warning(script, *at, name, message, fix))
}

pub(super) fn in_rule(rule: &Rule, ast: &AST) -> Vec<Problem> {
    let (script, uses, guards) = (&*rule.script, Uses::of(ast), guards_of_allows(ast));
    let does_both = uses.bare_allow.is_some() && OBJECTING.iter().any(|name| uses.calls(name).is_some());
    let mut problems = Vec::new();
    each_node(ast, |around, node| {
        let Some((_, at)) = as_call(node).filter(|(call, _)| call.name == "matches") else { return };
        if is_negated(around) {
            let message = "`matches` is true for any loose fit, so another spelling gets past this test";
            problems.push(warning(script, at, "matches", message, "write `!part.is(…)`"));
        } else if does_both && !guards.contains(&at) && !leads_to_objection(around) {
            let message = "after a loose fit here, the allow is ignored and an objection may be skipped";
            problems.push(warning(script, at, "matches", message, "write `part.is(…)` or `allow(pattern)`"));
        }
    });
    let looks_at_spelling = uses.reads("program words env executes") || script.source.contains("execute\"");
    let is_whole_call = script.header("on").any(|trigger| among("call blueprint", trigger));
    if let Some(at) = uses.bare_allow.filter(|_| looks_at_spelling && !rule.judges_effects() && !is_whole_call)
        && uses.calls("is matches").is_none()
    {
        let message = "with no pattern, this does not allow a command that has a folder or a variable";
        problems.push(warning(
            script,
            at,
            "allow",
            message,
            "write a pattern, as in `allow(\"acme *\")` or `allow(\"./acme *\")`",
        ));
    }
    problems.extend(misjudged_reach(script, &uses));
    problems
}

/// Objections that take a push, a deploy or a signal for a request to a host, or for something not understood.
fn misjudged_reach(script: &Script, uses: &Uses) -> Option<Problem> {
    let (name, at) = uses.calls("ask deny")?;
    let is_on_requests = script.header("on").any(|trigger| among("sends fetches", trigger));
    let (message, fix) = if is_on_requests && uses.reads("name") && !uses.reads("operation") {
        ("this also sees a deploy, a signal or a new dependency, whose name is not a host", "test `effect.operation`")
    } else if uses.asks_if_opaque && !uses.reads("effects") && uses.calls("has effects_of").is_none() {
        ("a push or a deploy is understood, so this may not stop one", "also test `part.has(\"send fetch service\")`")
    } else {
        return None;
    };
    Some(warning(script, *at, name, message, fix))
}

/// Whether the innermost `if` around a node has an objection in its block.
fn leads_to_objection(around: &[ASTNode<'_>]) -> bool {
    let block = around
        .iter()
        .rev()
        .find_map(|node| if let ASTNode::Stmt(Stmt::If(flow, _)) = node { Some(&flow.body) } else { None });
    let is_no_objection = &mut |path: &[ASTNode<'_>]| {
        !path.last().and_then(as_call).is_some_and(|(call, _)| OBJECTING.contains(&call.name.as_str()))
    };
    block.is_some_and(|block| block.iter().any(|statement| !statement.walk(&mut Vec::new(), is_no_objection)))
}

/// A rule that allows whatever is understood and has none of some effects also allows a push or a deploy.
pub(super) fn far_reaching_allow(rule: &Rule, ast: &AST, judge: &Judge) -> Option<Problem> {
    if !rule.judges_effects() && !Uses::of(ast).reads("understood") {
        return None;
    }
    let judge = judge.in_world(example_world(&[]));
    FAR_REACHING.into_iter().find_map(|command| {
        let decision = judge.decide(&Call::shell(command, judge.world().project.as_ref()), &Session::default());
        let allow =
            decision.findings().find(|found| found.verdict == Verdict::Allow && found.file == rule.script.file)?;
        let message = format!("this allows `{command}`, which is understood");
        let fix = "leave out `part.has(\"send fetch service\")`, or show with an example that this is meant";
        Some(rule.script.problem_on(allow.line, "allow", message).with_help(fix).into_warning())
    })
}
