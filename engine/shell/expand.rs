//! The expansions that read variables or run commands.

use wildmatch::WildMatch;

use super::fields::{Chunk, Quoting};
use super::state::{State, either_number, is_number};
use super::variables::{self, Inherited};
use super::walker::{Io, Walker};
use crate::model::{Doubts, Effect, Hole, Operation, Taint, Unseen, any_from, holes, is_known};
use crate::shell::syntax::{Assignment, Change, Node, Parsed, Piece, Word};

/// Trimming tries every cut, so longer values are left unknown.
const MAX_TRIMMED: usize = 512;

impl Walker<'_> {
    pub fn chunks(&mut self, word: &Word, state: &mut State, io: &Io) -> Parsed<Vec<Chunk>> {
        let mut chunks = Vec::with_capacity(word.0.len());
        let expanded = |quoted: bool| if quoted { Quoting::Quoted } else { Quoting::Expanded };
        let mut uncertain = false;
        for piece in &word.0 {
            let (text, quoting) = match piece {
                Piece::Plain(text) => (text.clone(), Quoting::Plain),
                Piece::Quoted(text) => (text.clone(), Quoting::Quoted),
                Piece::Parameter { name, change, quoted } => {
                    (self.parameter(name, change, state, io)?, expanded(*quoted))
                }
                Piece::Command { body, quoted } => (self.substitute(body, state, io)?, expanded(*quoted)),
                Piece::Process { body, reads } => {
                    let input = if *reads { Hole::Any.word().into() } else { io.input.clone() };
                    let outcome = self.subshell(body, state, &Io { input, capturing: true, ..io.deeper()?.aside() })?;
                    (Hole::Pipe.tainted(Taint::of(&outcome.output)).into(), Quoting::Quoted)
                }
                Piece::Arithmetic(word) => (self.arithmetic(word, state, io)?, Quoting::Quoted),
                Piece::Uncertain => {
                    uncertain = true;
                    continue;
                }
                Piece::Unknown { what, inside } => {
                    self.not_understood(what, io);
                    (any_from(&self.text_of(inside, state, io)?), Quoting::Expanded)
                }
            };
            self.spend(text.len() + 1)?;
            chunks.push(match uncertain {
                true => Chunk { text: any_from(&text), quoting: expanded(quoting == Quoting::Quoted) },
                false => Chunk { text, quoting },
            });
        }
        if is_spelled_as_sentinel(word) {
            self.resolver.sentinels.borrow_mut().push(chunks.iter().map(|chunk| chunk.text.as_str()).collect());
        }
        Ok(chunks)
    }

    /// A word that is neither split nor globbed.
    pub fn text_of(&mut self, word: &Word, state: &mut State, io: &Io) -> Parsed<String> {
        let mut chunks = self.chunks(word, state, io)?;
        self.expand_tilde(&mut chunks, state);
        Ok(chunks.into_iter().map(|chunk| chunk.text).collect())
    }

    pub fn value_of(&mut self, assignment: &Assignment, state: &mut State, io: &Io) -> Parsed<String> {
        let value = self.text_of(&assignment.value, state, io)?;
        let tilde_in_list =
            assignment.value.0.iter().any(|piece| matches!(piece, Piece::Plain(text) if text.contains(":~")));
        let before = if assignment.append { self.lookup(&assignment.name, state, io) } else { None };
        self.spend(before.as_ref().map_or(0, |before| before.len() / 4))?;
        Ok(before.unwrap_or_default() + if tilde_in_list { any_from(&value) } else { value }.as_str())
    }

    /// Sets a variable in the shell itself.
    pub fn assign(&mut self, name: &str, value: &str, state: &mut State, io: &Io) {
        let is_exported = self.resolver.world.machine.env.contains_key(name)
            || state.variables.get(name).is_some_and(|variable| variable.exported);
        // Some hosts keep the shell, so a variable that is exported reaches commands that are judged without it.
        let reaches_programs = is_exported && !variables::is_harmless_env(&format!("{name}={value}"), "");
        if !variables::is_name(name) || variables::is_special(name) || reaches_programs {
            self.doubt(&format!("{name}=…"), Doubts::one(Unseen::Variable, "changes how commands run"), io);
        }
        self.refuse_evaluated(name, value, io);
        state.set(name, Some(value), is_exported);
    }

    fn substitute(&mut self, body: &Node, state: &State, io: &Io) -> Parsed<String> {
        let output = self.subshell(body, state, &Io { capturing: true, ..io.deeper()?.shared().aside() })?.output;
        if holes(&output).any(|hole| matches!(hole, Hole::Within(_))) {
            return Ok(self.resolver.item_of(&output, false));
        }
        Ok(output.trim_end_matches('\n').to_owned())
    }

    /// `None` if the variable is known to be unset.
    pub fn lookup(&mut self, name: &str, state: &State, io: &Io) -> Option<String> {
        if let Some(variable) = state.variables.get(name).filter(|_| name != "_") {
            return variable.value.as_deref().map(str::to_owned);
        }
        if let Ok(position) = name.parse::<usize>() {
            // After a word that may be several, places are not known.
            let is_several = |word: &String| holes(word).any(|hole| matches!(hole, Hole::Wild | Hole::Within(_)));
            return match state.arguments.as_deref() {
                Some(all) if !all.iter().take(position).any(is_several) => all.get(position).cloned(),
                all => Some(any_from(&all.unwrap_or_default().concat())),
            };
        }
        let taint = match (name, variables::inherited(name)) {
            ("@" | "*", _) => {
                return Some(match state.arguments.as_deref() {
                    Some([_, only]) => only.clone(),
                    _ => Hole::Wild.word(),
                });
            }
            ("PWD", _) => return Some(state.cwd.as_ref().map_or_else(|| Hole::Any.word(), ToString::to_string)),
            ("CLAUDE_CODE_SESSION_ID", _) if !self.session.is_empty() => return Some(self.session.to_owned()),
            (_, Inherited::Shared) => {
                let value = self.resolver.world.machine.env.get(name).cloned();
                return if name == "TMPDIR" { value } else { value.or_else(|| Some(Hole::Any.word())) };
            }
            (_, Inherited::Number) => return Some(Hole::Token.word()),
            (_, Inherited::Fact) => return Some(Hole::Any.word()),
            (_, Inherited::Credential) => Taint::CREDENTIAL,
            (_, Inherited::Other) => Taint::NONE,
        };
        self.add_shell(&format!("${name}"), Effect { taint, ..Operation::Variable(Some(name.to_owned())).into() }, io);
        Some(Hole::Any.tainted(taint).into())
    }

    fn parameter(&mut self, name: &str, change: &Change, state: &mut State, io: &Io) -> Parsed<String> {
        let mut value = self.lookup(name, state, io);
        // A host's sandbox gives the shell a temp folder that the hook does not see.
        if name == "TMPDIR" && state.variables.get(name).is_none() && !matches!(change, Change::Default { .. }) {
            value.get_or_insert_with(|| Hole::Any.word());
        }
        // `${x:?}` can fail, and so can an operator that zsh lacks, or an unset variable under `set -u`.
        if matches!(change, Change::Other(..)) || (value.is_none() && !matches!(change, Change::Default { .. })) {
            self.may_abort(state, io);
        }
        // The operand may not be expanded at all, so what it assigns must not count.
        let before = state.clone();
        let text = match change {
            Change::None => value.unwrap_or_default(),
            Change::Length => Hole::Token.word(),
            Change::Default { word, if_empty } => {
                let chunks = self.chunks(word, state, io)?;
                // Quotes and tildes in the default have their own rules, which the result cannot carry.
                let odd = |chunk: &Chunk| chunk.text.contains(|c: char| c.is_whitespace() || "~*?[".contains(c));
                let default: String = chunks.iter().map(|chunk| chunk.text.as_str()).collect();
                let empty_quotes = default.is_empty() && !chunks.is_empty();
                let default = if empty_quotes || chunks.iter().any(odd) { any_from(&default) } else { default };
                match value {
                    None => default,
                    Some(value) if value.is_empty() && *if_empty => default,
                    Some(value) if is_known(&value) || value.chars().any(|c| Hole::of(c).is_none()) => value,
                    Some(value) if is_number(&value) && is_number(&default) => either_number(&value, &default),
                    Some(value) => any_from(&(value + default.as_str())),
                }
            }
            Change::Trim { pattern, from_end, longest } => {
                let literal = pattern.0.iter().all(|piece| matches!(piece, Piece::Plain(_) | Piece::Quoted(_)));
                let written: Vec<Chunk> = self.chunks(pattern, state, io)?;
                let (value, pattern) =
                    (value.unwrap_or_default(), written.iter().map(|c| c.text.as_str()).collect::<String>());
                // Inside double quotes the lexer cannot tell `*` from `"*"`, unless there is just one piece.
                let plain = (literal && written.len() == 1) || !pattern.contains(['*', '?']);
                let quoted_star = written.iter().any(|chunk| chunk.quoting == Quoting::Quoted && chunk.text.is_empty());
                trim(&value, &pattern, *from_end, *longest)
                    .filter(|_| plain && !quoted_star)
                    .unwrap_or_else(|| any_from(&value))
            }
            Change::Other(operator, word) => {
                let operand = self.text_of(word, state, io)?;
                match value.filter(|value| !value.is_empty()) {
                    Some(value) if operator.ends_with('?') => value,
                    value => any_from(&(value.unwrap_or_default() + operand.as_str())),
                }
            }
        };
        if *state != before {
            *state = before.widen(state);
        }
        Ok(text)
    }
}

fn trim(value: &str, pattern: &str, from_end: bool, longest: bool) -> Option<String> {
    let simple = |text: &str| text.is_ascii() && text.len() <= MAX_TRIMMED;
    if !simple(value) || !simple(pattern) || pattern.contains(['[', '\\', '~', '(', '|', '<', '^', '#']) {
        return None;
    }
    let pattern = WildMatch::new(pattern);
    let cuts = (0..=value.len()).map(|at| value.split_at(at));
    let kept = cuts.filter_map(|(head, tail)| match from_end {
        true => pattern.matches(tail).then_some(head),
        false => pattern.matches(head).then_some(tail),
    });
    let best = if longest { kept.min_by_key(|text| text.len()) } else { kept.max_by_key(|text| text.len()) };
    Some(best.unwrap_or(value).to_owned())
}

/// Whether the word begins `${TMPDIR:-/tmp}`.
fn is_spelled_as_sentinel(word: &Word) -> bool {
    let first = word.0.iter().find(|piece| !matches!(piece, Piece::Quoted(text) if text.is_empty()));
    matches!(first, Some(Piece::Parameter { name, change: Change::Default { .. }, .. }) if name == "TMPDIR")
}
