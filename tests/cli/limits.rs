//! Input past a limit is refused with its cause, and large input within the limits is judged as usual.

use serde_json::json;

use crate::home::Home;

/// `count` copies of `text`, each with its own number in place of `№`.
fn numbered(text: &str, count: usize) -> String {
    (0..count).map(|number| text.replace('№', &number.to_string())).collect()
}

#[track_caller]
fn assert_verdict(home: &Home, command: &str, expected: &str) -> String {
    let (verdict, reason) = home.unhurried(command);
    assert_eq!(verdict, expected, "{command:.60}: {reason}");
    reason
}

#[test]
fn deep_nesting_is_refused() {
    let home = Home::new();
    for (opening, closing) in [
        ("( ", " )"),
        ("(", ")"),
        ("{ ", "; }"),
        ("echo $(", ")"),
        ("echo \"$(", ")\""),
        ("cat <(", ")"),
        ("${a:-", "}"),
        ("${a[", "]}"),
        ("$((", "))"),
        ("$[", "]"),
        ("{a,", "}"),
        ("a=(", ")"),
        ("if a; then ", "; fi"),
        ("while a;do ", ";done"),
        ("case a in a)", ";;esac"),
        ("f() { ", "; }"),
        ("! ", ""),
        ("time ", ""),
        ("coproc ", ""),
        ("eval ", ""),
        ("env ", ""),
        ("command ", ""),
    ] {
        let command = format!("{}ls{}", opening.repeat(50_000), closing.repeat(50_000));
        let (verdict, reason) = home.unhurried(&command);
        assert!(verdict == "ask" && reason.contains("not judged"), "{opening}: {verdict} {reason}");
    }
}

#[test]
fn deep_tests_and_arithmetic_do_not_overflow_the_stack() {
    let home = Home::new();
    for (start, opening, closing, end) in [
        ("[[ ", "( ", " )", " ]]"),
        ("[[ ", "! ", "", " ]]"),
        ("[[ ", "1 && ", "", " ]]"),
        ("(( ", "(", ")", " ))"),
        ("(( ", "-", "", " ))"),
        ("(( ", "1-", "", " ))"),
        ("(( ", "1,", "", " ))"),
        ("(( ", "1<", "", " ))"),
        ("(( ", "1/", "", " ))"),
        ("(( ", "1?1:", "", " ))"),
        ("echo $(( ", "1%", "", " ))"),
        ("echo ", "${a:-)", "}", ""),
        ("echo ", "$(echo ')' ", ")", ""),
        ("echo ", "\"${a:-'}'", "}\"", ""),
        ("cat <<EOF\n", "$(: \\) ", ")", "\nEOF"),
        ("echo ", "$(#)\n", "", ""),
        ("echo \"", "$\\\n(", "", "\""),
        ("[ ", "! ", "", " ]"),
    ] {
        let command = format!("sudo ls\n{start}{}1{}{end}", opening.repeat(50_000), closing.repeat(50_000));
        let (verdict, reason) = home.unhurried(&command);
        assert!(verdict == "deny" || reason.contains("not judged"), "{start}{opening}: {reason}");
    }
}

#[test]
fn the_hook_names_the_limit() {
    let home = Home::new();
    let deep = format!("{}ls{}", "$(".repeat(50_000), ")".repeat(50_000));
    for (command, cause) in [(deep, "nesting"), ("a".repeat((1 << 20) + 1), "1 MiB")] {
        let reply = home.capped_bash("", &command);
        assert!(reply.verdict() == "ask" && reply.reason().contains(cause), "{reply:?}");
    }
}

#[test]
fn blow_ups_are_refused() {
    let home = Home::new();
    for command in [
        format!("echo {}", "{a,b}".repeat(40)),
        "echo {1..999999999}".to_owned(),
        "echo {1..999}{1..999}{1..999}".to_owned(),
        format!("echo {}", "{1..4000} ".repeat(1000)),
        format!("a=x; {}", "a=$a$a; ".repeat(60)),
        format!("a=x; {}", "a+=$a; ".repeat(60)),
        format!("{}:{}", "for a in {1..99}; do ".repeat(9), "; done".repeat(9)),
        "$(`".repeat(60),
        "f() { f; f; }; f".to_owned(),
        format!("export BIG={}\n{}", "x".repeat(500_000), "ls\n".repeat(5000)),
        format!("a={}\n{}", "x".repeat(500_000), "a+=x\n".repeat(50_000)),
    ] {
        assert!(assert_verdict(&home, &command, "ask").contains("limit"));
    }
}

#[test]
fn a_payload_of_100_mb_is_refused() {
    let mut payload = br#"{"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": ""#.to_vec();
    payload.extend_from_slice(&vec![b'a'; 100 << 20]);
    payload.extend_from_slice(br#""}}"#);
    let reply = Home::new().capped("", &["hook"], &payload);
    assert!(reply.verdict() == "ask" && reply.reason().contains("64 MiB"), "{reply:?}");
}

#[test]
fn deep_json_in_a_payload_is_skipped() {
    let (home, deep) = (Home::new(), ["[", "]"].map(|bracket| bracket.repeat(50_000)).concat());
    let input = json!({"tool_name": "Bash", "tool_input": {"command": "sudo ls", "new": "DEEP"}, "new": "DEEP"});
    let payload = home.payload("PreToolUse", input).to_string().replace("\"DEEP\"", &deep);
    home.rule("own", "request.input;");
    assert_eq!(home.capped("", &["hook"], payload.as_bytes()).verdict(), "deny");
}

#[test]
fn a_heredoc_of_500_kb_is_judged() {
    let home = Home::new();
    let body = numbered("it's line (№) of $PWD\n", 21_000);
    assert_verdict(&home, &format!("cat <<'EOF'\n{body}EOF"), "allow");
    assert_verdict(&home, &format!("cat <<EOF\n{body}$(sudo ls)\nEOF"), "deny");
    assert_verdict(&home, &format!("cat <<EOF\n{}{body}EOF", numbered("$(echo \"№\")\n", 500)), "allow");
    assert_verdict(&home, &format!("echo \"$(cat <<'EOF'\n{body}EOF\n)\""), "allow");
}

#[test]
fn five_thousand_parts_are_judged() {
    let home = Home::new();
    for joint in ["\n", " && ", " | "] {
        let parts = numbered(&format!("echo №{joint}"), 5000);
        assert_verdict(&home, &format!("{parts}ls"), "allow");
        assert_verdict(&home, &format!("{parts}sudo ls"), "deny");
    }
}

#[test]
fn thousands_of_variables_arguments_and_folders_are_judged() {
    let home = Home::new();
    assert_verdict(&home, &numbered("v№=$(echo src)\n", 3000), "allow");
    assert_verdict(&home, &format!("{}cat $v7", numbered("v№=.env\n", 5000)), "ask");
    assert_verdict(&home, &format!("cat {}.env", numbered("file№ ", 10_000)), "ask");
    assert_verdict(&home, &format!("find . {}-name last", numbered("-name file№ -o ", 3000)), "allow");
    assert_verdict(&home, &format!("{}sudo ls", "cd next && ".repeat(2000)), "deny");
}

#[test]
fn a_write_of_20_mb_is_judged() {
    let (home, content) = (Home::new(), "x".repeat(20 << 20));
    for (path, verdict) in [("notes.txt", "pass"), (".hallpass/rules/own.rhai", "ask")] {
        assert_verdict(&home, &format!(r#"@Write {{"file_path": "{path}", "content": "{content}"}}"#), verdict);
        // The watchdog starts once the payload is read, and no shipped rule looks at the content.
        let input = json!({"file_path": home.project.join(path), "content": content});
        assert_eq!(home.capped_tool("", "Write", input).verdict(), verdict);
    }
}
