//! The shipped policy: its own examples, the labelled cases, and the pages made from it.

use std::path::Path;

use serde_json::{Value, json};

use crate::home::Home;

fn in_repository(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name).to_str().unwrap().to_owned()
}

#[test]
fn every_script_passes_its_examples() {
    let home = Home::new();
    for name in ["skill-triad", "spawn-gate", "ship-gate", "completion-gate", "session-memory"] {
        home.run(&["policy", "enable", name]).ok();
        home.run(&["policy", "check", "--strict", name]).ok();
        home.run(&["policy", "disable", name]).ok();
    }
    let report = home.run(&["policy", "check", "--strict", "--json"]).ok().json();
    assert!(report["examples"].as_u64().unwrap() > 2000);
}

#[test]
fn every_script_has_an_example() {
    for script in hallpass::script::Script::all_shipped() {
        assert!(script.source.contains("\n//> "), "{}", script.file);
    }
}

/// The cases, with this home in place of theirs.
fn cases(home: &Home, keep: impl Fn(&Value) -> bool) -> String {
    let text = include_str!("../data/cases.jsonl").to_owned() + include_str!("../data/more-cases.jsonl");
    let kept = text.lines().filter(|line| keep(&serde_json::from_str(line).unwrap()));
    let text = kept.collect::<Vec<_>>().join("\n").replace("/home/dev", home.path.to_str().unwrap());
    home.write("cases.jsonl", text).to_str().unwrap().to_owned()
}

#[test]
fn labelled_cases_get_their_verdicts() {
    let home = Home::new();
    let report = home.run(&["policy", "test", "--file", &cases(&home, |_| true)]).ok();
    assert_eq!(report.out, "504 cases, 0 failed.\n");
}

#[test]
fn trust_changes_nothing_about_what_is_stopped() {
    let home = Home::new();
    home.run(&["trust"]).ok();
    let file = cases(&home, |case| case["expect"] != "not-allow");
    assert_eq!(home.run(&["policy", "test", "--file", &file]).ok().out, "378 cases, 0 failed.\n");
}

#[test]
fn generated_pages_are_current() {
    let home = Home::new();
    for (arguments, page) in [
        (&["policy", "api"][..], "docs/api.md"),
        (&["policy", "api", "--definitions"], "docs/hallpass.d.rhai"),
        (&["policy", "programs"], "docs/programs.md"),
    ] {
        let written = std::fs::read_to_string(in_repository(page)).unwrap();
        assert!(home.run(arguments).ok().out == written, "run: hallpass {} > {page}", arguments.join(" "));
    }
    home.run(&["manifest", "build", "--check", &in_repository("manifests/example")]).ok();
}

#[test]
fn scripts_in_the_docs_pass_their_own_examples() {
    for page in ["README.md", "docs/guide.md", "docs/rules.md", "docs/program-scripts.md", "docs/events.md"] {
        let text = std::fs::read_to_string(in_repository(page)).unwrap();
        let blocks: Vec<&str> = text.split("```rhai\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
        assert!(!blocks.is_empty(), "{page}");
        for block in blocks {
            let home = Home::new();
            let name = block.strip_prefix("//! ").unwrap().split(':').next().unwrap();
            let is_program = ["part.options(", "part.leading(", "runs("].iter().any(|call| block.contains(call));
            home.write(
                &format!(".config/hallpass/{}/{name}.rhai", if is_program { "programs" } else { "rules" }),
                block,
            );
            let report = home.run(&["policy", "check", "--own", "--strict", "--json"]).ok().json();
            assert!(report["examples"].as_u64().unwrap() > 0, "{page}: {block}");
        }
    }
}

#[test]
fn paths_are_judged_after_links() {
    let home = Home::new();
    home.write("notes.txt", "x");
    home.write(".ssh/id_rsa", "x");
    home.write("project2/file", "x");
    let link =
        |target: &str, name: &str| std::os::unix::fs::symlink(home.path.join(target), home.project.join(name)).unwrap();
    link("notes.txt", "src/out.txt");
    link(".ssh/id_rsa", "src/plain.txt");
    link("", "up");
    link(".config/hallpass", "settings");
    home.expect(
        "pass  cat src/out.txt
         ask   cat src/plain.txt
         ask   cat src/*
         pass  grep -R x src
         pass  find src | xargs cat
         allow grep -r x src
         pass  ls up/
         pass  cd up && ls
         allow cat up/project/README.md
         pass  cat ../project2/file
         deny  rm -rf up/
         ask   echo x > settings/rules/x.rhai",
    );
}

#[test]
fn a_file_named_like_an_option_counts_as_one() {
    let home = Home::new();
    home.write("project/src/-oout", "");
    home.expect("pass  cd src && sort *\nallow cd src && sort ./*\nallow cd src && sort -- *");
}

#[test]
fn file_tools_are_never_allowed_and_secrets_ask() {
    let home = Home::new();
    home.run(&["trust"]).ok();
    let verdict =
        |tool, field: &str, name| home.tool("PreToolUse", tool, json!({field: home.project.join(name)})).verdict();
    for (tool, field) in [
        ("Read", "file_path"),
        ("Grep", "path"),
        ("Edit", "file_path"),
        ("Write", "file_path"),
        ("MultiEdit", "file_path"),
        ("NotebookEdit", "notebook_path"),
    ] {
        assert_eq!(verdict(tool, field, "README.md"), "pass", "{tool}");
        assert_eq!(verdict(tool, field, ".env"), "ask", "{tool}");
    }
    assert_eq!(verdict("Glob", "path", "src"), "pass");
    assert_eq!(home.tool("PreToolUse", "Monitor", json!({"command": "rm -rf ~"})).verdict(), "deny");
}

#[test]
fn leaving_the_sandbox_is_never_allowed() {
    let home = Home::new();
    home.rule("all", "//! on: call\nallow();");
    let reply = home.tool("PreToolUse", "Bash", json!({"command": "ls", "dangerouslyDisableSandbox": true}));
    assert_eq!(reply.verdict(), "pass");
}

#[test]
fn the_write_guard_believes_completion_and_git() {
    let home = Home::new();
    let write = |event, name| home.tool(event, "Write", json!({"file_path": home.project.join(name)})).verdict();
    // A refused creation leaves no mark, even if the file then appears.
    assert_eq!(write("PreToolUse", "CLAUDE.md"), "ask");
    home.write("project/CLAUDE.md", "x");
    assert_eq!(write("PreToolUse", "CLAUDE.md"), "ask");
    home.git("add -N CLAUDE.md");
    assert_eq!(write("PreToolUse", "CLAUDE.md"), "ask");
    home.git("add CLAUDE.md");
    assert_eq!(write("PreToolUse", "CLAUDE.md"), "pass");
    home.write("project/CLAUDE.md", "uncommitted");
    home.expect(
        "ask sed -i 1d CLAUDE.md\nask echo x > .mcp.json\nask tee CLAUDE.local.md\nask cp x .git/hooks/pre-push",
    );

    assert_eq!(write("PreToolUse", "AGENTS.md"), "ask");
    home.write("project/AGENTS.md", "x");
    write("PostToolUse", "AGENTS.md");
    assert_eq!(write("PreToolUse", "AGENTS.md"), "pass");
}

#[test]
fn sentinels_unlock_nothing_else() {
    let home = Home::new();
    let file = tempfile::Builder::new().tempfile_in("/tmp").unwrap();
    std::fs::write(&file, "src\n").unwrap();
    let read = format!("cat \"${{TMPDIR:-/tmp}}/{}\"", file.path().file_name().unwrap().to_str().unwrap());
    let table = r#"allow A; ls "$V"
        allow export CSID="${CLAUDE_CODE_SESSION_ID:-$PPID}"⏎A⏎echo "$CSID $V $(date +%s)"
        pass  A⏎# it's⏎touch marker⏎# it's
        pass  V=$(cat "${TMPDIR:-/tmp}/hallpass-missing" || echo⏎make)
        ask   echo "$(date +%s)"; cat .env
        pass  A; [[ $V -eq 0 ]]
        pass  A; test -v "$V"
        pass  A; echo ${V@P}
        pass  A; cat < /dev/tcp/example.com/80
        pass  A; read -r X PATH
        pass  A; export GIT_SSH_COMMAND=x"#;
    home.expect(&table.replace(" A", &format!(" V=$({read})")).replace("⏎A", &format!("⏎V=$({read})")));
    std::fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o666)).unwrap();
    home.expect(&format!("pass ls \"$({read})\""));
}

#[test]
fn trust_does_not_let_git_run_code_for_codex() {
    let home = Home::new();
    home.run(&["trust"]).ok();
    let fields = json!({"turn_id": "turn", "tool_name": "Bash", "tool_input": {"command": "git status"}});
    let is_allowed = || home.hook(&home.payload("PermissionRequest", fields.clone())).ok().out.contains("allow");
    assert!(is_allowed());
    home.git("config core.fsmonitor ./watch");
    assert!(!is_allowed());
}
