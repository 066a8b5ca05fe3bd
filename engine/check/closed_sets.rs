//! Finds literals that lie outside their closed set: hazards, kinds, places, options and their like.

use rhai::{AST, ASTNode, Expr, FnCallExpr, Position, Stmt, Token};
use strum::VariantNames;

use crate::model::{
    EffectKind, Event, ForgeAction, Hazard, Host, Location, OperationKind, PartKind, PushMode, RepoChange, Unseen,
    WriteMode, among, wildcard,
};
use crate::programs::{misspelt_kind, undeclared_option};
use crate::rules::DataSource;
use crate::script::{Problem, Role, Script, as_call, choose_from, each_node, text_of, tokens_of};
use crate::world::Place;

/// A set's name in a sentence, and its members.
type Set = (&'static str, Vec<&'static str>);

/// The set that a property's value comes from. `owner` is the variable before the dot, if there is one.
fn set_of_property(owner: &str, property: &str) -> Option<Set> {
    let (what, names): (&str, &[&[&str]]) = match (owner, property) {
        ("part", "kind") => ("a kind of part", &[PartKind::VARIANTS]),
        ("effect", "kind") => ("a kind of effect", &[EffectKind::VARIANTS]),
        (_, "kind") => ("a kind of effect or part", &[EffectKind::VARIANTS, PartKind::VARIANTS]),
        (_, "operation") => ("an operation", &[OperationKind::VARIANTS]),
        (_, "place") => ("a place", &[Place::VARIANTS]),
        (_, "location") => ("a location", &[Location::VARIANTS]),
        (_, "doubts") => ("a doubt", &[Unseen::VARIANTS]),
        (_, "action") => (
            "an action",
            &[WriteMode::VARIANTS, PushMode::VARIANTS, ForgeAction::VARIANTS, RepoChange::VARIANTS, &[""]],
        ),
        ("request", "event") => ("an event", &[Event::VARIANTS]),
        ("request", "host") => ("a host", &[Host::VARIANTS]),
        _ => return None,
    };
    Some((what, names.concat()))
}

/// The set that a function's last argument names members of.
fn set_of_argument(function: &str, role: Role) -> Option<Set> {
    let (what, names) = match (role, function) {
        (Role::Program, "hazard") => ("a hazard", Hazard::VARIANTS),
        (Role::Program, "pushes") => ("a push's action", PushMode::VARIANTS),
        (Role::Program, "changes_forge") => ("a change to a forge", ForgeAction::VARIANTS),
        (Role::Program, "changes_repo") => ("a change to a repository", RepoChange::VARIANTS),
        (Role::Rule, "effects_of" | "has") => ("a kind of effect", OperationKind::VARIANTS),
        (Role::Rule, "carries") => ("a source", DataSource::VARIANTS),
        _ => return None,
    };
    Some((what, names.to_vec()))
}

struct Reading<'a> {
    script: &'a Script,
    ast: &'a AST,
    /// Variables that were declared with a property's value, each with that property's set.
    aliases: Vec<(String, Set)>,
    problems: Vec<Problem>,
}

pub(super) fn outside_their_sets(script: &Script, ast: &AST) -> Vec<Problem> {
    let mut reading = Reading { script, ast, aliases: Vec::new(), problems: Vec::new() };
    each_node(ast, |_, node| {
        as_call(node).into_iter().for_each(|(call, at)| reading.check_call(call, at));
        // A program script's maps may have fields of these names.
        if script.role == Role::Rule {
            reading.check_comparison(node);
        }
    });
    reading.problems
}

impl Reading<'_> {
    fn blame(&mut self, at: Position, word: &str, message: String, fix: String) {
        self.problems.push(self.script.problem_from(at.line().unwrap_or(1), word, message).with_help(fix));
    }

    fn check_names<'t>(&mut self, at: Position, names: impl IntoIterator<Item = &'t str>, (what, members): &Set) {
        for name in names.into_iter().filter(|name| !members.iter().any(|member| wildcard(name, member))) {
            self.blame(at, name, format!("`{name}` is not {what}"), choose_from(name, members));
        }
    }

    fn check_call(&mut self, call: &FnCallExpr, at: Position) {
        let Some(text) = text_of(call.args.last()) else { return };
        match call.name.as_str() {
            "options" | "leading" => {
                if let Some((kind, fix)) = misspelt_kind(text) {
                    self.blame(at, kind, format!("`{kind}` is not a kind of value"), fix);
                }
            }
            "has" | "value" | "values" if text.starts_with('-') || self.script.role == Role::Program => {
                for name in text.split_ascii_whitespace() {
                    if let Some(fix) = undeclared_option(self.ast, name) {
                        self.blame(at, name, format!("no spec has the option `{name}`"), fix);
                    }
                }
            }
            name => {
                let set = set_of_argument(name, self.script.role);
                set.iter().for_each(|set| self.check_names(at, text.split_ascii_whitespace(), set));
            }
        }
    }

    fn check_comparison(&mut self, node: &ASTNode<'_>) {
        match node {
            ASTNode::Stmt(Stmt::Var(declared, ..)) => {
                let (name, set) = (declared.0.name.to_string(), self.set_of(&declared.1));
                self.aliases.retain(|(other, _)| *other != name);
                self.aliases.extend(set.map(|set| (name, set)));
            }
            ASTNode::Stmt(Stmt::Switch(switch, at)) => {
                if let Some(set) = self.set_of(&switch.0) {
                    case_labels(self.script, *at)
                        .iter()
                        .for_each(|(label, at)| self.check_names(*at, [&**label], &set));
                }
            }
            ASTNode::Expr(Expr::Dot(access, ..)) => {
                let (value, test) = match &access.rhs {
                    Expr::Dot(rest, ..) => (self.set_after(&access.lhs, &rest.lhs), &rest.rhs),
                    test => (self.set_of(&access.lhs), test),
                };
                if let (Some(set), Expr::MethodCall(call, at)) = (value, test)
                    && among("among contains", &call.name)
                {
                    self.check_names(*at, text_of(call.args.last()).unwrap_or_default().split_ascii_whitespace(), &set);
                }
            }
            _ => {
                let Some((call, at)) = as_call(node).filter(|(call, _)| among("== !=", &call.name)) else { return };
                if let Some(set) = call.args.iter().find_map(|side| self.set_of(side)) {
                    self.check_names(at, call.args.iter().filter_map(|side| text_of(Some(side))), &set);
                }
            }
        }
    }

    /// The set that an expression's value comes from, if it is such a property or a variable that holds one.
    fn set_of(&self, value: &Expr) -> Option<Set> {
        match value {
            Expr::Dot(access, ..) => self.set_after(&access.lhs, &access.rhs),
            Expr::Variable(variable, ..) => {
                self.aliases.iter().find(|(name, _)| **name == *variable.1).map(|it| it.1.clone())
            }
            _ => None,
        }
    }

    fn set_after(&self, owner: &Expr, property: &Expr) -> Option<Set> {
        let (Expr::Variable(owner, ..), Expr::Property(property, _)) = (owner, property) else { return None };
        // A map of the script's own may have a field of the same name.
        let is_own_field =
            self.script.source.contains(&format!("{}:", property.2)) && self.script.source.contains("#{");
        set_of_property(&owner.1, &property.2).filter(|_| !is_own_field || among("part request effect", &owner.1))
    }
}

/// The texts that label the cases of the `switch` at this place. Rhai keeps only their hashes, so they are read again.
fn case_labels(script: &Script, switch: Position) -> Vec<(String, Position)> {
    let (tokens, mut labels, mut depth) = (tokens_of(&script.source), Vec::new(), 0);
    let from_switch =
        tokens.iter().skip_while(|(_, at)| (at.line(), at.position()) < (switch.line(), switch.position()));
    for ((token, at), (next, _)) in from_switch.clone().zip(from_switch.skip(1)) {
        match (token, next) {
            (Token::LeftBrace | Token::MapStart, _) => depth += 1,
            (Token::RightBrace, _) if depth == 1 => break,
            (Token::RightBrace, _) => depth -= 1,
            (Token::StringConstant(text), Token::DoubleArrow | Token::Pipe | Token::If) if depth == 1 => {
                labels.push((text.to_string(), *at));
            }
            _ => {}
        }
    }
    labels
}
