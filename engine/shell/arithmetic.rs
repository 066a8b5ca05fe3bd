//! Shell arithmetic evaluates variables as expressions, and subscripts in them run commands. Only numbers are safe.

use super::is_name;
use super::state::{State, either_number, is_number, may_be_negative};
use super::walker::{Io, Walker};
use crate::model::Hole;
use crate::shell::syntax::{MAX_NESTING, Parsed, Refusal, Word};

fn in_operand(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || matches!(Hole::of(c), Some(Hole::Token | Hole::Signed))
}

/// The value of `a - b * c + …` for plain decimals.
fn sum(expression: &str) -> Option<i64> {
    let factor = |text: &str| text.trim().parse::<i64>().ok().filter(|number| number.to_string() == text.trim());
    let product = |text: &str| text.split('*').try_fold(1i64, |all, text| all.checked_mul(factor(text)?));
    let difference = |text: &str| {
        let mut terms = text.split('-').map(product);
        terms.next()?.and_then(|first| terms.try_fold(first, |all, term| all.checked_sub(term?)))
    };
    expression.split('+').try_fold(0i64, |all, text| all.checked_add(difference(text)?))
}

impl Walker<'_> {
    pub fn arithmetic(&mut self, word: &Word, state: &mut State, io: &Io) -> Parsed<String> {
        let text = self.text_of(word, state, io)?;
        let deepen = |depth: usize, c: char| {
            Some((depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')')))
                .filter(|now| *now <= MAX_NESTING)
        };
        text.chars().try_fold(0, deepen).ok_or(Refusal::TooDeep)?;
        self.may_abort(state, io);
        Ok(self.evaluate(&text, state, io).word())
    }

    /// Gives the kind of number that comes out: a negative one reads as an option, as in `grep $((0-1))r`.
    pub fn evaluate(&mut self, text: &str, state: &mut State, io: &Io) -> Hole {
        let split = text.split_once('=').filter(|(name, rest)| is_name(name.trim()) && !rest.starts_with('='));
        let (assigned, expression) = split.map_or((None, text), |(name, rest)| (Some(name.trim()), rest));
        let mut understood = expression.chars().all(|c| in_operand(c) || " \t\n+-*/%()<>=!&|^~?:,".contains(c));
        let mut signed = expression.contains(['-', '~', '*']) || expression.contains("<<");
        let (mut names, mut unknowns, mut with_values) = (Vec::new(), 0, String::new());
        for stretch in expression.split_inclusive(|c| !in_operand(c)) {
            let operand = stretch.trim_end_matches(|c| !in_operand(c));
            let value = if is_name(operand) { self.lookup(operand, state, io) } else { Some(operand.to_owned()) };
            let value = value.unwrap_or_default();
            understood &= is_number(value.strip_prefix('-').unwrap_or(&value));
            signed |= may_be_negative(&value);
            unknowns += usize::from(!crate::model::is_known(&value));
            with_values.extend([if may_be_negative(&value) { "?" } else { &value }, &stretch[operand.len()..]]);
            names.extend(is_name(operand).then_some(operand));
        }
        // Two unknown numbers can double in a loop until they overflow.
        let signed = sum(&with_values).map_or(signed || unknowns > 1, |sum| may_be_negative(&sum.to_string()));
        let result = if signed { Hole::Signed } else { Hole::Token };
        if !understood {
            self.not_understood("arithmetic on something that may not be a number", io);
        } else if ["++", "--", "="].iter().any(|operator| expression.contains(operator)) {
            names.into_iter().for_each(|name| self.assign_number(name, &result.word(), state, io));
        }
        if let Some(name) = assigned {
            // A failed expression assigns nothing, so the old value must be a number too or become unknown.
            let value = match state.variables.get(name).and_then(|variable| variable.value.clone()) {
                Some(old) if !is_number(expression.trim()) && is_number(&old) => either_number(&old, &result.word()),
                Some(_) if !is_number(expression.trim()) => Hole::Any.word(),
                _ => result.word(),
            };
            self.assign_number(name, &value, state, io);
        }
        result
    }

    fn assign_number(&mut self, name: &str, value: &str, state: &mut State, io: &Io) {
        if state.variables.get(name).is_none_or(|variable| variable.value.is_none()) {
            self.integers.insert(name.to_owned());
        }
        self.assign(name, value, state, io);
    }

    /// zsh evaluates whatever is assigned to a variable that arithmetic created.
    pub fn refuse_evaluated(&mut self, name: &str, value: &str, io: &Io) {
        let is_plain_number = is_number(value) && !value.is_empty() && (value == "0" || !value.starts_with('0'));
        if self.integers.contains(name) && !is_plain_number {
            self.not_understood("text in a variable that arithmetic created", io);
        }
    }
}
