//! Our own syntax tree. Comments and layout are gone, so equal trees are the same program.

use std::rc::Rc;

use crate::model::among;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Node {
    Simple {
        assignments: Vec<Assignment>,
        words: Vec<Word>,
        redirects: Vec<Redirect>,
    },
    Sequence(Vec<Node>),
    Chain(Box<Node>, Vec<(Connector, Node)>),
    Pipeline(Vec<Node>),
    Not(Box<Node>),
    Background(Box<Node>),
    Subshell(Box<Node>),
    Redirected(Box<Node>, Vec<Redirect>),
    If {
        condition: Box<Node>,
        then: Box<Node>,
        otherwise: Box<Node>,
    },
    While {
        condition: Box<Node>,
        body: Box<Node>,
    },
    For {
        name: String,
        words: Vec<Word>,
        body: Box<Node>,
    },
    Case {
        word: Word,
        arms: Vec<(Vec<Word>, Node)>,
    },
    Function {
        name: String,
        body: Rc<Node>,
    },
    Test(Vec<Test>),
    Arithmetic(Word),
    /// Not understood, but what lies inside is still looked at.
    Unknown {
        what: &'static str,
        inside: Box<Node>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Connector {
    And,
    Or,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Assignment {
    pub name: String,
    pub append: bool,
    pub value: Word,
}

/// One comparison of `[[ … ]]`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Test {
    pub operator: String,
    pub operands: Vec<Word>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Redirect {
    pub operator: Operator,
    pub fd: Option<i32>,
    pub target: Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
pub(crate) enum Operator {
    #[strum(serialize = "<")]
    Read,
    #[strum(to_string = ">", serialize = ">|")]
    Write,
    #[strum(serialize = ">>")]
    Append,
    #[strum(serialize = "&>")]
    WriteBoth,
    #[strum(serialize = "&>>")]
    AppendBoth,
    #[strum(serialize = "<>")]
    ReadWrite,
    #[strum(to_string = ">&", serialize = "<&")]
    Duplicate,
    #[strum(serialize = ">&-")]
    Close,
    #[strum(serialize = "<<")]
    HereDoc,
    #[strum(serialize = "<<<")]
    HereString,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Word(pub Vec<Piece>);

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// Unquoted text, where braces, globs and `~` are special.
    Plain(String),
    Quoted(String),
    Parameter {
        name: String,
        change: Change,
        quoted: bool,
    },
    Command {
        body: Node,
        quoted: bool,
    },
    Process {
        body: Node,
        reads: bool,
    },
    Arithmetic(Word),
    /// From here on the word differs between shells, and does nothing else.
    Uncertain,
    /// Not understood. `inside` holds the expansions found in it.
    Unknown {
        what: &'static str,
        inside: Word,
    },
}

/// What `${name…}` does to the value.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Change {
    None,
    Length,
    Default {
        word: Word,
        if_empty: bool,
    },
    Trim {
        pattern: Word,
        from_end: bool,
        longest: bool,
    },
    /// Gives some other text and has no side effect.
    Other(String, Word),
}

impl Node {
    /// Whether a later command could be steered by a variable, folder or option that this one sets.
    pub fn may_change_shell(&self) -> bool {
        self.any(&|node| match node {
            Self::Simple { words, .. } => {
                words.first().and_then(Word::literal).is_none_or(crate::shell::builtins::changes_shell)
            }
            Self::For { .. } | Self::Function { .. } | Self::Arithmetic(_) | Self::Unknown { .. } => true,
            _ => false,
        })
    }

    /// Whether it holds a command with one of the blank-separated `names`.
    pub fn may_run(&self, names: &str) -> bool {
        let is_named = |words: &[Word]| words.first().and_then(Word::literal).is_some_and(|name| among(names, name));
        self.any(&|node| matches!(node, Self::Simple { words, .. } if is_named(words)))
    }

    /// Substitutions and subshells are left out, since nothing that they do to the shell lasts.
    fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        let inside: Vec<&Self> = match self {
            Self::Sequence(nodes) | Self::Pipeline(nodes) => nodes.iter().collect(),
            Self::Chain(first, rest) => rest.iter().map(|(_, node)| node).chain([&**first]).collect(),
            Self::Not(body) | Self::Redirected(body, _) | Self::For { body, .. } => vec![body],
            Self::If { condition, then, otherwise } => vec![condition, then, otherwise],
            Self::While { condition, body } => vec![condition, body],
            Self::Case { arms, .. } => arms.iter().map(|(_, body)| body).collect(),
            _ => Vec::new(),
        };
        test(self) || inside.into_iter().any(|node| node.any(test))
    }
}

impl Word {
    /// Whether `*` or `?` is written in it, quoted or not.
    pub fn has_wildcard(&self) -> bool {
        self.0
            .iter()
            .any(|piece| matches!(piece, Piece::Plain(text) | Piece::Quoted(text) if text.contains(['*', '?'])))
    }

    fn literal(&self) -> Option<&str> {
        if let [Piece::Plain(text)] = self.0.as_slice() { Some(text) } else { None }
    }
}
