//! The paths in an `apply_patch` envelope.

use crate::model::{Access, Action, FileUse};

/// What `patch` touches, with relative paths taken from `folder` if there is one.
pub(super) fn action(patch: &str, folder: Option<&str>) -> Action {
    let mut files: Vec<FileUse> = Vec::new();
    // Codex accepts padded headers, so a context line that looks like one counts too.
    for (header, path) in patch.lines().filter_map(|line| line.trim().strip_prefix("*** ")?.split_once(':')) {
        let access = match header {
            "Add File" | "Update File" => Access::Edit,
            "Delete File" => Access::Delete,
            "Move to" => {
                if let Some(source) = files.last_mut() {
                    source.access = Access::Delete;
                }
                Access::Edit
            }
            _ => continue,
        };
        let path = match (folder, path.trim()) {
            (Some(folder), path) if !path.starts_with('/') => format!("{folder}/{path}"),
            (_, path) => path.to_owned(),
        };
        files.push(FileUse { access, path });
    }
    if files.is_empty() { Action::Unreadable("a patch that names no file".to_owned()) } else { Action::Files(files) }
}

/// Codex applies `[cd DIR &&] apply_patch <<'EOF' … EOF` itself. `None` if `command` does anything more.
pub(super) fn in_heredoc(command: &str) -> Option<Action> {
    let is_plain = |word: &str| word.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter));
    let (first_line, rest) = command.trim().split_once('\n')?;
    let (words, opener) = first_line.split_once("<<")?;
    let folder = match words.split_ascii_whitespace().collect::<Vec<_>>().as_slice() {
        ["apply_patch" | "applypatch"] => None,
        ["cd", folder, "&&", "apply_patch" | "applypatch"] if is_plain(folder) => Some(*folder),
        _ => return None,
    };
    let opener = opener.trim();
    let quoted = ['\'', '"'].into_iter().find_map(|quote| opener.strip_prefix(quote)?.strip_suffix(quote));
    let delimiter = quoted.unwrap_or(opener);
    let (body, last_line) = rest.rsplit_once('\n')?;
    let ends_once = last_line == delimiter && body.lines().all(|line| line != delimiter);
    let is_literal = quoted.is_some() || !body.contains(['$', '`', '\\']);
    (is_plain(delimiter) && ends_once && is_literal).then(|| action(body, folder))
}
