//! Splits one raw word into pieces. rable leaves quotes and several expansions as text, so each is read here.

use super::{Change, Node, Parsed, Parser, Piece, Refusal, Word};

/// How a bash script finds itself. It is kept as a variable that no command can set.
pub(crate) const OWN_PATH: &str = "BASH_SOURCE[0]";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Context {
    /// An ordinary word.
    Word,
    /// The right side of `=~`.
    Regex,
    /// A heredoc or arithmetic: expansions count and quotes do not.
    Text,
    DoubleQuotes,
    /// After the operator in `${name…}`.
    Operand {
        quoted: bool,
    },
}

impl Context {
    fn is_quoted(self) -> bool {
        matches!(self, Self::Text | Self::DoubleQuotes | Self::Operand { quoted: true })
    }
}

pub(crate) fn word(parser: Parser<'_>, text: &str, context: Context) -> Parsed<Word> {
    Lexer { parser, rest: text }.word(context)
}

struct Lexer<'a> {
    parser: Parser<'a>,
    rest: &'a str,
}

fn push_text(pieces: &mut Vec<Piece>, text: &str, quoted: bool) {
    match (pieces.last_mut(), quoted) {
        (Some(Piece::Quoted(last)), true) | (Some(Piece::Plain(last)), false) => last.push_str(text),
        (_, true) => pieces.push(Piece::Quoted(text.to_owned())),
        (_, false) => pieces.push(Piece::Plain(text.to_owned())),
    }
}

/// Keeps the text, so that two different unknown words never compare equal.
fn unknown(what: &'static str, text: &str) -> Piece {
    Piece::Unknown { what, inside: Word(vec![Piece::Quoted(text.to_owned())]) }
}

impl<'a> Lexer<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (head, rest) = self.rest.split_at_checked(length).unwrap_or((self.rest, ""));
        self.rest = rest;
        head
    }

    fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !keep(c)).unwrap_or(self.rest.len()))
    }

    fn take_char(&mut self) -> &'a str {
        self.take(self.rest.chars().next().map_or(0, char::len_utf8))
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    /// Reads up to and including the character that closes `context`.
    fn word(&mut self, context: Context) -> Parsed<Word> {
        let (mut pieces, quoted) = (Vec::new(), context.is_quoted());
        let operand = matches!(context, Context::Operand { .. });
        loop {
            let text = self.take_while(|c| !"\\'\"`$<>(){}|&; \t\n".contains(c));
            if !text.is_empty() {
                push_text(&mut pieces, text, quoted);
            }
            match self.take_char() {
                "" if operand || context == Context::DoubleQuotes => {
                    pieces.push(unknown("an unclosed quote or brace", ""));
                    break;
                }
                "" => break,
                "}" if operand => break,
                "\"" if context == Context::DoubleQuotes => break,
                "\\" => self.escape(&mut pieces, context),
                "$" => self.dollar(&mut pieces, context)?,
                "`" => pieces.push(self.backticks(context)?),
                "\"" if context != Context::Text => {
                    push_text(&mut pieces, "", true);
                    let inside = self.nested(Context::DoubleQuotes)?.0;
                    // To bash's brace expansion, these quotes end the outer ones.
                    let has_brace = |piece: &Piece| matches!(piece, Piece::Quoted(text) if text.contains('{'));
                    if operand && quoted && inside.iter().any(has_brace) {
                        pieces.push(unknown("a quote or brace inside ${…}", "{"));
                    }
                    pieces.extend(inside);
                }
                "'" if !quoted => {
                    push_text(&mut pieces, self.take_while(|c| c != '\''), true);
                    if !self.eat("'") {
                        pieces.push(unknown("an unclosed quote or brace", ""));
                    }
                }
                text @ ("'" | "{") if operand => pieces.push(unknown("a quote or brace inside ${…}", text)),
                arrow @ ("<" | ">") if !quoted && self.eat("(") => {
                    pieces.push(self.commands(|body| Piece::Process { body, reads: arrow == ">" })?);
                }
                // bash runs this in the pattern of `"${x/…}"`, quotes or not.
                arrow @ ("<" | ">") if operand && self.eat("(") => {
                    let inside = Word(vec![self.commands(|body| Piece::Process { body, reads: arrow == ">" })?]);
                    pieces.push(Piece::Unknown { what: "a process substitution inside ${…}", inside });
                }
                text @ ("(" | ")" | "|") if context == Context::Regex => push_text(&mut pieces, text, true),
                text @ ("{" | "}") => push_text(&mut pieces, text, quoted),
                text @ (" " | "\t" | "\n" | "|" | "&" | ";") if operand => push_text(&mut pieces, text, quoted),
                text if quoted => push_text(&mut pieces, text, true),
                text => pieces.push(unknown("an array or extended pattern", text)),
            }
        }
        Ok(Word(pieces))
    }

    fn nested(&mut self, context: Context) -> Parsed<Word> {
        let outer = self.parser;
        if context != Context::DoubleQuotes {
            self.parser = outer.deeper()?;
        }
        let word = self.word(context);
        self.parser = outer;
        word
    }

    fn escape(&mut self, pieces: &mut Vec<Piece>, context: Context) {
        match self.take_char() {
            "\n" => {}
            "" => pieces.push(unknown("a backslash at the end", "\\")),
            next @ ("$" | "`" | "\\") => push_text(pieces, next, true),
            "\"" if context != Context::Text => push_text(pieces, "\"", true),
            next if context == (Context::Operand { quoted: true }) => {
                pieces.push(unknown("an escape inside ${…}", next))
            }
            next if context.is_quoted() => push_text(pieces, &format!("\\{next}"), true),
            next => push_text(pieces, next, true),
        }
    }

    fn backticks(&mut self, context: Context) -> Parsed<Piece> {
        let mut text = String::new();
        loop {
            text.push_str(self.take_while(|c| c != '`' && c != '\\'));
            match self.take_char() {
                "`" => break,
                "" => return Ok(unknown("an unclosed backtick", &text)),
                _ => match self.take_char() {
                    next @ ("$" | "`" | "\\") => text.push_str(next),
                    "\"" if context == Context::DoubleQuotes => text.push('"'),
                    next @ ("\"" | "\n") if context != Context::Word || next == "\n" => {
                        return Ok(unknown("an escape inside backticks", self.take(usize::MAX)));
                    }
                    next => text.extend(["\\", next]),
                },
            }
        }
        let piece = self.parsed(&text, |body| Piece::Command { body, quoted: context.is_quoted() })?;
        // To bash's brace expansion, a quote in here ends the quotes around the backticks.
        let bares_braces = context == Context::DoubleQuotes && text.contains('"') && text.contains('{');
        Ok(if bares_braces {
            Piece::Unknown { what: "braces in quoted backticks", inside: Word(vec![piece]) }
        } else {
            piece
        })
    }

    fn commands(&mut self, piece: impl FnOnce(Node) -> Piece) -> Parsed<Piece> {
        let Some(end) = self.parser.closing_paren(self.rest)? else {
            return Ok(unknown("a substitution whose end is unclear", self.take(usize::MAX)));
        };
        let text = self.take(end);
        self.take_char();
        self.parsed(text, piece)
    }

    fn parsed(&self, text: &str, piece: impl FnOnce(Node) -> Piece) -> Parsed<Piece> {
        match self.parser.nested(text) {
            Err(Refusal::Syntax { .. }) => Ok(unknown("a substitution that does not parse", text)),
            body => body.map(piece),
        }
    }

    fn dollar(&mut self, pieces: &mut Vec<Piece>, context: Context) -> Parsed<()> {
        let quoted = context.is_quoted();
        let piece = if let Some(text) = self.arithmetic() {
            Piece::Arithmetic(word(self.parser.deeper()?, text, Context::Text)?)
        } else if self.rest.starts_with("((") && self.eat("(") {
            let inside = Word(vec![self.commands(|body| Piece::Command { body, quoted })?]);
            Piece::Unknown { what: "a subshell that opens like arithmetic", inside }
        } else if self.eat("(") {
            self.commands(|body| Piece::Command { body, quoted })?
        } else if self.eat("{") {
            self.braced(quoted)?
        } else if !quoted && self.eat("'") {
            self.ansi_c()
        } else if let Some(name) = self.name(1) {
            // zsh reads `$x[1]` as a subscript and `$x:h` as a modifier; bash joins `$x{a,b}` into new names.
            let mut next = self.rest.chars();
            let has_brace = |piece: &Piece| matches!(piece, Piece::Plain(text) if text.contains('{'));
            match (next.next(), next.next()) {
                (Some('[' | '\\'), second) if self.rest.starts_with('[') || second == Some('\n') => {
                    pieces.push(unknown("a variable followed by [", ""));
                }
                (Some('(' | '{' | '\''), _) if name == "$" => pieces.push(unknown("$$ before a bracket or quote", "")),
                (Some('{'), _) if !quoted => pieces.push(unknown("a variable followed by {", "")),
                (Some(',' | '}'), _) if context == Context::Word && pieces.iter().any(has_brace) => {
                    pieces.push(unknown("a variable that ends a choice in braces", ""));
                }
                (Some(':'), Some(letter)) if "aAcefFghlPqQrsStuwWx&".contains(letter) => pieces.push(Piece::Uncertain),
                (Some(letter), _) if name == "#" && (letter.is_alphanumeric() || "_@*$-?!#{".contains(letter)) => {
                    pieces.push(Piece::Uncertain);
                }
                (Some(letter), _) if letter.is_alphanumeric() && (letter.is_numeric() || !letter.is_ascii()) => {
                    pieces.push(Piece::Uncertain)
                }
                _ => {}
            }
            Piece::Parameter { name: name.to_owned(), change: Change::None, quoted }
        } else if self.rest.starts_with("\\\n") || self.is_foreign_expansion(quoted) {
            unknown("an expansion that shells read differently", "$")
        } else {
            push_text(pieces, "$", quoted);
            return Ok(());
        };
        pieces.push(piece);
        Ok(())
    }

    /// `$[1]`, `$"text"`, and zsh's `$=x`, `$~x`, `$^x` and `$+x`.
    fn is_foreign_expansion(&self, quoted: bool) -> bool {
        let after_flags = self.rest.trim_start_matches(['=', '~', '^', '+']);
        let flagged = after_flags.len() < self.rest.len()
            && (!quoted
                || !self.rest.starts_with('+')
                || after_flags.starts_with(|c: char| c.is_alphanumeric() || "_{(#*@?$!-".contains(c)));
        flagged || self.rest.starts_with(|c: char| c == '[' || c.is_alphabetic() || (c == '"' && !quoted))
    }

    /// The inside of `$((…))`, unless the parentheses turn out to be a subshell's.
    fn arithmetic(&mut self) -> Option<&'a str> {
        let inner = self.rest.strip_prefix("((")?;
        let mut depth = 0;
        let end = inner.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth < 0
        })?;
        self.rest = inner[end..].strip_prefix("))")?;
        Some(&inner[..end])
    }

    fn name(&mut self, max_digits: usize) -> Option<&'a str> {
        match self.rest.chars().next()? {
            '0'..='9' => Some(self.take(self.rest.bytes().take(max_digits).take_while(u8::is_ascii_digit).count())),
            'a'..='z' | 'A'..='Z' | '_' => Some(self.take_while(|c| c.is_ascii_alphanumeric() || c == '_')),
            '?' | '$' | '!' | '#' | '@' | '*' | '-' => Some(self.take(1)),
            _ => None,
        }
    }

    fn braced(&mut self, quoted: bool) -> Parsed<Piece> {
        let start = self.rest;
        let length = !self.rest.starts_with("#}") && self.eat("#");
        let name = self.name(usize::MAX).unwrap_or_default().to_owned();
        let name = if name == "BASH_SOURCE" && self.eat("[0]") { OWN_PATH.to_owned() } else { name };
        if name.eq_ignore_ascii_case("PIPESTATUS") {
            ["[0]", "[1]", "[2]", "[3]", "[@]", "[*]"].iter().any(|subscript| self.eat(subscript));
        }
        let operators = ["}", ":-", "-", "%%", "%", "##", "#", ":+", "+", ":?", "?", "/", "^", ","];
        let operator = operators.into_iter().find(|operator| !name.is_empty() && self.eat(operator));
        let special = matches!(name.as_str(), "!" | "#" | "-") || length;
        // A pattern's pieces do not show whether a wildcard in it was quoted.
        let ahead = self.rest.get(..self.rest.floor_char_boundary(256)).unwrap_or_default();
        let is_quoting = ahead.split('}').next().is_some_and(|text| text.contains(['\'', '"', '\\']));
        let mut operand = |quoted: bool| self.nested(Context::Operand { quoted });
        let change = match operator {
            Some("}") => {
                if length {
                    Change::Length
                } else {
                    Change::None
                }
            }
            Some(operator @ (":-" | "-")) if !special => {
                Change::Default { word: operand(quoted)?, if_empty: operator == ":-" }
            }
            Some(operator @ ("%%" | "%" | "##" | "#")) if !special => match operand(quoted)? {
                pattern if is_quoting && pattern.has_wildcard() => Change::Other(operator.to_owned(), pattern),
                pattern => Change::Trim { pattern, from_end: operator.starts_with('%'), longest: operator.len() == 2 },
            },
            Some(operator) if !special => Change::Other(operator.to_owned(), operand(quoted)?),
            _ => {
                self.rest = start;
                let inside = self.nested(Context::Operand { quoted })?;
                let text = start[..start.len() - self.rest.len()].trim_end_matches('}');
                match text.strip_prefix(name.as_str()).and_then(|rest| rest.strip_prefix(':')) {
                    Some(range) if !special && range.chars().all(|c| c.is_ascii_digit() || c == ':') => {
                        Change::Other(format!(":{range}"), Word::default())
                    }
                    _ => return Ok(Piece::Unknown { what: "this form of ${…}", inside }),
                }
            }
        };
        Ok(Piece::Parameter { name, change, quoted })
    }

    /// `$'…'`, for the escapes that every shell reads alike.
    fn ansi_c(&mut self) -> Piece {
        let (start, mut text, mut plain) = (self.rest, String::new(), true);
        loop {
            text.push_str(self.take_while(|c| c != '\'' && c != '\\'));
            if self.take_char() != "\\" {
                break;
            }
            let coded = |digits: Option<&str>, radix: u32| {
                let digits = digits.filter(|digits| digits.chars().all(|c| c.is_digit(radix)))?;
                u8::from_str_radix(digits, radix).ok().filter(|code| (1..128).contains(code)).map(char::from)
            };
            let (decoded, length) = match self.rest.chars().next() {
                Some('n') => (Some('\n'), 1),
                Some('t') => (Some('\t'), 1),
                Some('r') => (Some('\r'), 1),
                Some('e') => (Some('\x1b'), 1),
                Some(same @ ('\\' | '\'' | '"')) => (Some(same), 1),
                Some('x') => (coded(self.rest.get(1..3), 16), 3),
                _ => (coded(self.rest.get(..3), 8), 3),
            };
            plain &= decoded.is_some();
            text.extend(decoded);
            self.take(if decoded.is_some() { length } else { 0 });
        }
        if plain {
            Piece::Quoted(text)
        } else {
            unknown("this escape in $'…'", &start[..start.len() - self.rest.len()])
        }
    }
}
