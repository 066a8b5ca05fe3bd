//! The Failure table: bad payloads, broken policy and a hostile machine.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use serde_json::{Value, json};

use crate::home::{BINARY, Home, Ran, finish};

const LOG: &str = ".local/state/hallpass/audit";
const LONG_TEXT: &str = r#"let s = "x"; for i in 0..20 { s += s; }"#;

impl Home {
    /// Runs hallpass after the shell text `first`, with 1 GB of memory (where the system can cap it) and two minutes.
    pub fn capped(&self, first: &str, arguments: &[&str], input: &[u8]) -> Ran {
        let script = format!("ulimit -v 1000000 2>/dev/null\nulimit -t 120\n{first}\nexec \"$0\" \"$@\"");
        let mut command = self.command("sh");
        // Each thread's arena would count against the cap.
        finish(command.env("MALLOC_ARENA_MAX", "1").args(["-c", &script, BINARY]).args(arguments), input)
    }

    pub fn capped_tool(&self, first: &str, tool: &str, input: Value) -> Ran {
        let payload = self.payload("PreToolUse", json!({"tool_name": tool, "tool_input": input}));
        self.capped(first, &["hook"], payload.to_string().as_bytes())
    }

    pub fn capped_bash(&self, first: &str, command: &str) -> Ran {
        self.capped_tool(first, "Bash", json!({"command": command}))
    }

    /// The verdict and reason of a dry run, which has no watchdog and so does not depend on the machine's load.
    #[track_caller]
    pub fn unhurried(&self, command: &str) -> (String, String) {
        let file = self.write("case.jsonl", json!({"command": command}).to_string());
        let report = self.capped("", &["policy", "test", "--json", "--file", file.to_str().unwrap()], b"").ok().json();
        let field = |name: &str| report["cases"][0][name].as_str().unwrap().to_owned();
        (field("verdict"), field("reason"))
    }

    fn fifo(&self, name: &str) {
        let path = self.write(name, "");
        fs::remove_file(&path).unwrap();
        finish(self.command("mkfifo").arg(path), b"").ok();
    }

    pub fn link(&self, name: &str, target: impl AsRef<Path>) {
        let path = self.write(name, "");
        fs::remove_file(&path).unwrap();
        symlink(target, path).unwrap();
    }

    /// A broken file makes an ask that names it, and takes no deny away.
    #[track_caller]
    pub fn assert_blames(&self, cause: &str) {
        let reply = self.capped_bash("", "ls");
        assert_eq!(reply.verdict(), "ask", "{reply:?}");
        assert!(reply.reason().contains(cause), "{cause}: {reply:?}");
        assert_eq!(self.capped_bash("", "sudo ls").verdict(), "deny");
    }

    #[track_caller]
    fn assert_judges(&self, first: &str) {
        for (command, verdict) in [("ls", "allow"), ("sudo ls", "deny")] {
            let reply = self.capped_bash(first, command);
            assert_eq!((reply.verdict().as_str(), reply.err.as_str()), (verdict, ""), "{reply:?}");
        }
    }
}

#[test]
fn unknown_fields_modes_tools_and_events_are_no_error() {
    let home = Home::new();
    let call =
        json!({"tool_name": "Bash", "tool_input": {"command": "ls", "new": [1]}, "permission_mode": "new", "new": {}});
    assert_eq!(home.hook(&home.payload("PreToolUse", call.clone())).verdict(), "allow");
    for reply in
        [home.hook(&home.payload("New", call)), home.tool("PreToolUse", "New", json!(7)), home.hook(&json!({}))]
    {
        assert_eq!((reply.code, reply.out.as_str(), reply.err.as_str()), (0, "", ""));
    }
}

#[test]
fn a_payload_that_is_not_json_gets_one_line_and_status_1() {
    let (home, deep) = (Home::new(), "[".repeat(50_000));
    for payload in
        [&b""[..], b"ls", b"[]", b"null", b"{\"tool_name\": \"Ba", b"{} {}", b"\xff\xfe{\0}\0", deep.as_bytes()]
    {
        let reply = home.capped("", &["hook"], payload);
        assert_eq!((reply.code, reply.out.as_str(), reply.err.lines().count()), (1, "", 1), "{reply:?}");
        assert!(reply.err.contains("JSON"), "{reply:?}");
    }
}

#[test]
fn a_command_that_cannot_be_read_asks() {
    let home = Home::new();
    for input in [json!(null), json!({"command": 7}), json!({"command": {"a": "ls"}})] {
        assert_eq!(home.capped_tool("", "Bash", input.clone()).verdict(), "ask", "{input}");
    }
    for (command, cause) in
        [("ls\nif then", "does not parse (line 2"), ("echo 'open", "does not parse"), ("ls\0", "NUL")]
    {
        let reply = home.capped_bash("", command);
        assert!(reply.verdict() == "ask" && reply.reason().contains(cause), "{reply:?}");
    }
}

#[test]
fn a_broken_rule_asks_with_its_line_and_other_denies_stand() {
    let home = Home::new();
    let nested = ["(", "{", "!", "`${", "[", "if false {} else "].map(|opening| opening.repeat(50_000));
    let broken = [
        "let = ;",
        "alow();",
        "allow(); 1 / 0;",
        r#"throw "no";"#,
        r#"eval("allow()");"#,
        r#"Fn("eval").call("allow()");"#,
        "sleep(100);",
        r#"import "other" as other;"#,
        "fn again() { again() } again();",
    ];
    for source in broken.into_iter().chain(nested.iter().map(String::as_str)) {
        home.rule("bad", &format!("// The fault is on the second line.\n{source}"));
        home.assert_blames("bad.rhai:2");
    }
}

#[test]
fn a_rule_that_runs_away_is_stopped_and_other_denies_stand() {
    let home = Home::new();
    for source in [
        "loop { allow(); }",
        "loop { try { loop {} } catch {} }",
        "loop { s += s; }",
        "loop { s.to_upper(); }",
        r#"s.replace("x", s);"#,
        "s.replace('x', s);",
        "let a = []; a.pad(100000, 1); a.joined(s);",
        "let a = []; a.pad(1000000000, 1);",
        "let a = []; loop { a.push(1); }",
        "let a = [1]; loop { a = [a, a]; }",
        "let a = []; loop { a = [a]; }",
        "let a = #{}; loop { a = #{inner: a}; }",
    ] {
        home.rule("bad", &format!("{LONG_TEXT}\n{source}"));
        let (verdict, reason) = home.unhurried("ls");
        assert!(verdict == "ask" && reason.contains("bad.rhai:") && reason.contains("limit"), "{source}: {reason}");
        assert_eq!(home.unhurried("sudo ls").0, "deny", "{source}");
    }
}

#[test]
fn replacing_text_still_works_under_the_size_limit() {
    let home = Home::new();
    home.rule("own", r#"let s = "a-b c"; s.replace("-", "+"); s.replace(' ', "=="); ask(s);"#);
    assert!(home.bash("ls").reason().ends_with("a+b==c"));
}

#[test]
fn a_huge_error_is_cut_short() {
    let home = Home::new();
    home.rule("bad", &format!("{LONG_TEXT} throw s;"));
    assert!(home.unhurried("ls").1.len() < 1000);
}

#[test]
fn a_rule_cannot_print_into_the_reply() {
    let home = Home::new();
    home.rule("noisy", r#"print("noise"); debug("noise");"#);
    home.assert_judges("");
}

#[test]
fn a_broken_script_asks_only_for_the_calls_that_it_would_have_seen() {
    let home = Home::new();
    home.rule("bad", "//! on: terraform\nlet = ;");
    home.write(".config/hallpass/programs/own.rhai", "//! programs: own\nalow();");
    home.expect("allow ls\n ask terraform plan\n ask own\n deny own; terraform plan; sudo ls");
    assert!(home.bash("own").reason().contains("own.rhai:2"));
}

#[test]
fn broken_settings_ask_with_the_cause() {
    for (name, content, cause) in [
        ("config.toml", &b"\nreadable = ["[..], "config.toml:2"),
        ("config.toml", b"secret = []", "unknown field `secret`"),
        ("config.toml", b"version = 99", "version 1"),
        ("config.toml", &[&b"readable = "[..], &[b'['; 50_000]].concat(), "config.toml:1"),
        ("trust.json", b"{\"version\": 1, ", "trust.json"),
        ("manifests/own.json", &[b'['; 50_000], "not a blueprint manifest"),
        ("rules/own.rhai", b"// caf\xe9", "UTF-8"),
        ("rules/own.rhai", &vec![b' '; 2 << 20], "own.rhai"),
    ] {
        let home = Home::new();
        home.write(&format!(".config/hallpass/{name}"), content);
        home.assert_blames(cause);
    }
}

#[test]
fn running_out_of_time_or_stack_asks() {
    let home = Home::new();
    // Each of these commands spends the script's whole allowance of time.
    home.write(".config/hallpass/programs/slow.rhai", "//! programs: slow\nlet a = []; loop { a.push(1); }");
    let slow = home.capped_bash("", &"slow\n".repeat(1000));
    assert!(slow.verdict() == "ask" && slow.reason().contains("no verdict in 2 seconds"), "{slow:?}");
    // Freeing the chain recurses once for each link.
    home.rule("deep", "let last = || 1; loop { let before = last; last = || before.call(); }");
    assert_eq!(home.capped_bash("ulimit -s 1024", "ls").verdict(), "ask");
}

#[test]
fn a_fifo_or_device_in_place_of_a_policy_file_asks() {
    let own = ["config.toml", "trust.json", "rules/own.rhai", "programs/own.rhai", "manifests/own.json"];
    let project = ["rules/own.rhai", "manifests/own.json"].map(|name| format!("project/.hallpass/{name}"));
    for name in own.map(|name| format!(".config/hallpass/{name}")).into_iter().chain(project) {
        let home = Home::new();
        home.link(&name, "/dev/zero");
        home.assert_blames(&name);
        fs::remove_file(home.path.join(&name)).unwrap();
        home.fifo(&name);
        home.assert_blames(&name);
    }
}

#[test]
fn a_fifo_in_the_project_is_never_waited_for() {
    for name in [".git/index", ".git/config", ".git/HEAD", ".gitignore", "package.json", "Makefile", "run.sh"] {
        let home = Home::new();
        home.run(&["trust"]).ok();
        home.fifo(&format!("project/{name}"));
        let reply = home.capped_bash("", "git status; npm test; make; sh run.sh; rg x; rm -r target; sudo ls");
        assert_eq!(reply.verdict(), "deny", "{name}: {reply:?}");
    }
}

#[test]
fn a_fifo_named_on_the_command_line_is_refused() {
    let home = Home::new();
    home.fifo("project/pipe.json");
    home.fifo(".claude/settings.json");
    for arguments in ["policy test --file pipe.json", "manifest add pipe.json", "audit verify pipe.json", "init"] {
        let ran = home.capped("", &arguments.split(' ').collect::<Vec<_>>(), b"");
        assert!(ran.code > 0 && [ran.out, ran.err].concat().contains("regular file"), "{arguments}");
    }
}

#[test]
fn it_judges_without_the_home_variable() {
    let home = Home::new();
    // `init` writes `--home`, so the hook does not need the variable.
    home.assert_judges(r#"set -- "$@" --home "$HOME"; unset HOME"#);
    let ran = home.capped("HOME=relative", &["trust"], b"");
    assert!(ran.code == 1 && ran.err.contains("set HOME"), "{ran:?}");
}

#[test]
fn it_judges_in_a_deleted_folder() {
    let home = Home::new();
    let leave = "mkdir gone; cd gone; rmdir ../gone";
    home.assert_judges(leave);
    let ran = home.capped(leave, &["policy", "test", "ls"], b"");
    assert!(ran.code == 1 && ran.err.contains("cannot open the folder"), "{ran:?}");
    let call = json!({"cwd": home.project.join("gone"), "tool_name": "Bash", "tool_input": {"command": "cat ../.env"}});
    assert_eq!(home.hook(&home.payload("PreToolUse", call)).verdict(), "ask");
}

#[test]
fn a_log_that_cannot_be_written_changes_no_verdict() {
    let home = Home::new();
    // No file may grow, as on a full disk.
    home.assert_judges("ulimit -f 0");
    home.assert_judges("ulimit -f 0; trap '' XFSZ");
    home.assert_judges("");
    home.run(&["audit", "verify"]).ok();

    let log = home.path.join(LOG);
    let file = fs::read_dir(&log).unwrap().next().unwrap().unwrap();
    let name = format!("{LOG}/{}", file.file_name().display());
    fs::remove_file(file.path()).unwrap();
    fs::set_permissions(&log, Permissions::from_mode(0o500)).unwrap();
    home.assert_judges("");
    fs::set_permissions(&log, Permissions::from_mode(0o700)).unwrap();

    home.fifo(&name);
    home.fifo(".local/state/hallpass/key");
    home.assert_judges("");
    fs::remove_dir_all(&log).unwrap();
    home.write(LOG, "a file in place of the folder");
    home.assert_judges("");
}
