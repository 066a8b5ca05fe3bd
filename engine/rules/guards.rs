//! Where a rule uses `part.matches` only to decide on an allow.
//!
//! A loose fit there would lead to an allow that is ignored, and past the objections below it. So it counts as no fit.

use rhai::{AST, ASTNode, Expr, FlowControl, Position, Stmt};

use crate::script::{as_call, each_node};

/// The functions that loosen a verdict.
pub(crate) const PERMITTING: [&str; 3] = ["allow", "allow_if_body", "waive"];

/// The place of each call of `matches` that must hold for an `if` block to run which does nothing but allow and waive.
pub(crate) fn guards_of_allows(ast: &AST) -> Vec<Position> {
    let mut places = Vec::new();
    each_node(ast, |_, node| {
        if let ASTNode::Stmt(Stmt::If(flow, _)) = node
            && only_permits(flow)
        {
            add_matches(&flow.expr, &mut places);
        }
    });
    places
}

fn only_permits(flow: &FlowControl) -> bool {
    let permits = |node: ASTNode<'_>| as_call(&node).is_some_and(|(call, _)| PERMITTING.contains(&call.name.as_str()));
    let says = |statement: &Stmt| match statement {
        Stmt::Return(Some(value), ..) | Stmt::Expr(value) => permits(ASTNode::Expr(value)),
        statement => permits(ASTNode::Stmt(statement)),
    };
    flow.body.iter().any(says)
        && flow.body.iter().all(|statement| says(statement) || matches!(statement, Stmt::Return(None, ..)))
}

fn add_matches(condition: &Expr, places: &mut Vec<Position>) {
    match condition {
        Expr::And(sides, _) | Expr::Or(sides, _) => sides.iter().for_each(|side| add_matches(side, places)),
        Expr::Dot(access, ..) => add_matches(&access.rhs, places),
        Expr::MethodCall(call, at) if call.name == "matches" => places.push(*at),
        _ => {}
    }
}
