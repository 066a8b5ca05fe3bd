//! Shell arithmetic evaluates variables as expressions, and subscripts in them run commands. Only numbers are safe.

use super::Hole;
use super::parse::{MAX_NESTING, Parsed, Refusal};
use super::state::{State, is_number};
use super::syntax::Word;
use super::variables::is_name;
use super::walker::{Io, Walker};

fn in_operand(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || Hole::of(c) == Some(Hole::Token)
}

impl Walker<'_> {
    pub fn arithmetic(&mut self, word: &Word, state: &mut State, io: &Io) -> Parsed<String> {
        let text = self.text_of(word, state, io)?;
        let deepen = |depth: usize, c: char| {
            Some((depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')')))
                .filter(|now| *now <= MAX_NESTING)
        };
        text.chars().try_fold(0, deepen).ok_or(Refusal::TooDeep)?;
        self.evaluate(&text, state, io);
        Ok(Hole::Token.word())
    }

    pub fn evaluate(&mut self, text: &str, state: &mut State, io: &Io) {
        let split = text.split_once('=').filter(|(name, rest)| is_name(name.trim()) && !rest.starts_with('='));
        let (assigned, expression) = split.map_or((None, text), |(name, rest)| (Some(name.trim()), rest));
        let mut understood = expression.chars().all(|c| in_operand(c) || " \t\n+-*/%()<>=!&|^~?:,".contains(c));
        let changes = ["++", "--", "="].iter().any(|operator| expression.contains(operator));
        for operand in expression.split(|c| !in_operand(c)).filter(|operand| !is_number(operand)) {
            let value = if is_name(operand) { self.lookup(operand, state, io) } else { Some(operand.to_owned()) };
            understood &= value.is_none_or(|value| is_number(value.strip_prefix('-').unwrap_or(&value)));
            if changes && understood {
                self.assign(operand, &Hole::Token.word(), state, io);
            }
        }
        if !understood {
            self.not_understood("arithmetic on something that may not be a number", io);
        }
        if let Some(name) = assigned {
            // A failed expression assigns nothing, so the old value must be a number too or become unknown.
            let old = state.variables.get(name).and_then(|variable| variable.value.clone());
            let safe = old.is_none_or(|old| is_number(&old)) || is_number(expression.trim());
            self.assign(name, &if safe { Hole::Token.word() } else { Hole::Any.word() }, state, io);
        }
    }
}
