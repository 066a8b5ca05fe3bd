use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde::Serialize;
use serde_json::{Value, json};

use crate::home::{BINARY, Home, finish};

pub const SETTINGS: &str = ".claude/settings.json";
/// Each host with its user's file and its project's.
pub const HOSTS: [(&str, &str, &str); 5] = [
    ("claude", SETTINGS, "project/.claude/settings.local.json"),
    ("codex", ".codex/hooks.json", "project/.codex/hooks.json"),
    ("gemini", ".gemini/settings.json", "project/.gemini/settings.json"),
    ("cursor", ".cursor/hooks.json", "project/.cursor/hooks.json"),
    ("copilot", ".copilot/hooks/hallpass.json", "project/.github/hooks/hallpass.json"),
];

pub fn parsed(home: &Home, name: &str) -> Value {
    serde_json::from_str(home.read(name).trim_start_matches('\u{feff}')).unwrap()
}

pub fn edit(home: &Home, name: &str, change: impl FnOnce(&mut Value)) {
    let mut settings = parsed(home, name);
    change(&mut settings);
    home.write(name, format!("{settings:#}"));
}

#[test]
fn registers_absolute_paths_for_the_events_of_the_log() {
    let home = Home::new();
    assert!(home.run(&["init"]).ok().out.contains("hallpass doctor"));
    let folder = home.path.display();
    let binary = fs::canonicalize(BINARY).unwrap();
    let command = format!(
        "{} hook --host claude --home {folder} --config {folder}/.config/hallpass --state {folder}/.local/state/hallpass",
        shell_words::quote(binary.to_str().unwrap())
    );
    let entry = json!([{"hooks": [{"type": "command", "command": command, "timeout": 10}]}]);
    let events = ["PreToolUse", "PostToolUse", "PostToolUseFailure", "SessionStart", "SessionEnd"];
    assert_eq!(parsed(&home, SETTINGS), json!({"hooks": Value::from_iter(events.map(|event| (event, entry.clone())))}));
}

#[test]
fn every_host_and_scope_is_idempotent_and_leaves_no_file_behind() {
    let home = Home::new();
    for (host, user, project) in HOSTS {
        for (name, options) in [(user, vec!["--host", host]), (project, vec!["--host", host, "--project"])] {
            let run = |words: &[&str]| home.run(&[words, &options].concat()).ok().out;
            run(&["init", "--strict"]);
            let first = home.read(name);
            assert!(run(&["init", "--strict"]).contains("already registered"));
            assert_eq!(home.read(name), first);
            run(&["uninstall"]);
            assert!(!home.path.join(name).exists(), "{name}");
            assert!(run(&["uninstall"]).contains("nothing of hallpass's"));
        }
    }
}

#[test]
fn strict_uses_each_hosts_own_way_to_block() {
    let home = Home::new();
    for ((host, name, _), sign) in
        HOSTS.into_iter().zip(["\"onFailure\": \"block\"", "|| exit 2", "|| exit 2", "failClosed"])
    {
        home.run(&["init", "--host", host]).ok();
        let lenient = home.read(name);
        home.run(&["init", "--host", host, "--strict"]).ok();
        assert!(!lenient.contains(sign) && home.read(name).contains(sign), "{host}");
        home.run(&["init", "--host", host]).ok();
        assert_eq!(home.read(name), lenient);
    }
}

#[test]
fn a_dry_run_shows_the_diff_and_writes_nothing() {
    let home = Home::new();
    let shown = home.run(&["init", "--dry-run"]).ok().out;
    assert!(shown.contains("+    \"PreToolUse\": [") && !shown.contains('\x1b'), "{shown}");
    assert_eq!(fs::read_dir(&home.path).unwrap().count(), 1);
}

#[test]
fn a_file_that_cannot_be_edited_safely_is_refused_and_kept() {
    let home = Home::new();
    let cases: [(&[u8], &str); 8] = [
        (b"{\"a\": 1,\n}", "line 2"),
        (b"{} // note", "not valid JSON"),
        (b"{\"a\": \"one\ntwo\"}", "not valid JSON"),
        (b"[]", "not a JSON object"),
        (b"{\"hooks\": []}", "`hooks` is not an object"),
        (b"{\"hooks\": {\"SessionEnd\": {}}}", "`hooks.SessionEnd` is not an array"),
        (b"{\"hooks\": {}, \"hooks\": {}}", "appears twice"),
        (b"\xff\xfe{\0}\0", "not UTF-8"),
    ];
    for (content, cause) in cases {
        let path = home.write(SETTINGS, content);
        let ran = home.run(&["init"]);
        assert!(ran.code == 1 && ran.err.contains(cause) && ran.err.contains(SETTINGS), "{ran:?}");
        assert_eq!(fs::read(path).unwrap(), content);
    }
    home.write(SETTINGS, format!("{{\"a\": {}{}}}", "[".repeat(100_000), "]".repeat(100_000)));
    assert_eq!(home.run(&["init"]).code, 1);
}

#[test]
fn a_link_the_mode_and_a_backup_survive() {
    let home = Home::new();
    let real = home.write("dotfiles/claude.json", "{\"model\": \"opus\"}");
    fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
    fs::create_dir(home.path.join(".claude")).unwrap();
    symlink("../dotfiles/claude.json", home.path.join(SETTINGS)).unwrap();
    let out = home.run(&["init"]).ok().out;
    assert!(home.path.join(SETTINGS).is_symlink() && home.read("dotfiles/claude.json").contains("PreToolUse"));
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o640);
    let backup = out.lines().find_map(|line| line.strip_prefix("Backup: ")).unwrap();
    assert_eq!(fs::read_to_string(backup).unwrap(), "{\"model\": \"opus\"}");
    assert_eq!(fs::metadata(backup).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn geminis_comments_survive_an_edit_in_between() {
    let (home, name) = (Home::new(), ".gemini/settings.json");
    home.write(name, "{\n  // Dark.\n  \"theme\": \"night\"\n}\n");
    home.run(&["init", "--host", "gemini"]).ok();
    home.write(name, home.read(name).replace("Dark.", "Darker."));
    home.run(&["uninstall", "--host", "gemini"]).ok();
    assert_eq!(home.read(name), "{\n  // Darker.\n  \"theme\": \"night\"\n}\n");
}

#[test]
fn an_old_entry_is_replaced_and_its_neighbours_stay() {
    let home = Home::new();
    let hook = |command: &str| json!({"type": "command", "command": command});
    let others = [hook("hallpass hook | tee log"), hook("echo hallpass hook"), hook("other hook --host claude")];
    let hooks = [&[hook("/old/hallpass hook")], &others[..]].concat();
    home.write(SETTINGS, json!({"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": hooks}]}}).to_string());
    home.run(&["init"]).ok();
    let groups = parsed(&home, SETTINGS)["hooks"]["PreToolUse"].take();
    assert_eq!((groups.as_array().unwrap().len(), &groups[0]), (2, &json!({"matcher": "Bash", "hooks": others})));
}

#[test]
fn a_moved_settings_folder_is_followed() {
    let home = Home::new();
    finish(home.command(BINARY).arg("init").env("CLAUDE_CONFIG_DIR", home.path.join("work")), b"").ok();
    assert!(home.read("work/settings.json").contains("PreToolUse") && !home.path.join(".claude").exists());
}

#[test]
fn completions_and_manual_pages_come_from_the_definition() {
    let home = Home::new();
    for shell in ["bash", "zsh", "fish"] {
        assert!(home.run(&["completions", shell]).ok().out.contains("dry-run"), "{shell}");
    }
    assert!(home.run(&["man"]).ok().out.contains(".TH hallpass 1"));
    home.run(&["man", "pages"]).ok();
    assert!(home.read("project/pages/hallpass-init.1").contains("strict"));
}

fn any_json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map_into(),
        any::<i64>().prop_map_into(),
        ".{0,8}".prop_map_into()
    ];
    leaf.prop_recursive(3, 12, 3, |inner| {
        let array = prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from);
        prop_oneof![array, prop::collection::vec((".{0,4}", inner), 0..3).prop_map(Value::from_iter)]
    })
}

fn any_settings() -> impl Strategy<Value = Value> {
    let hook = ".{0,12}".prop_map(|command| json!({"type": "command", "command": command}));
    let group = prop::collection::vec(hook, 0..3).prop_map(|hooks| json!({"matcher": "Bash", "hooks": hooks}));
    let groups = prop::collection::vec(prop_oneof![3 => group, 1 => any_json()], 0..3);
    let event = "PreToolUse|preToolUse|BeforeTool|SessionStart|sessionEnd|Stop|Other";
    let hooks = prop::option::weighted(0.8, prop::collection::vec((event, groups), 0..4).prop_map(Value::from_iter));
    let others = prop::collection::vec(("model|permissions|version|[a-zé ]{1,3}", any_json()), 0..4);
    (others, hooks).prop_map(|(others, hooks)| others.into_iter().chain(hooks.map(|it| ("hooks".into(), it))).collect())
}

fn laid_out(settings: &Value, indent: Option<&str>, newline: &str, bom: &str, end: &str) -> String {
    let mut bytes = Vec::new();
    match indent.map(|indent| serde_json::ser::PrettyFormatter::with_indent(indent.as_bytes())) {
        Some(pretty) => settings.serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, pretty)).unwrap(),
        None => serde_json::to_writer(&mut bytes, settings).unwrap(),
    }
    format!("{bom}{}{end}", String::from_utf8(bytes).unwrap()).replace('\n', newline)
}

#[test]
fn init_then_uninstall_gives_back_the_same_settings() {
    let home = Home::new();
    let config = Config { cases: 150, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() };
    let layout = (prop::option::of("  |    |\t"), "\n|\r\n", "\u{feff}?", "\n{0,2}");
    proptest!(config, |(settings in any_settings(), (indent, newline, bom, end) in layout, host in 0..HOSTS.len())| {
        let (host, name, _) = HOSTS[host];
        let text = laid_out(&settings, indent.as_deref(), &newline, &bom, &end);
        home.write(name, &text);
        home.run(&["init", "--host", host]).ok();
        home.run(&["init", "--host", host, "--strict"]).ok();
        home.run(&["uninstall", "--host", host]).ok();
        prop_assert_eq!(home.read(name), text);

        // After an edit in between, the old bytes are no use and the entries have to be picked out.
        home.run(&["init", "--host", host]).ok();
        home.write(name, home.read(name).replacen('{', "{\"edited\": true,", 1));
        home.run(&["uninstall", "--host", host]).ok();
        let mut expected = settings;
        expected["edited"] = true.into();
        prop_assert_eq!(parsed(&home, name), expected);
    });
}
