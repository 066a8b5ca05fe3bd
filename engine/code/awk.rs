//! awk's tokens, read just far enough to find redirections, pipes and calls that reach outside.

use super::{Cursor, Inspection, Unclear};
use crate::model::{Access, Hole, among};

/// What the last token was, which decides what `/` and a line end mean.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Operator,
    Operand,
    /// `if`, `while`, `for` or `switch`.
    Condition,
    /// awks disagree on whether a `/` after this divides.
    Either,
}

pub(super) fn scan(text: &mut Cursor<'_>, found: &mut Inspection) -> Result<(), Unclear> {
    let (mut last, mut parentheses) = (Last::Operator, Vec::new());
    // The depth of parentheses at an open `print` or `getline`.
    let (mut printing, mut reading) = (None, None);
    let in_word = |c: char| c.is_ascii_alphanumeric() || c == '_' || Hole::of(c).is_some();
    loop {
        // In `1system(…)` the number ends where the name begins.
        if !text.take_while(|c| c.is_ascii_digit() || c == '.').is_empty() {
            last = Last::Operand;
        }
        let word = text.take_while(in_word);
        match word {
            "" => {}
            _ if among("*system *extension", word) => return Err(Unclear::Runs),
            _ if among("*ARGV *ARGC *ARGIND *SYMTAB *FUNCTAB *PROCINFO *TEXTDOMAIN *textdomain", word) => {
                return Err(Unclear::Opens);
            }
            _ => {
                found.environment |= word.ends_with("ENVIRON");
                printing = if among("*print *printf", word) { Some(parentheses.len()) } else { printing };
                reading = if word.ends_with("getline") { Some(parentheses.len()) } else { reading };
                last = match word {
                    "if" | "while" | "for" | "switch" => Last::Condition,
                    "print" | "printf" | "return" | "else" | "do" | "in" | "exit" => Last::Operator,
                    "length" | "getline" | "case" | "next" | "break" | "continue" | "BEGIN" | "END" => Last::Either,
                    _ => Last::Operand,
                };
            }
        }
        let Some(symbol) = text.next() else { return Ok(()) };
        last = match symbol {
            ' ' | '\t' | '\r' => last,
            '\\' if text.eat("\n") => last,
            '#' => (text.take_while(|c| c != '\n'), last).1,
            '"' => text.delimited('"', false).map(|_| Last::Operand)?,
            '/' if last == Last::Operator => regex(text).map(|()| Last::Either)?,
            '/' if last != Last::Operand || text.rest.starts_with('=') && text.rest.contains('/') => {
                return Err(Unclear::Syntax);
            }
            '|' if !text.eat("|") => return Err(Unclear::Runs),
            '<' if reading.is_some() => return Err(Unclear::Opens),
            '>' if printing == Some(parentheses.len()) => redirect(text, found).map(|()| Last::Operand)?,
            '(' => {
                parentheses.push(last == Last::Condition);
                Last::Operator
            }
            ')' => {
                let ends_condition = parentheses.pop().ok_or(Unclear::Syntax)?;
                reading = reading.filter(|depth| *depth <= parentheses.len());
                if ends_condition { Last::Either } else { Last::Operand }
            }
            ']' => Last::Operand,
            '+' | '-' if text.eat(if symbol == '+' { "+" } else { "-" }) => Last::Either,
            '\n' if last == Last::Operator => last,
            ';' | '{' | '}' | '\n' => {
                (printing, reading) = (None, None);
                Last::Operator
            }
            _ if "+-*/%^=!<>~?:,$[&|.".contains(symbol) => Last::Operator,
            _ => return Err(Unclear::Syntax),
        };
    }
}

/// In awk a backslash also escapes inside brackets, which gives a third reading where a `/` follows.
fn regex(text: &mut Cursor<'_>) -> Result<(), Unclear> {
    let body = text.delimited('/', true)?;
    let slash_follows = || text.rest.chars().take_while(|c| *c != '\n').any(|c| c == '/');
    let disputed = body.contains("\\]") && body.contains('[') && !body.contains("\\[") && slash_follows();
    if disputed { Err(Unclear::Syntax) } else { Ok(()) }
}

fn redirect(text: &mut Cursor<'_>, found: &mut Inspection) -> Result<(), Unclear> {
    text.eat(">");
    text.blanks();
    let name = if text.eat("\"") { text.delimited('"', false)? } else { return Err(Unclear::Opens) };
    text.blanks();
    if name.contains('\\') || name.starts_with("/inet") || !text.rest.starts_with([';', '}', '\n']) {
        return Err(Unclear::Opens);
    }
    found.paths.push((Access::Write, name.to_owned()));
    Ok(())
}
