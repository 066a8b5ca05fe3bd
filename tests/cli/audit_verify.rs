//! `audit verify` and `audit anchor`.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::audit::{audit, call, log, records, rewrite, seal};
use crate::home::Home;

fn four_records() -> (Home, PathBuf, Vec<String>) {
    let home = Home::new();
    call(&home, "session", "one", "ls", Some("PostToolUse"));
    call(&home, "session", "two", "pwd", Some("PostToolUse"));
    let file = log(&home).file("session");
    let lines = fs::read_to_string(&file).unwrap().split_inclusive('\n').map(String::from).collect();
    (home, file, lines)
}

/// The classes that are not zero.
fn classes(report: &Value) -> Value {
    let found =
        report.as_object().unwrap().iter().filter(|(name, count)| *name != "records" && count.as_u64() > Some(0));
    found.map(|(name, count)| (name.clone(), count.clone())).collect()
}

#[test]
fn every_kind_of_tampering_fails_at_its_line() {
    let (home, file, lines) = four_records();
    let [a, b, c, d] = [0, 1, 2, 3].map(|at| lines[at].as_str());
    let changed = b.replace("success", "failure");
    let rehashed = seal(&mut serde_json::from_str(&changed).unwrap());
    let doubled_key = b.replacen('{', r#"{"outcome":"failure","#, 1);
    let (half_b, half_d) = (format!("{}\n", &b[..200]), format!("{}\n", &d[..200]));
    let passed_off_as_torn = format!("{} #torn\n", &b[..200]);
    let unchained = seal(&mut after("writer", "one", true));
    let cases: [(&[&str], &str); 14] = [
        (&[a, &changed, c, d], "2: corrupt-record"),
        (&[a, &rehashed, c, d], "3: broken-chain"),
        (&[a, &doubled_key, c, d], "2: damaged-record"),
        (&[a, c, d], "2: broken-chain"),
        (&[a, c, b, d], "2: broken-chain"),
        (&[a, b, b, c, d], "3: broken-chain"),
        (&[c, d], "1: broken-chain"),
        (&[a, &half_b, c, d], "2: damaged-record"),
        (&[a, b, c, &half_d], "4: damaged-record"),
        (&[&half_b], "1: damaged-record"),
        (&["junk\n", b, c, d], "1: damaged-record"),
        (&[a, b, c, "[]\n"], "4: damaged-record"),
        (&[a, &passed_off_as_torn, c, d], "3: broken-chain"),
        (&[a, b, &unchained], "3: broken-chain"),
    ];
    for (lines, expected) in cases {
        fs::write(&file, lines.concat()).unwrap();
        let ran = audit(&home, &["verify"]);
        let place = format!("{}:{expected}", file.file_name().unwrap().display());
        assert!(ran.code == 1 && ran.out.contains(&place), "{expected}: {ran:?}");
        assert_eq!(audit(&home, &["verify", "--json"]).json()["exit"], 1);
    }
}

#[test]
fn later_records_do_not_hide_a_damaged_last_line() {
    let (home, file, lines) = four_records();
    fs::write(&file, format!("{}{}\n", lines[..3].concat(), &lines[3][..200])).unwrap();
    call(&home, "session", "three", "ls", Some("PostToolUse"));
    let totals = &audit(&home, &["verify", "--json"]).json()["totals"];
    assert_eq!((&totals["damaged-record"], &totals["records"]), (&json!(1), &json!(5)));
}

#[test]
fn a_copy_with_other_spacing_and_line_ends_verifies() {
    let (home, file, _) = four_records();
    let spaced =
        records(&file).iter().map(|record| format!("{record:#}").replace('\n', " ") + "\r\n\r\n").collect::<String>();
    let copy = home.write("café logs/a/b/copy.jsonl", format!("\u{feff}{spaced}"));
    home.write("café logs/notes.txt", "not a log");
    std::os::unix::fs::symlink(&file, copy.with_file_name("link.jsonl")).unwrap();
    let report = audit(&home, &["verify", "../café logs", "--json"]).ok().json();
    assert_eq!((&report["files"]["a/b/copy.jsonl"]["records"], &report["totals"]["records"]), (&json!(4), &json!(4)));
    assert_eq!(audit(&home, &["verify", copy.to_str().unwrap()]).ok().out, "Verified: 4 records in 1 file.\n");
}

#[test]
fn a_fault_deep_in_a_large_file_is_placed_exactly() {
    let (home, file, lines) = four_records();
    let mut record: Value = serde_json::from_str(&lines[0]).unwrap();
    let chain = (0..4000).map(|_| {
        let line = seal(&mut record);
        (record["prev_hash"], record["parent_record_id"]) =
            (record["record_hash"].clone(), record["record_id"].clone());
        line
    });
    fs::write(&file, chain.enumerate().filter(|(at, _)| *at != 3500).map(|(_, line)| line).collect::<String>())
        .unwrap();
    let totals = &audit(&home, &["verify", "--json"]).json()["totals"];
    assert_eq!(
        json!([totals["records"], totals["broken-chain"], totals["problems"][0]["line"]]),
        json!([3999, 1, 3501])
    );
}

#[test]
fn a_newer_format_is_a_warning_and_keeps_its_place_in_the_chain() {
    let (home, file, _) = four_records();
    rewrite(&file, |record| record["format_version"] = json!(if record["outcome"] == "success" { 2 } else { 1 }));
    assert_eq!(audit(&home, &["verify", "--json"]).ok().json()["totals"]["schema-invalid"], 2);
}

#[test]
fn what_cannot_be_read_is_never_a_success() {
    let (home, file, _) = four_records();
    assert_eq!(audit(&home, &["verify", "nowhere"]).code, 2);
    assert_eq!(audit(&home, &["verify", "--anchor", "nowhere"]).code, 2);
    assert!(audit(&home, &["verify", "--anchor", file.to_str().unwrap()]).err.contains("not the output of"));
    assert_eq!(audit(&home, &["verify", "--max-lines", "3"]).code, 1);
    audit(&home, &["verify", "--max-lines", "4"]).ok();
    assert!(audit(&Home::new(), &["verify"]).ok().out.starts_with("There are no records"));
}

#[test]
fn an_anchor_catches_what_the_chain_cannot() {
    let (home, file, lines) = four_records();
    home.write("project/anchor.json", audit(&home, &["anchor"]).ok().out);
    let check = |expected: &str| {
        audit(&home, &["verify"]).ok();
        let ran = audit(&home, &["verify", "--anchor", "anchor.json"]);
        assert!(ran.code == 1 && ran.out.contains(expected), "{ran:?}");
    };
    call(&home, "session", "three", "ls", None);
    call(&home, "later", "one", "ls", None);
    audit(&home, &["verify", "--anchor", "anchor.json"]).ok();

    rewrite(&file, |record| record["project"] = json!("/elsewhere"));
    check("rewritten");
    fs::write(&file, lines[..3].concat()).unwrap();
    check("cut off");
    fs::write(&file, "").unwrap();
    check("cut off");
    fs::remove_file(&file).unwrap();
    check("missing");
    fs::remove_dir_all(log(&home).folder()).unwrap();
    check("missing");
}

fn unchained(writer: &str, fields: Value) -> Value {
    let mut row = json!({
        "record_id": format!("id-{writer}"), "timestamp": "2026-09-09T10:15:30.000Z", "agent_id": writer,
        "agent_version": null, "session_id": "s", "project": null, "parent_record_id": null, "prev_hash": null,
        "action_type": "tool.bash", "record_phase": "post_execution", "outcome": "success", "trust_level": "unknown",
    });
    row.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    row
}

fn before(writer: &str, id: &str, lane: &str) -> Value {
    let decision = |allowed| if allowed { "allow" } else { "passthrough" };
    let verdicts = ["blueprint", "shape"].map(|each| json!({"lane": each, "decision": decision(each == lane)}));
    let detail = json!({"decision": decision(lane != "none"), "lane": lane, "verdicts": verdicts});
    let fields =
        json!({"tool_use_id": id, "record_phase": "pre_execution", "outcome": "pending", "action_detail": detail});
    unchained(writer, fields)
}

fn after(writer: &str, id: &str, ok: bool) -> Value {
    let (outcome, status, event) =
        if ok { ("success", "ok", "PostToolUse") } else { ("failure", "error", "PostToolUseFailure") };
    unchained(
        writer,
        json!({"tool_use_id": id, "outcome": outcome, "action_detail": {"status": status, "event": event}}),
    )
}

fn with(mut row: Value, pointer: &str, value: Value) -> Value {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    row.pointer_mut(parent).unwrap()[key] = value;
    row
}

#[test]
fn unchained_logs_get_their_own_classifications() {
    let home = Home::new();
    let end = || unchained("a", json!({"action_type": "session.end", "action_detail": {"reason": "other"}}));
    let (allow, close) = (|id| before("a", id, "shape"), |id| after("a", id, true));
    let invalid = |row| (vec![row], json!({"schema-invalid": 1}));
    let cases = [
        (vec![allow("1"), close("1"), end()], json!({})),
        (vec![with(allow("1"), "/tool_use_id", Value::Null)], json!({"unjoinable": 1})),
        (vec![close("1")], json!({"no-decision-evidence": 1})),
        (vec![allow("1"), close("1"), before("b", "2", "shape"), close("2")], json!({"incomplete-evidence": 2})),
        (vec![allow("1"), close("1"), allow("2"), after("b", "2", true)], json!({"incomplete-closure": 2})),
        (vec![allow("1"), allow("1"), close("1")], json!({"repeat-observation": 1})),
        (vec![before("a", "1", "none"), before("b", "1", "none"), close("1")], json!({"observed-abstention": 1})),
        (vec![allow("1"), close("1"), close("1"), close("1")], json!({"same-agent-duplicate-after-row": 1})),
        (vec![allow("1"), close("1"), after("a", "1", false)], json!({"dual-close": 1})),
        (vec![allow("1"), end(), allow("2")], json!({"completion-unobserved": 1, "in-flight-or-hard-kill": 1})),
        invalid(with(allow("1"), "/prev_hash", json!("abc"))),
        invalid(with(allow("1"), "/outcome", json!("success"))),
        invalid(with(allow("1"), "/action_detail/status", json!("ok"))),
        invalid(with(allow("1"), "/action_detail/decision", json!("deny"))),
        invalid(with(allow("1"), "/action_detail/verdicts/0/lane", json!("shape"))),
        invalid(with(before("a", "1", "none"), "/action_detail/rank", json!(1))),
        invalid(with(close("1"), "/action_detail/event", json!("Stop"))),
        (vec![with(end(), "/extra", json!(1.5))], json!({"corrupt-record": 1})),
        (vec![allow("1"), before("b", "1", "blueprint"), close("1")], json!({"multi-allow": 1})),
    ];
    let verify = |name: &str, text: &str| {
        let file = home.write(name, text);
        audit(&home, &["verify", "--json", "--nosession-max-bytes", "5", file.to_str().unwrap()]).json()
    };
    let mut report = Value::Null;
    for (mut rows, expected) in cases {
        report = verify("old.jsonl", &rows.iter_mut().map(seal).collect::<String>());
        assert_eq!(classes(&report["totals"]), expected, "{rows:?}");
        assert_eq!(report["exit"], u8::from(expected.get("corrupt-record").is_some()));
    }
    let counts = &report["files"]["old.jsonl"]["counts"];
    assert_eq!(json!([counts["parent"], counts["agent_id"]]), json!([{"s|1": "id-b"}, {"a": 2, "b": 1}]));

    let report = verify("_no-session.jsonl", "{\"record_id\":\n\n7\n");
    assert_eq!(classes(&report["totals"]), json!({"truncated": 1, "schema-invalid": 1, "capped": 1}));
    assert_eq!(report["exit"], 0);
}
