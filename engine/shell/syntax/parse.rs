//! From text to our syntax tree, by way of `rable`.

use std::cell::Cell;
use std::rc::Rc;

use rable::{ListOperator, NodeKind};

use super::lex::{self};
use super::{Assignment, Connector, Context, Node, Piece, Shape, Source, Test, Word};
use crate::shell::is_name;

/// The longest command that is analysed, in bytes.
pub const MAX_COMMAND: usize = 1 << 20;
/// How deeply commands may nest.
pub const MAX_NESTING: usize = 32;
/// Bytes that may go through the parser for one text, counting each nested pass.
const MAX_PARSED: usize = 16 * MAX_COMMAND;
/// Address space is set aside for the worst case, of which real commands touch little.
const MAX_STACK: usize = 1 << 30;
/// Shorter text cannot nest deeply enough to trouble an ordinary stack.
const SHALLOW_TEXT: usize = 400;
/// How far the end of a substitution is looked for before all the rest is parsed.
const NEARBY: usize = 512;

/// Why a command was not analysed to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The shell would stop at a syntax error, after running the lines before it.
    #[error("it does not parse (line {line}: {message})")]
    Syntax {
        /// Counted from 1.
        line: usize,
        /// What the parser found.
        message: String,
    },
    /// Past [`MAX_COMMAND`].
    #[error("it is longer than the limit of 1 MiB")]
    TooLong,
    /// Past [`MAX_NESTING`].
    #[error("its nesting is deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    /// It expands to too many words, parts or paths through the code.
    #[error("it expands past the limit on words and parts")]
    TooLarge,
    /// It holds NUL, or a character that the analysis keeps for itself.
    #[error("it holds NUL or a character from the last private-use plane")]
    Unreadable,
}

pub(crate) type Parsed<T> = Result<T, Refusal>;

/// The errors of rable's that are acted on.
#[derive(PartialEq, Eq)]
enum Failure {
    TooDeep,
    StrayParen,
    Other,
}

impl Failure {
    /// rable tells its errors apart only in words, so `Cargo.toml` pins its version and this is the one place to read them.
    fn of(error: &rable::RableError) -> Self {
        match error.message() {
            "maximum parsing depth exceeded" => Self::TooDeep,
            message if message.ends_with("token ')'") => Self::StrayParen,
            _ => Self::Other,
        }
    }
}

pub(crate) fn parse(text: &str) -> Parsed<Node> {
    parse_commands(text).map(sequence)
}

/// The complete commands of `text`, one for each top-level line.
pub(crate) fn parse_commands(text: &str) -> Parsed<Vec<Node>> {
    if text.len() > MAX_COMMAND {
        return Err(Refusal::TooLong);
    }
    if text.contains('\0') || !crate::model::is_known(text) {
        return Err(Refusal::Unreadable);
    }
    let shape = Shape::of(text);
    if shape.substitutions > 2 * MAX_NESTING || shape.backticked > MAX_NESTING / 2 {
        return Err(Refusal::TooDeep);
    }
    let run = || Parser::commands(text, &Cell::new(MAX_PARSED), 0);
    if text.len() <= SHALLOW_TEXT || (shape.operators <= 64 && shape.stack <= 256 << 10) {
        return run();
    }
    // rable recurses once for each operator in a list, and an overflow would read as "no opinion".
    if shape.stack > MAX_STACK { Err(Refusal::TooLarge) } else { stacker::grow((32 << 20) + shape.stack, run) }
}

fn sequence(mut nodes: Vec<Node>) -> Node {
    match nodes.pop() {
        Some(only) if nodes.is_empty() => only,
        last => Node::Sequence(nodes.into_iter().chain(last).collect()),
    }
}

/// zsh may forget what a timed command does to the shell.
fn timed(inside: Box<Node>) -> Node {
    match &*inside {
        Node::Simple { words, .. } if words.is_empty() || inside.may_change_shell() => {
            Node::Unknown { what: "a timed change to the shell", inside }
        }
        _ => Node::Sequence(vec![*inside]),
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Parser<'a> {
    budget: &'a Cell<usize>,
    depth: usize,
    pub source: &'a Source<'a>,
    /// Here rable leaves a heredoc empty, and hands its body to the next one.
    pub loses_heredocs: bool,
}

impl Parser<'_> {
    pub(in crate::shell) fn deeper(self) -> Parsed<Self> {
        if self.depth > MAX_NESTING { Err(Refusal::TooDeep) } else { Ok(Self { depth: self.depth + 1, ..self }) }
    }

    fn rable(self, text: &str) -> Parsed<rable::Result<Vec<rable::Node>>> {
        self.spend(text.len())?;
        Ok(rable::parse(text, false))
    }

    /// Counts `bytes` against the text that may be parsed.
    pub(in crate::shell) fn spend(self, bytes: usize) -> Parsed<()> {
        self.budget.set(self.budget.get().checked_sub(bytes).ok_or(Refusal::TooLarge)?);
        Ok(())
    }

    fn commands(text: &str, budget: &Cell<usize>, depth: usize) -> Parsed<Vec<Node>> {
        let parser = Parser { budget, depth, source: &Source::new(text), loses_heredocs: false };
        let nodes = parser.rable(text)?.map_err(|error| match Failure::of(&error) {
            Failure::TooDeep => Refusal::TooDeep,
            _ => Refusal::Syntax { line: error.line(), message: error.message().chars().take(80).collect() },
        })?;
        let node = |node| parser.node(node);
        if let Some(what) = parser.source.misread_backslash() {
            let inside = Box::new(sequence(nodes.iter().map(node).collect::<Parsed<_>>()?));
            return Ok(vec![Node::Unknown { what, inside }]);
        }
        nodes.iter().map(node).collect()
    }

    /// Parses the inside of a substitution.
    pub(in crate::shell) fn nested(self, source: &str) -> Parsed<Node> {
        let body = Parser::commands(source, self.budget, self.deeper()?.depth).map(sequence)?;
        // bash 5.2 may not take `time` for a keyword here, and then `[[` is none either.
        if source.contains("time") && source.contains("[[") {
            return Ok(Node::Unknown { what: "a timed test in a substitution", inside: Box::new(body) });
        }
        // bash 5.2 loses a `;` that follows a heredoc here, and so joins two commands.
        let is_simple = |node: &Node| matches!(node, Node::Simple { .. });
        let is_one = is_simple(&body) || matches!(&body, Node::Pipeline(stages) if stages.iter().all(is_simple));
        if !is_one && source.replace("<<<", "").split_once("<<").is_some_and(|(_, rest)| rest.contains(';')) {
            return Ok(Node::Unknown { what: "a list after a heredoc in a substitution", inside: Box::new(body) });
        }
        Ok(body)
    }

    /// The length of the commands in `text` before the `)` that closes their substitution.
    pub(in crate::shell) fn closing_paren(self, text: &str) -> Parsed<Option<usize>> {
        let first = text.find([')', '(', '\'', '"', '\\', '`', '#', '<', '{', '[']);
        if let Some(end) = first.filter(|end| text[*end..].starts_with(')') && !text[..*end].contains("case")) {
            return Ok(Some(end));
        }
        // Most end soon. A cut-off text is read as the whole is, up to the first construct that looks ahead.
        let start = &text[..text.floor_char_boundary(NEARBY)];
        let looks_ahead = |inside: &str| ["{", "[", "((", "<<", "`"].iter().any(|sign| inside.contains(sign));
        match self.stray_paren(start)? {
            end if start.len() == text.len() => Ok(end),
            Some(end) if !looks_ahead(&start[..end].replace("${", "")) => Ok(Some(end)),
            _ => self.stray_paren(text),
        }
    }

    /// Only a parser knows which parenthesis closes: it is the first one that is out of place.
    fn stray_paren(self, text: &str) -> Parsed<Option<usize>> {
        let Err(error) = self.rable(text)? else { return Ok(None) };
        let end = text.char_indices().nth(error.pos()).filter(|(_, found)| *found == ')');
        Ok(end.filter(|_| Failure::of(&error) == Failure::StrayParen).map(|(end, _)| end))
    }

    fn boxed(self, node: &rable::Node) -> Parsed<Box<Node>> {
        self.deeper()?.node(node).map(Box::new)
    }

    fn node(mut self, node: &rable::Node) -> Parsed<Node> {
        self.loses_heredocs |= match node.kind {
            NodeKind::ForArith { .. } | NodeKind::ArithmeticCommand { .. } | NodeKind::ConditionalExpr { .. } => true,
            // bash first reads `((` as arithmetic, and then runs the lines of a heredoc in it as commands.
            NodeKind::Subshell { .. } => self.source.char_at(node.span.start + 1) == Some('('),
            _ => false,
        };
        let (inner, redirects): (Node, &[rable::Node]) = match &node.kind {
            NodeKind::Command { assignments, words, redirects } => return self.simple(assignments, words, redirects),
            NodeKind::List { .. } => return self.list(node),
            NodeKind::Pipeline { commands, .. } => {
                (Node::Pipeline(commands.iter().map(|stage| self.node(stage)).collect::<Parsed<_>>()?), &[])
            }
            NodeKind::Negation { pipeline } => (Node::Not(self.boxed(pipeline)?), &[]),
            NodeKind::Time { pipeline, .. } => (timed(self.boxed(pipeline)?), &[]),
            NodeKind::Subshell { body, redirects } => (Node::Subshell(self.boxed(body)?), redirects),
            NodeKind::BraceGroup { body, redirects } => (Node::Sequence(vec![*self.boxed(body)?]), redirects),
            NodeKind::If { condition, then_body, else_body, redirects } => {
                let otherwise = else_body.as_ref().map_or(Ok(Box::new(sequence(vec![]))), |body| self.boxed(body))?;
                (Node::If { condition: self.boxed(condition)?, then: self.boxed(then_body)?, otherwise }, redirects)
            }
            NodeKind::While { condition, body, redirects } => {
                (Node::While { condition: self.boxed(condition)?, body: self.boxed(body)? }, redirects)
            }
            NodeKind::Until { condition, body, redirects } => {
                let condition = Box::new(Node::Not(self.boxed(condition)?));
                (Node::While { condition, body: self.boxed(body)? }, redirects)
            }
            NodeKind::For { var, words, body, redirects } => (self.for_each(var, words, body)?, redirects),
            NodeKind::Select { var, words, body, redirects } => {
                (Node::Unknown { what: "select", inside: Box::new(self.for_each(var, words, body)?) }, redirects)
            }
            NodeKind::ForArith { init, cond, incr, body, redirects } => {
                let body = Box::new(Node::Sequence(vec![*self.boxed(body)?, self.arithmetic(incr)?]));
                let repeat = Node::While { condition: Box::new(self.arithmetic(cond)?), body };
                (Node::Sequence(vec![self.arithmetic(init)?, repeat]), redirects)
            }
            NodeKind::Case { word, patterns, redirects } => (self.case(word, patterns)?, redirects),
            NodeKind::Function { name, body } => {
                (Node::Function { name: name.clone(), body: Rc::from(self.boxed(body)?) }, &[])
            }
            NodeKind::Coproc { command, .. } => (Node::Unknown { what: "coproc", inside: self.boxed(command)? }, &[]),
            NodeKind::ArithmeticCommand { raw_content, redirects, .. } => (self.arithmetic(raw_content)?, redirects),
            NodeKind::ConditionalExpr { body, redirects } => {
                let mut tests = Vec::new();
                self.tests(body, &mut tests)?;
                (Node::Test(tests), redirects)
            }
            // `|&` after a compound command arrives as a stage of its own.
            NodeKind::Redirect { .. } => return self.simple(&[], &[], std::slice::from_ref(node)),
            NodeKind::Empty | NodeKind::Comment { .. } => (sequence(vec![]), &[]),
            _ => (Node::Unknown { what: "this syntax", inside: Box::new(sequence(vec![])) }, &[]),
        };
        let inner = match &node.kind {
            // rable drops the redirections after such a loop.
            NodeKind::For { body, .. } | NodeKind::ForArith { body, .. }
                if self.source.opens_group(node.span.start..body.span.start) =>
            {
                Node::Unknown { what: "a loop with braces in place of do and done", inside: Box::new(inner) }
            }
            _ => inner,
        };
        if redirects.is_empty() { Ok(inner) } else { Ok(Node::Redirected(Box::new(inner), self.redirects(redirects)?)) }
    }

    fn arithmetic(self, text: &str) -> Parsed<Node> {
        lex::word(self, text, Context::Text).map(Node::Arithmetic)
    }

    fn for_each(self, name: &str, words: &Option<Vec<rable::Node>>, body: &rable::Node) -> Parsed<Node> {
        let words = self.words(words.as_deref().unwrap_or_default())?;
        Ok(Node::For { name: name.to_owned(), words, body: self.boxed(body)? })
    }

    fn case(self, word: &rable::Node, patterns: &[rable::CasePattern]) -> Parsed<Node> {
        let arm = |arm: &rable::CasePattern| {
            let body = arm.body.as_ref().map_or(Ok(Box::new(sequence(vec![]))), |body| self.boxed(body))?;
            let falls = arm.terminator.contains('&');
            let body = if falls { Node::Unknown { what: "a case that falls through", inside: body } } else { *body };
            Ok((self.words(&arm.patterns)?, body))
        };
        Ok(Node::Case { word: self.word(word, Context::Word)?, arms: patterns.iter().map(arm).collect::<Parsed<_>>()? })
    }

    /// Regroups rable's nested pairs into a flat sequence of `&&` and `||` chains.
    fn list(self, list: &rable::Node) -> Parsed<Node> {
        let mut pending = vec![(list, None)];
        let (mut done, mut chain, mut connector) = (Vec::new(), None::<(Node, Vec<_>)>, Connector::And);
        while let Some((node, after)) = pending.pop() {
            if let NodeKind::List { items } = &node.kind {
                pending.extend(items.iter().rev().map(|item| (&item.command, item.operator.or(after))));
                continue;
            }
            let node = self.node(node)?;
            match &mut chain {
                Some((_, rest)) => rest.push((connector, node)),
                None => chain = Some((node, Vec::new())),
            }
            match after {
                Some(ListOperator::And) => connector = Connector::And,
                Some(ListOperator::Or) => connector = Connector::Or,
                _ => done.extend(chain.take().map(|(first, rest)| {
                    let whole = if rest.is_empty() { first } else { Node::Chain(Box::new(first), rest) };
                    if after == Some(ListOperator::Background) { Node::Background(Box::new(whole)) } else { whole }
                })),
            }
        }
        Ok(sequence(done))
    }

    fn simple(self, assignments: &[rable::Node], words: &[rable::Node], redirects: &[rable::Node]) -> Parsed<Node> {
        let assignment = |node: &rable::Node| {
            let (name, value) = raw(node).split_once('=').unwrap_or_default();
            let (name, append) = name.strip_suffix('+').map_or((name, false), |name| (name, true));
            let value = match is_name(name) {
                true => lex::word(self, value, Context::Word)?,
                false => unknown("an array element", lex::word(self, raw(node), Context::Text)?),
            };
            Ok(Assignment { name: name.to_owned(), append, value })
        };
        let assignments = assignments.iter().map(assignment).collect::<Parsed<_>>()?;
        let simple = Node::Simple { assignments, words: self.words(words)?, redirects: self.redirects(redirects)? };
        // zsh opens a group at a brace, with or without a blank after it.
        if words.first().is_some_and(|name| raw(name).starts_with('{')) {
            return Ok(Node::Unknown { what: "a command that starts with a brace", inside: Box::new(simple) });
        }
        // zsh takes `{name} >file` to store a new descriptor in that variable.
        let is_braced_name = |word: &rable::Node| {
            raw(word)
                .strip_prefix('{')
                .and_then(|rest| rest.strip_suffix('}'))
                .is_some_and(|name| !name.is_empty() && name.chars().all(|c| c == '_' || c.is_alphanumeric()))
        };
        if !redirects.is_empty() && words.iter().any(is_braced_name) {
            return Ok(Node::Unknown { what: "a name in braces beside a redirection", inside: Box::new(simple) });
        }
        Ok(simple)
    }

    pub(in crate::shell) fn word(self, node: &rable::Node, context: Context) -> Parsed<Word> {
        lex::word(self, raw(node), context)
    }

    fn words(self, nodes: &[rable::Node]) -> Parsed<Vec<Word>> {
        nodes.iter().map(|node| self.word(node, Context::Word)).collect()
    }

    fn tests(self, node: &rable::Node, tests: &mut Vec<Test>) -> Parsed<()> {
        let (operator, operands) = match &node.kind {
            NodeKind::UnaryTest { op, operand } => (op.as_str(), vec![self.word(operand, Context::Word)?]),
            NodeKind::BinaryTest { op, left, right } => {
                let context = if op == "=~" { Context::Regex } else { Context::Word };
                (op.as_str(), vec![self.word(left, Context::Word)?, self.word(right, context)?])
            }
            NodeKind::CondAnd { .. } | NodeKind::CondOr { .. } => return self.joined_tests(node, tests),
            NodeKind::CondNot { operand } => ("!", self.deeper()?.tests(operand, tests).map(|()| vec![])?),
            NodeKind::CondParen { inner } => return self.deeper()?.tests(inner, tests),
            _ => ("?", vec![]),
        };
        tests.push(Test { operator: operator.to_owned(), operands });
        Ok(())
    }

    /// A chain of `&&` and `||` nests to the left as deeply as it is long.
    fn joined_tests(self, mut node: &rable::Node, tests: &mut Vec<Test>) -> Parsed<()> {
        let mut later = Vec::new();
        while let NodeKind::CondAnd { left, right } | NodeKind::CondOr { left, right } = &node.kind {
            later.push((if matches!(node.kind, NodeKind::CondAnd { .. }) { "&&" } else { "||" }, right));
            node = left;
        }
        self.tests(node, tests)?;
        for (operator, right) in later.into_iter().rev() {
            self.tests(right, tests)?;
            tests.push(Test { operator: operator.to_owned(), operands: vec![] });
        }
        Ok(())
    }
}

fn raw(node: &rable::Node) -> &str {
    match &node.kind {
        NodeKind::Word { value, .. } | NodeKind::CondTerm { value, .. } => value,
        // Not a word: an unquoted parenthesis makes the lexer say so.
        _ => "(",
    }
}

pub(crate) fn unknown(what: &'static str, inside: Word) -> Word {
    Word(vec![Piece::Unknown { what, inside }])
}
