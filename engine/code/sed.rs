//! sed's commands, as GNU and BSD sed read them.

use super::{Cursor, Inspection, Unclear};
use crate::model::{Access, Hole};

pub(super) fn scan(text: &mut Cursor<'_>, found: &mut Inspection) -> Result<(), Unclear> {
    // How much text follows the last line that was found not to be continued.
    let mut unchecked = usize::MAX;
    loop {
        text.take_while(|c| c.is_ascii_whitespace() || c == ';');
        address(text)?;
        if text.eat(",") {
            text.blanks();
            address(text)?;
        }
        text.take_while(|c| c == '!' || c == ' ');
        let Some(command) = text.next() else { return Ok(()) };
        match command {
            '{' => continue,
            '}' | '=' | 'd' | 'D' | 'g' | 'G' | 'h' | 'H' | 'n' | 'N' | 'p' | 'P' | 'x' | 'z' | 'F' => {}
            'l' | 'q' | 'Q' => drop(text.take_while(|c| c.is_ascii_digit() || c == ' ')),
            '#' => drop(text.take_while(|c| c != '\n')),
            ':' | 'b' | 't' | 'T' => {
                text.blanks();
                text.take_while(|c| c.is_ascii_alphanumeric() || c == '_');
                // BSD sed takes the rest of the line as the label, so the next line starts a command in any case.
                if text.rest.len() < unchecked {
                    let line = text.rest.lines().next().unwrap_or_default();
                    if line.ends_with('\\') {
                        return Err(Unclear::Syntax);
                    }
                    unchecked = text.rest.len() - line.len();
                }
            }
            'a' | 'i' | 'c' => added_text(text),
            'r' | 'R' => file(text, Access::Read, found),
            'w' | 'W' => file(text, Access::Write, found),
            's' | 'y' => {
                let end = delimiter(text)?;
                text.delimited(end, command == 's')?;
                text.delimited(end, false)?;
                text.take_while(|c| c.is_ascii_digit() || "gpiImM ".contains(c));
                if text.eat("w") {
                    file(text, Access::Write, found);
                }
            }
            'e' => return Err(Unclear::Runs),
            _ => return Err(Unclear::Syntax),
        }
        text.blanks();
        match text.rest.chars().next() {
            None | Some(';' | '\n' | '}' | '#') => {}
            Some('e') => return Err(Unclear::Runs),
            Some(_) => return Err(Unclear::Syntax),
        }
    }
}

fn delimiter(text: &mut Cursor<'_>) -> Result<char, Unclear> {
    text.next().filter(|c| c.is_ascii_punctuation() && !"\\[]".contains(*c)).ok_or(Unclear::Syntax)
}

fn address(text: &mut Cursor<'_>) -> Result<(), Unclear> {
    let end = if text.eat("\\") { Some(delimiter(text)?) } else { text.eat("/").then_some('/') };
    if let Some(end) = end {
        text.delimited(end, true)?;
    }
    text.take_while(|c| match end {
        Some(_) => "IM ".contains(c),
        None => c.is_ascii_digit() || "$~+ ".contains(c) || Hole::of(c).is_some(),
    });
    Ok(())
}

/// The text of `a`, `i` or `c` runs to the first line end that is not escaped.
fn added_text(text: &mut Cursor<'_>) {
    loop {
        text.take_while(|c| c != '\n' && c != '\\');
        if !text.eat("\\") {
            return;
        }
        text.next();
    }
}

fn file(text: &mut Cursor<'_>, kind: Access, found: &mut Inspection) {
    text.blanks();
    // sed takes `-` as a file's name, and BSD sed ignores nothing at the end of one.
    let name = text.take_while(|c| c != '\n');
    found.paths.push((kind, if name == "-" { "./-" } else { name }.to_owned()));
}
