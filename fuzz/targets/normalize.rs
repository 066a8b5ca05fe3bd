//! Normalizing removes comments and blanks, and nothing else.
#![no_main]

use hallpass::blueprint::{logical_commands, normalize};

fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| !c.is_whitespace() && !('\u{1c}'..='\u{1f}').contains(c))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let normal = normalize(text);
    assert_eq!(normalize(&normal), normal, "a normal form is its own");
    assert_eq!(normalize(&format!("# it's a comment\n\n{text}\n \n")), normal, "comments and blank lines do not count");
    if !text.contains('\r') {
        assert_eq!(normalize(&text.replace('\n', " \t\r\n")), normal, "line ends do not count");
    }
    assert!(!normal.contains('\r') && !normal.contains("\n\n\n") && !normal.starts_with('\n'));
    assert!(normal.split('\n').all(|line| line == line.trim_end()));

    let mut kept = normal.split('\n').filter(|line| !line.is_empty()).peekable();
    for line in text.split(['\n', '\r']) {
        let is_dropped = |rest: &str| visible(rest).next().is_none_or(|first| first == '#');
        let is_kept = kept.next_if(|start| line.strip_prefix(start).is_some_and(is_dropped)).is_some();
        assert!(is_kept || is_dropped(line), "{line:?} lost more than a comment");
    }
    assert_eq!(kept.next(), None, "a line was made up");

    if let Some(commands) = logical_commands(&normal) {
        assert!(visible(&commands.concat()).eq(visible(&normal)), "splitting into commands loses nothing");
        assert!(commands.iter().all(|command| !command.contains("<<")));
    }
});
