//! Packs a script for compiling. Rhai takes some 200 instructions over each character, comments and strings included.

use super::header::LITERAL;

/// A shorter string costs less than its stand-in.
const SHORT: usize = 12;

/// The code without comments and spare blanks, on the same lines.
///
/// Each long string without escapes is appended to `text`, ended by NUL, and replaced by [`LITERAL`] and its place there.
pub fn pack(source: &str, text: &mut String) -> String {
    let (mut rest, mut code) = (source, String::new());
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '/' if rest.starts_with("//") => {
                rest = rest.trim_start_matches(|c| c != '\n');
                continue;
            }
            ' ' => {
                rest = rest.trim_start_matches(' ');
                code.extend(code.chars().next_back().zip(rest.chars().next()).filter(would_join).map(|_| ' '));
                continue;
            }
            '"' | '`' | '\'' => quoted_length(rest, first),
            _ => first.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        let inside = token.get(1..length.saturating_sub(1)).filter(|inside| inside.len() > SHORT);
        match inside.filter(|inside| !inside.contains('\\') && !inside.contains("${") && !inside.starts_with('\n')) {
            Some(inside) => {
                code += &format!("\"{LITERAL}{}\"{}", text.len(), "\n".repeat(inside.matches('\n').count()));
                text.extend([inside, "\0"]);
            }
            None => code += token,
        }
        rest = after;
    }
    code
}

fn would_join(&(before, after): &(char, char)) -> bool {
    let is_word = |c: char| c.is_alphanumeric() || "_\"`'".contains(c);
    let is_operator = |c: char| !is_word(c) && !"\n()[]{},;".contains(c);
    (is_word(before) && is_word(after))
        || (is_operator(before) && (is_operator(after) || after.is_ascii_digit()))
        || (before == '(' && after == '*')
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut chars = text.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        if c == quote {
            return at + 1;
        } else if c == '\\' && quote != '`' {
            chars.next();
        }
    }
    text.len()
}
