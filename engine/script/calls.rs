//! Questions about a compiled script, answered without running it.

use rhai::{AST, ASTNode, Expr, FnCallExpr, Position, Stmt};

/// The node's function or method call, and where it stands.
pub(crate) fn as_call<'a>(node: &ASTNode<'a>) -> Option<(&'a FnCallExpr, Position)> {
    match *node {
        ASTNode::Expr(Expr::FnCall(call, at) | Expr::MethodCall(call, at)) | ASTNode::Stmt(Stmt::FnCall(call, at)) => {
            Some((call, *at))
        }
        _ => None,
    }
}

/// Visits every node, with the nodes around it before it.
pub(crate) fn each_node(ast: &AST, mut visit: impl FnMut(&[ASTNode<'_>], &ASTNode<'_>)) {
    ast.walk(&mut |path: &[ASTNode<'_>]| {
        path.split_last().into_iter().for_each(|(node, around)| visit(around, node));
        true
    });
}

/// Visits every call.
pub(crate) fn each_call(ast: &AST, mut visit: impl FnMut(&FnCallExpr, Position)) {
    each_node(ast, |_, node| as_call(node).into_iter().for_each(|(call, at)| visit(call, at)));
}

/// The expression's text, if it is a literal.
pub(crate) fn text_of(expression: Option<&Expr>) -> Option<&str> {
    if let Some(Expr::StringConstant(text, _)) = expression { Some(text) } else { None }
}
