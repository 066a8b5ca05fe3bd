//! Redirections and heredocs in rable's tree, and the spellings of them that it reads unlike a shell.

use rable::NodeKind;

use super::lex::{self};
use super::{Context, Operator, Parsed, Parser, Piece, Redirect, Word, unknown};

impl Parser<'_> {
    pub(in crate::shell) fn redirects(self, nodes: &[rable::Node]) -> Parsed<Vec<Redirect>> {
        let redirect = |node: &rable::Node| {
            let (operator, fd, target) = match &node.kind {
                NodeKind::Redirect { op, target, fd, varfd } => match (op.parse(), self.word(target, Context::Word)?) {
                    (Ok(operator), target) if varfd.is_none() => (operator, *fd, target),
                    (_, target) => (Operator::Write, *fd, unknown("this redirection", target)),
                },
                NodeKind::HereDoc { delimiter, content, quoted, fd, .. } => {
                    (Operator::HereDoc, *fd, self.heredoc(delimiter, content, *quoted)?)
                }
                _ => (Operator::Write, -1, unknown("this redirection", Word::default())),
            };
            let target = if self.is_plainly_spelled(node) { target } else { unknown("this redirection", target) };
            Ok(Redirect { operator, fd: (fd >= 0).then_some(fd), target })
        };
        nodes.iter().map(redirect).collect()
    }

    fn heredoc(self, delimiter: &str, content: &str, quoted: bool) -> Parsed<Word> {
        let body = match quoted {
            true => Word(vec![Piece::Quoted(content.to_owned())]),
            false => lex::word(self, content, Context::Text)?,
        };
        let source = self.source.text;
        let may_be_joined = !quoted && self.source.has_continued_line();
        if may_be_joined {
            self.spend(source.len() / 64)?;
        }
        let plain = !delimiter.is_empty() && delimiter.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c));
        let ends_elsewhere = (may_be_joined && !source.contains(&format!("\n{content}")))
            || content.lines().any(|line| line.strip_prefix(delimiter).is_some_and(|rest| rest.contains(')')));
        if self.loses_heredocs || !plain || ends_elsewhere || self.source.nearly_ends_at(delimiter) {
            // Any of the text may be its body, so a blueprint must not take another text for the same program.
            self.spend(source.len())?;
            let inside = body.0.into_iter().chain([Piece::Quoted(source.to_owned())]).collect();
            return Ok(unknown("a heredoc whose end is unclear", Word(inside)));
        }
        Ok(body)
    }

    /// zsh takes `02>x` for a word and a redirection, `1&>x` for one redirection, and `>&1-` and `>&-x` for files.
    fn is_plainly_spelled(self, node: &rable::Node) -> bool {
        let (NodeKind::Redirect { fd, .. } | NodeKind::HereDoc { fd, .. }) = &node.kind else { return true };
        let duplicates = matches!(&node.kind, NodeKind::Redirect { op, .. } if op.contains(">&") || op == "<&");
        let writes_both = matches!(&node.kind, NodeKind::Redirect { op, .. } if op.starts_with('&'));
        // The `2>&1` that `|&` stands for is not in the text.
        if node.span.is_empty() || (*fd < 0 && !duplicates && !writes_both) {
            return true;
        }
        let ends_word =
            |at: Option<usize>| at.and_then(|at| self.source.char_at(at)).is_none_or(|c| " \t\n;&|()".contains(c));
        if writes_both {
            let before = node.span.start.checked_sub(1).and_then(|at| self.source.char_at(at));
            return !(before.is_some_and(|c| c.is_ascii_digit()) && ends_word(node.span.start.checked_sub(2)));
        }
        let one_digit = *fd < 0 || ends_word(node.span.start.checked_sub(2));
        let closes = self.source.char_at(node.span.end - 1) == Some('-');
        one_digit && !(duplicates && closes && (node.span.end - node.span.start > 3 || !ends_word(Some(node.span.end))))
    }
}
