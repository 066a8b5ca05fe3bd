use serde_json::{Value, json};

use crate::home::{Home, Ran};
use crate::init::{SETTINGS, edit, parsed};

fn home_with(settings: &str) -> Home {
    let home = Home::new();
    home.write(SETTINGS, settings);
    home
}

fn merge(home: &Home, allow: Value, options: &[&str]) -> Ran {
    home.write("project/allow.json", allow.to_string());
    home.run(&[&["permissions", "merge", "--allow", "allow.json"], options].concat())
}

fn allowed(home: &Home) -> Value {
    parsed(home, SETTINGS)["permissions"]["allow"].take()
}

#[test]
fn both_lists_are_appended_and_all_else_keeps_its_bytes() {
    let start = "{\n  \"z\": 1.50,\n  \"permissions\": {\n    \"allow\": [\n      \"Read(é)\"";
    let home = home_with(&format!("{start}\n    ],\n    \"deny\": null\n  }}\n}}\n"));
    home.write("project/deny.json", "\u{feff}[\"Bash(\\\"x\\\" \\\\)\"]\r\n");
    let out = merge(&home, json!(["B", "Read(é)", "A", "B"]), &["--deny", "deny.json"]).ok().out;
    assert!(
        out.ends_with("allow: 2 added, 1 already present, 0 removed\ndeny: 1 added, 0 already present, 0 removed\n")
    );
    assert!(home.read(SETTINGS).starts_with(start));
    let expected = json!({"allow": ["Read(é)", "B", "A"], "deny": ["Bash(\"x\" \\)"]});
    assert_eq!(parsed(&home, SETTINGS)["permissions"], expected);
}

#[test]
fn a_users_identical_rule_is_never_removed() {
    let home = home_with(r#"{"permissions": {"allow": ["mine", "never offered"]}}"#);
    merge(&home, json!(["mine", "ours"]), &[]).ok();
    home.write("project/old.json", r#"["ours", "never offered"]"#);
    let out = merge(&home, json!(null), &["--drop-allow", "mine", "--drop-allow-file", "old.json"]).ok().out;
    assert!(out.contains("1 removed, 2 retired but kept"), "{out}");
    assert_eq!(allowed(&home), json!(["mine", "never offered"]));
}

#[test]
fn a_deleted_rule_does_not_come_back_and_is_the_users_if_they_restore_it() {
    let home = home_with(r#"{"permissions": {"allow": ["mine"]}}"#);
    merge(&home, json!(["mine", "A", "B"]), &[]).ok();
    edit(&home, SETTINGS, |settings| settings["permissions"]["allow"] = json!(["B"]));
    assert!(merge(&home, json!(["mine", "A", "B"]), &[]).ok().out.contains("2 left out"));
    assert_eq!(allowed(&home), json!(["B"]));

    edit(&home, SETTINGS, |settings| settings["permissions"]["allow"] = json!(["B", "A"]));
    let listed = home.run(&["permissions", "list"]).ok().out;
    assert_eq!(listed, "allow  user      \"A\"\nallow  hallpass  \"B\"\nallow  user      \"mine\"\n");
    home.run(&["permissions", "remove"]).ok();
    assert_eq!(allowed(&home), json!(["A"]));
}

#[test]
fn sync_retires_what_is_no_longer_offered() {
    let home = home_with("{}");
    merge(&home, json!(["A", "B"]), &[]).ok();
    merge(&home, json!(["B", "C"]), &["--sync"]).ok();
    assert_eq!(allowed(&home), json!(["B", "C"]));
}

#[test]
fn the_file_is_untouched_by_a_dry_run_or_a_merge_of_nothing_new() {
    let text = r#"{"permissions":{"allow":["A"]}}"#;
    let home = home_with(text);
    assert!(merge(&home, json!(["B"]), &["--dry-run"]).ok().out.contains("\"B\""));
    merge(&home, json!(["A"]), &[]).ok();
    assert_eq!(home.read(SETTINGS), text);
}

#[test]
fn uninstall_takes_out_merged_rules_too() {
    let home = home_with(r#"{"model":"opus"}"#);
    home.run(&["init"]).ok();
    assert_eq!(parsed(&home, SETTINGS).get("permissions"), None);
    merge(&home, json!(["A"]), &[]).ok();
    home.run(&["uninstall"]).ok();
    assert_eq!(home.read(SETTINGS), r#"{"model":"opus"}"#);
}

#[test]
fn parallel_merges_lose_nothing() {
    let home = home_with("{}");
    std::thread::scope(|scope| {
        for number in 0..8 {
            let (home, path) = (&home, home.write(&format!("{number}.json"), format!("[\"{number}\"]")));
            scope.spawn(move || home.run(&["permissions", "merge", "--allow", path.to_str().unwrap()]).ok());
        }
    });
    assert_eq!(allowed(&home).as_array().unwrap().len(), 8);
    home.run(&["permissions", "remove"]).ok();
    assert_eq!(parsed(&home, SETTINGS), json!({}));
}

#[test]
fn each_kind_of_bad_input_has_its_exit_status() {
    let home = home_with(r#"{"permissions": {"deny": "x"}}"#);
    home.write("project/null.json", "null");
    let cases: [(&[&str], i32); 7] = [
        (&["--deny", "absent.json"], 1),
        (&["--deny", "package.json"], 1),
        (&["--deny", "allow.json"], 1),
        (&["--drop-allow-file", "null.json"], 1),
        (&["--settings", "../.claude/absent.json"], 1),
        (&["--retire-deny-file", "allow.json"], 2),
        (&["--settings", "package.json"], 4),
    ];
    for (options, code) in cases {
        assert_eq!(merge(&home, json!(["A"]), options).code, code, "{options:?}");
        assert_eq!(home.read(SETTINGS), r#"{"permissions": {"deny": "x"}}"#);
    }
    assert_eq!(home.run(&["permissions", "merge"]).code, 2);
}
