//! The text that a blueprint's digest is taken of.

/// Unicode white space and the four information separators.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || ('\u{1c}'..='\u{1f}').contains(&c)
}

/// `text` without comments, trailing blanks and repeated empty lines.
///
/// It knows quotes and nothing else of the shell, so two programs can share a normal form: equal digests alone never
/// justify an allow.
pub fn normalize(text: &str) -> String {
    let (mut normal, mut quote, mut gap) = (String::with_capacity(text.len()), None, false);
    for line in text.replace("\r\n", "\n").split(['\n', '\r']) {
        let line = without_comment(line.trim_end_matches(is_blank), &mut quote);
        if !line.is_empty() {
            let separator = if gap { "\n\n" } else { "\n" };
            normal.extend([if normal.is_empty() { "" } else { separator }, line]);
        }
        gap = line.is_empty();
    }
    normal
}

fn without_comment<'a>(line: &'a str, quote: &mut Option<u8>) -> &'a str {
    let mut bytes = line.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (*quote, byte) {
            (None | Some(b'"'), b'\\') => drop(bytes.next()),
            (None, b'\'' | b'"') => *quote = Some(byte),
            (None, b'#') if at == 0 || line[..at].ends_with([' ', '\t']) => {
                return line[..at].trim_end_matches(is_blank);
            }
            (Some(open), _) if open == byte => *quote = None,
            _ => {}
        }
    }
    line
}

/// The lines of normalized text, with continued ones joined. `None` if a heredoc or an open quote may span lines.
pub fn logical_commands(normal: &str) -> Option<Vec<&str>> {
    let (mut commands, mut start, mut end) = (Vec::new(), 0, 0);
    for line in normal.split('\n') {
        let mut quote = None;
        without_comment(line, &mut quote);
        if quote.is_some() || line.contains("<<") {
            return None;
        }
        end += line.len();
        let continued = (line.len() - line.trim_end_matches('\\').len()) % 2 == 1;
        if !continued || end == normal.len() {
            commands.push(&normal[start..end]);
            start = end + 1;
        }
        end += 1;
    }
    commands.retain(|command| !command.chars().all(is_blank));
    Some(commands)
}
