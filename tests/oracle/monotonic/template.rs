//! Puts a command into the lines of `wrappers.txt` and `carriers.txt`.

use proptest::prelude::*;
use proptest::sample::select;

use crate::corpus::{lines, unescape};

#[derive(Clone, Copy, Debug)]
pub enum Quotes {
    Single,
    Double,
    AnsiC,
}

impl Quotes {
    fn around(self, text: &str) -> String {
        match self {
            Self::Single => format!("'{}'", text.replace('\'', r"'\''")),
            Self::Double => format!("\"{}\"", with_backslashes(text, "\\\"$`")),
            Self::AnsiC => format!("$'{}'", with_backslashes(text, "\\'").replace('\n', "\\n")),
        }
    }
}

fn with_backslashes(text: &str, special: &str) -> String {
    text.chars().flat_map(|c| special.contains(c).then_some('\\').into_iter().chain([c])).collect()
}

#[derive(Clone, Debug)]
pub struct Template {
    line: String,
    quotes: Quotes,
}

impl Template {
    pub fn any_in(file: &str) -> impl Strategy<Value = Self> + use<> {
        let quotes = select(&[Quotes::Single, Quotes::Double, Quotes::AnsiC][..]);
        (select(lines(file).map(unescape).collect::<Vec<_>>()), quotes).prop_map(|(line, quotes)| Self { line, quotes })
    }

    pub fn filled(&self, command: &str) -> String {
        // find would replace the braces, and so run another command.
        if self.line.contains("-exec") && command.contains("{}") {
            return command.to_owned();
        }
        let fill = |slot: &str| match slot {
            "list" => command.to_owned(),
            "line" => command.replace('\n', " "),
            "quoted" => self.quotes.around(command),
            "backticked" => with_backslashes(command, "\\$`"),
            // An outer heredoc is longer, so it gets another delimiter.
            "delimiter" => format!("END{}", command.len()),
            "words" if is_plain_program(command) => command.to_owned(),
            "words" => format!("bash -c {}", self.quotes.around(command)),
            _ => unreachable!("no slot is named {slot}"),
        };
        let piece = |text: &str| text.split_once('›').map_or(text.to_owned(), |(slot, rest)| fill(slot) + rest);
        self.line.split('‹').map(piece).collect()
    }
}

/// Whether the text is one program with its arguments, which another program could start.
fn is_plain_program(command: &str) -> bool {
    let name = command.split(' ').next().unwrap_or_default();
    let is_the_shells = "eval builtin trap exec command noglob time source . :".split(' ').any(|own| own == name);
    !is_the_shells && !name.contains('=') && !command.contains(|c| ";&|<>()`\n".contains(c))
}
