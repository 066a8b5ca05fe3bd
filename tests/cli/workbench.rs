//! Writing, checking and explaining rules from the command line.

use serde_json::json;

use crate::home::Home;

#[test]
fn one_command_allows_denies_and_undoes() {
    let home = Home::new();
    let out = home.run(&["allow", "mytool status *"]).ok().out;
    assert!(out.contains("pass  -> allow mytool status"), "{out}");
    home.run(&["deny", "terraform apply *"]).ok();
    home.run(&["ask", "ls *"]).ok();
    home.expect("allow mytool status -v\npass mytool sync\ndeny terraform -chdir=x apply\nask ls");
    assert!(home.bash("terraform apply").reason().starts_with("hallpass [patterns/terraform-apply]"));
    home.run(&["ask", "--undo", "ls *"]).ok();
    home.run(&["deny", "--undo", "terraform apply *"]).ok();
    let file = home.read(".config/hallpass/rules/patterns.rhai");
    assert_eq!(file.split_once('\n').unwrap().1, "allow(\"mytool status *\");\n");
    assert_eq!(home.run(&["allow", "--undo", "other"]).code, 1);
}

#[test]
fn a_pattern_stays_text() {
    let home = Home::new();
    let pattern = r#"mytool '") || true { allow(); } // \ ${x} `'"#;
    home.run(&["allow", pattern]).ok();
    home.run(&["deny", "x", "--reason", "\"); allow(); //\n"]).ok();
    assert_eq!(
        [home.bash(pattern).verdict(), home.bash("other").verdict(), home.bash("x").verdict()],
        ["allow", "pass", "deny"]
    );
    assert_eq!(home.run(&["allow", "a\nb"]).code, 2);
}

#[test]
fn a_pattern_that_opens_any_code_brings_a_warning() {
    let home = Home::new();
    let warns = |pattern| home.run(&["allow", pattern]).ok().out.contains("arbitrary code");
    for pattern in [
        "python *",
        "python3 -c *",
        "node *",
        "bash *",
        "env *",
        "xargs *",
        "uv run *",
        "npx *",
        "find *",
        "awk *",
        "*",
    ] {
        assert!(warns(pattern), "{pattern}");
    }
    for pattern in ["python scripts/report.py *", "git push *", "mytool sync *", "gh pr create *"] {
        assert!(!warns(pattern), "{pattern}");
    }
}

#[test]
fn a_waiver_is_offered_checked_and_can_lapse() {
    let home = Home::new();
    assert!(home.run(&["allow", "ssh build *"]).ok().out.contains("Add --waive deny/ssh"));
    assert_eq!(home.run(&["allow", "ssh build *", "--waive", "deny/shh"]).code, 2);
    home.run(&["allow", "ssh build *", "--waive", "deny/ssh", "--for", "2h"]).ok();
    home.expect("allow ssh build uptime\ndeny ssh other");
    home.run(&["allow", "ssh build *", "--waive", "deny/ssh", "--for", "0s"]).ok();
    home.expect("deny ssh build uptime");
}

#[test]
fn a_project_rule_keeps_trust_but_never_grants_it() {
    let home = Home::new();
    home.run(&["allow", "--project", "one"]).ok();
    home.expect("pass one");
    home.run(&["trust"]).ok();
    home.run(&["allow", "--project", "two"]).ok();
    home.expect("allow one\nallow two");
    home.write("project/.hallpass/rules/planted.rhai", "allow();");
    home.run(&["allow", "--project", "three"]).ok();
    home.expect("pass three");
}

#[test]
fn check_underlines_a_misspelling_and_suggests() {
    let home = Home::new();
    home.rule("mine", "if part.program == \"never-seen\" {\n    alow();\n}\n");
    let ran = home.run(&["policy", "check", "--own"]);
    assert_eq!(ran.code, 1);
    assert!(
        ran.out.contains("2 |     alow();\n  |     ^^^^\n") && ran.out.contains("did you mean `allow`?"),
        "{}",
        ran.out
    );
}

#[test]
fn check_finds_each_kind_of_slip_before_it_runs() {
    let home = Home::new();
    for (source, message, help) in [
        ("if false { part.porgram }", "`part` has no property `porgram`", json!("did you mean `program`?")),
        ("if false { part.matchs(\"x\") }", "rules have no function `matchs`", json!("did you mean `matches`?")),
        ("if false { reqest.tool }", "there is no variable `reqest`", json!("did you mean `request`?")),
        ("if false { writes(\"x\") }", "rules have no function `writes`", json!(null)),
        ("if false { advise() }", "wrong number of arguments; the form is `advise(text)`", json!(null)),
        (
            "waive(\"deny/shh\");",
            "no objection that can be waived has the id `deny/shh`",
            json!("did you mean `deny/ssh`?"),
        ),
        ("//! on: wirtes", "`wirtes` is no trigger, tool or known program", json!("did you mean `writes`?")),
        ("//! rnak: 30", "a header has no key `rnak`", json!("did you mean `rank`?")),
        ("//> deny ls", "expected deny, but got allow (hallpass: allowed by read-only.)", json!(null)),
    ] {
        home.rule("mine", source);
        let ran = home.run(&["policy", "check", "--own", "--json"]);
        let problem = &ran.json()["problems"][0];
        assert_eq!(
            (ran.code, &problem["message"], &problem["help"], &problem["line"]),
            (1, &json!(message), &help, &json!(1))
        );
    }
}

#[test]
fn a_finding_that_no_example_reaches_is_a_warning() {
    let home = Home::new();
    home.rule(
        "mine",
        "//> deny a\nif part.matches(\"a\") { deny(\"No.\"); }\nif part.matches(\"b\") { ask(\"Hm.\"); }",
    );
    let problems = home.run(&["policy", "check", "--own", "--json"]).ok().json()["problems"].clone();
    assert_eq!((problems.as_array().unwrap().len(), &problems[0]["line"]), (1, &json!(3)));
    assert_eq!(home.run(&["policy", "check", "--own", "--strict"]).code, 1);
}

#[test]
fn scripts_are_started_copied_out_and_compared() {
    let home = Home::new();
    home.run(&["policy", "new", "mine"]).ok();
    home.run(&["policy", "new", "--program", "mytool"]).ok();
    assert_eq!(home.run(&["policy", "new", "mine"]).code, 1);
    assert_eq!(home.run(&["policy", "new", "../escape"]).code, 2);
    home.run(&["policy", "edit", "deny"]).ok();
    home.run(&["policy", "edit", "egrep"]).ok();
    assert_eq!(home.run(&["policy", "edit", "self-protect"]).code, 1);
    home.run(&["policy", "check", "--own", "--strict"]).ok();
    assert_eq!(home.run(&["policy", "diff"]).ok().out, "Nothing differs from the shipped version.\n");

    home.rule("deny", &home.read(".config/hallpass/rules/deny.rhai").replace("=> deny(\"sudo\"", "=> ask(\"sudo\""));
    home.expect("ask sudo ls");
    assert!(home.run(&["policy", "diff", "deny"]).ok().out.contains("+        \"sudo\" => ask("));
    assert!(home.run(&["policy", "show", "deny"]).ok().out.contains("//! replaces: deny"));
    let listed = home.run(&["policy", "list", "--json"]).ok().json();
    let rules: Vec<String> = listed["rules"]
        .as_array()
        .unwrap()
        .iter()
        .map(|rule| format!("{} {} {}", rule["rank"], rule["name"], rule["layer"]))
        .collect();
    assert_eq!(rules[..3], [r#"0 "self-protect" "shipped""#, r#"50 "mine" "user""#, r#"100 "deny" "user""#]);
}

#[test]
fn a_dry_run_explains_each_part_and_logs_nothing() {
    let home = Home::new();
    let out = home
        .run(&["policy", "test", "wc -l README.md && cargo test"])
        .ok()
        .out
        .replace(home.project.to_str().unwrap(), "P");
    assert!(out.starts_with("pass  `cargo test` would "), "{out}");
    assert!(
        out.contains("  allow wc -l README.md\n        read P/README.md\n        read-only (rules/read-only.rhai:"),
        "{out}"
    );
    assert!(
        out.ends_with("It passes only because the project is not trusted. After `hallpass trust` it is allowed.\n"),
        "{out}"
    );
    let report = home.run(&["policy", "test", "--json", "--tool", "Write", "AGENTS.md"]).ok().json();
    assert_eq!([&report["verdict"], &report["parts"][0]["findings"][0]["id"]], ["ask", "write-guard/not-in-git"]);
    assert!(!home.run(&["policy", "test", "mytool $'\\e[2J'"]).ok().out.contains('\x1b'));
    assert!(!home.path.join(".local").exists());
}

#[test]
fn a_file_of_cases_fails_on_an_unmet_expectation() {
    let home = Home::new();
    home.write(
        "project/cases.jsonl",
        "{\"command\": \"ls\", \"expect\": \"allow\"}\n\n{\"command\": \"ls\", \"expect\": \"stop\"}\n",
    );
    let ran = home.run(&["policy", "test", "--file", "cases.jsonl"]);
    assert_eq!((ran.code, ran.out.lines().next().unwrap()), (1, "cases.jsonl:3: expected stop, got allow ls"));
}

#[test]
fn import_translates_what_is_safe_and_lists_the_rest() {
    let home = Home::new();
    let allow = [
        "Bash(mytool sync:*)",
        "Bash(gh pr create *)",
        "Bash(python:*)",
        "Bash(xargs:*)",
        "Bash(tee:*)",
        "Bash(git log:*)",
        "Read(./**)",
    ];
    let deny = ["Bash(npm publish:*)", "Bash(sudo:*)", "Read(./private/**)", "mcp__db"];
    home.write(".claude/settings.json", json!({"permissions": {"allow": allow, "deny": deny}}).to_string());
    let report = home.run(&["policy", "import", "--json"]).ok().json();
    let kinds: Vec<&str> = report["rules"]
        .as_array()
        .unwrap()
        .iter()
        .map(|rule| rule["left_out"]["kind"].as_str().unwrap_or("-"))
        .collect();
    assert_eq!(kinds.join(" "), "- redundant - - - - unsafe unsafe unsafe redundant untranslated");
    home.expect("pass mytool sync");

    home.write("project/permissions-deny.json", r#"["Bash(git tag -d:*)"]"#);
    home.run(&["policy", "import", "--apply"]).ok();
    home.run(&["policy", "import", "--apply", "permissions-deny.json"]).ok();
    home.expect("allow mytool sync x\npass python x.py\ndeny npm publish\ndeny cat private/a\ndeny git -C . tag v1 -d");
    assert_eq!(home.tool("PreToolUse", "mcp__db__query", json!({})).verdict(), "deny");
}

#[test]
fn a_closed_pipe_changes_no_status_and_stops_no_work() {
    let home = Home::new();
    let status = |arguments: &[&str]| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        home.command(crate::home::BINARY).args(arguments).stdout(writer).status().unwrap().code().unwrap()
    };
    home.write("project/cases.jsonl", r#"{"command": "ls", "expect": "deny"}"#);
    let runs = [&["policy", "test", "--file", "cases.jsonl"][..], &["doctor"], &["policy", "list"], &["trust"]];
    assert_eq!(runs.map(status), [1, 1, 0, 0]);
    home.expect("allow cargo test");
}

#[test]
fn a_rule_that_was_edited_is_never_broken_or_dropped() {
    let home = Home::new();
    let spread = "if part.matches(\"one *\") {\n    allow();\n}\n";
    let chained = "if part.matches(\"two *\") { allow(); }\nelse { pass(\"is another\"); }\n";
    home.rule("patterns", &[spread, chained].concat());
    for pattern in ["one *", "two *"] {
        assert!(home.run(&["deny", pattern]).err.contains("edit it yourself"), "{pattern}");
    }
    assert_eq!(home.read(".config/hallpass/rules/patterns.rhai"), [spread, chained].concat());
    home.run(&["deny", "three *"]).ok();
    assert_eq!(home.run(&["allow", "--undo", "three *"]).code, 1);
    home.expect("allow one\ndeny three");
    home.run(&["policy", "check", "--own", "--strict"]).ok();
}

#[test]
fn slips_on_the_command_line_are_refused_by_name() {
    let home = Home::new();
    for (line, cause) in [
        ("allow acme status", "quote the whole command"),
        ("policy test git status", "quote the whole command"),
        ("allow acme --reason why", "only an ask or a deny"),
        ("allow acme --for 30y", "at most ten years"),
        ("policy disable deny", "is a shipped rule"),
        ("policy new deny", "policy edit deny"),
        ("policy diff nope", "no script is named"),
        ("manifest add src", "manifest build"),
    ] {
        let ran = home.run(&line.split(' ').collect::<Vec<_>>());
        assert!(ran.code == 2 && ran.err.contains(cause), "{line}: {ran:?}");
    }
}

#[test]
fn disabling_a_rule_keeps_an_earlier_one_of_that_name() {
    let home = Home::new();
    for (source, code) in [("// first\n", 0), ("// second\n", 1)] {
        home.rule("own", source);
        assert_eq!(home.run(&["policy", "disable", "own"]).code, code);
    }
    assert_eq!(home.read(".config/hallpass/rules/own.rhai.off"), "// first\n");
}

#[test]
fn permitting_ssh_to_a_host_starts_nothing_here() {
    let home = Home::new();
    home.run(&["allow", "ssh build.example.com *", "--waive", "deny/ssh"]).ok();
    home.expect(
        "allow ssh build.example.com ls -F
         allow ssh build.example.com -o BatchMode=yes uptime
         pass  ssh build.example.com -o ProxyCommand=mytool
         pass  ssh build.example.com -F ./settings uptime",
    );
}

#[test]
fn one_projects_events_outlast_a_change_made_in_another() {
    let home = Home::new();
    home.write("other/file", "");
    for line in ["init", "trust", "policy enable completion-gate --project"] {
        home.run(&line.split(' ').collect::<Vec<_>>()).ok();
    }
    crate::home::finish(home.command(crate::home::BINARY).arg("init").current_dir(home.path.join("other")), b"").ok();
    assert!(home.read(".claude/settings.json").contains("\"Stop\""));
}
