//! Finds the shell blocks of a Markdown file, exactly as the manifest format's other writers do.

const SHELLS: [&str; 5] = ["bash", "sh", "zsh", "fish", "shell"];
/// After the language, this word leaves a block out of the manifest.
const OPT_OUT: &str = "no-blueprint";

/// One fenced block of shell.
#[derive(Debug, PartialEq, Eq)]
pub struct Fence {
    /// The line of the opening fence, counted from 1.
    pub line: usize,
    /// What stands between the fences.
    pub text: String,
    /// Its author marked it `no-blueprint`.
    pub opted_out: bool,
}

fn ends_line(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{1c}'..='\u{1e}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The shell blocks whose fences start a line. An unclosed fence ends the search.
pub fn fences(markdown: &str) -> Vec<Fence> {
    let markdown = markdown.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let (mut lines, mut found) = (markdown.split(ends_line).enumerate(), Vec::new());
    while let Some((index, line)) = lines.next() {
        let Some(symbol) = ['`', '~'].into_iter().find(|symbol| line.starts_with(&symbol.to_string().repeat(3))) else {
            continue;
        };
        let info = line.trim_start_matches(symbol);
        let fence = &line[..line.len() - info.len()];
        let (mut body, mut closed) = (Vec::new(), false);
        for (_, line) in lines.by_ref() {
            closed = line.starts_with(fence) && line.trim_start_matches(symbol).trim().is_empty();
            if closed {
                break;
            }
            body.push(line);
        }
        let tag = info.split(|c: char| !c.is_alphanumeric() && !"_.+-".contains(c)).next().unwrap_or_default();
        if closed && SHELLS.contains(&tag.to_lowercase().as_str()) {
            found.push(Fence {
                line: index + 1,
                text: body.join("\n"),
                opted_out: info.to_lowercase().contains(OPT_OUT),
            });
        }
    }
    found
}
