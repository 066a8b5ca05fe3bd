//! The scanner finds what stands between shell fences, and nothing else.
#![no_main]

use hallpass::blueprint::{Fence, fences};

const LINE_ENDS: [char; 10] =
    ['\n', '\r', '\u{b}', '\u{c}', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2028}', '\u{2029}'];

libfuzzer_sys::fuzz_target!(|markdown: &str| {
    let found = fences(markdown);
    let plain = markdown.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace(LINE_ENDS, "\n");
    let lines: Vec<&str> = plain.split('\n').collect();
    for fence in &found {
        let opening = lines[fence.line - 1].to_lowercase();
        assert!(opening.starts_with("```") || opening.starts_with("~~~"));
        assert!(opening.contains("sh"), "only shell blocks count");
        assert_eq!(fence.opted_out, opening.contains("no-blueprint"));
        assert!(lines[fence.line..].join("\n").starts_with(&fence.text), "a block follows its fence");
    }
    assert!(found.is_sorted_by(|one, next| one.line + one.text.lines().count() + 1 < next.line), "blocks overlap");
    assert_eq!(fences(&format!("\u{feff}{}", plain.replace('\n', "\r\n"))), found, "a BOM and CRLF do not count");
    assert!(fences(&format!("{plain}\n```sh\nls\n```\n")).starts_with(&found), "later text changes no earlier block");

    let longer = "`".repeat(3 + plain.matches('`').count());
    assert_eq!(fences(&format!("{longer}markdown\n{plain}\n{longer}\n")), [], "a quoted document holds no blocks");
    let whole = Fence { line: 1, text: plain.clone(), opted_out: false };
    assert_eq!(fences(&format!("{longer}bash\n{plain}\n{longer}\n")), [whole], "any text can be a block");
});
