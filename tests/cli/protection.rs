//! The policy cannot be changed through a link, or lost without a word.

use std::fs;
use std::os::unix::fs::symlink;

use serde_json::json;

use crate::home::{BINARY, Home, finish};

fn link(home: &Home, name: &str, target: &str) {
    let path = home.path.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    symlink(home.path.join(target), path).unwrap();
}

fn trusted() -> Home {
    let home = Home::new();
    home.run(&["trust"]).ok();
    home
}

#[test]
fn what_a_policy_link_leads_to_is_guarded() {
    let links = [
        (".config/hallpass/rules", "project/dots", "dots/new.rhai"),
        (".config/hallpass/rules/mine.rhai", "project/dots/mine.rhai", "dots/mine.rhai"),
        (".config/hallpass/programs/mine.rhai", "project/dots/mine.rhai", "dots/mine.rhai"),
        (".config/hallpass/config.toml", "project/dots/mine.toml", "dots/mine.toml"),
        (".copilot/hooks/hallpass.json", "project/dots/mine.toml", "dots/mine.toml"),
    ];
    for (name, target, file) in links {
        let home = trusted();
        home.write("project/dots/mine.rhai", "");
        home.write("project/dots/mine.toml", "");
        home.expect(&format!("allow echo x > {file}"));
        link(&home, name, target);
        home.expect(&format!("ask echo x > {file}\nask mv dots other\nallow cat {file}\nallow echo x > other"));
    }
}

#[test]
fn a_link_on_the_way_is_guarded_too() {
    let home = trusted();
    home.write("store/mine.rhai", "");
    link(&home, "project/current", "store");
    link(&home, ".config/hallpass/rules", "project/current");
    home.expect("ask mv current old");
}

#[test]
fn no_agents_settings_or_plugins_are_written_unasked() {
    trusted().expect(
        "ask   echo x > .github/copilot/settings.json
         ask   echo x > .github/copilot/settings.local.json
         pass  echo x > .agents/skills/a/SKILL.md
         pass  cp README.md .opencode/plugins/start.js
         pass  echo x > opencode.json
         pass  echo x > .github/extensions/a/extension.mjs
         allow mkdir -p .github/workflows && echo x > .github/workflows/ci.yml",
    );
}

#[test]
fn a_policy_that_is_out_of_reach_is_broken() {
    let names = ["", "/hallpass", "/hallpass/rules", "/hallpass/programs", "/hallpass/config.toml"];
    let mut homes = Vec::from(names.map(|name| {
        let home = Home::new();
        link(&home, &format!(".config{name}"), "gone");
        home
    }));
    for name in [".config/hallpass", ".config/hallpass/rules"] {
        homes.push(Home::new());
        homes.last().unwrap().write(name, "");
    }
    for home in homes {
        home.expect("ask cat README.md\ndeny rm -rf ~");
        assert!(home.bash("ls").reason().contains(".config"), "{}", home.bash("ls").reason());
        assert!(home.run(&["doctor"]).out.contains("policy check"), "{}", home.run(&["doctor"]).out);
    }
}

#[test]
fn a_hook_with_no_home_asks() {
    let home = Home::new();
    let payload = home.payload("PreToolUse", json!({"tool_name": "Bash", "tool_input": {"command": "ls"}}));
    for (value, cause) in [("", "set HOME"), ("relative", "set HOME"), ("/dev/null", "/dev/null/.config")] {
        let reply = finish(home.command(BINARY).env("HOME", value).arg("hook"), payload.to_string().as_bytes());
        assert!(reply.verdict() == "ask" && reply.reason().contains(cause), "{reply:?}");
    }
}

#[test]
fn a_projects_config_only_tightens() {
    let home = trusted();
    home.write("project/a.vault", "x");
    home.write("project/.hallpass/config.toml", r#"secrets = ["*.vault"]"#);
    home.expect("ask cat a.vault\nallow cat README.md\nallow cargo test");
    home.write("project/.hallpass/config.toml", r#"readable = ["~/docs"]"#);
    let reply = home.bash("cat ~/docs/a");
    assert!(reply.verdict() == "ask" && reply.reason().contains("can only tighten"), "{reply:?}");
}

#[test]
fn a_variable_that_the_hook_cannot_vouch_for_is_not_allowed() {
    trusted().expect(
        r#"pass  rm $TMPDIR
           ask   rm -r $TMPDIR
           allow echo "${TMPDIR:-/tmp}"
           pass  export RUSTC_WORKSPACE_WRAPPER=/opt/w
           pass  W=/opt/w; export W
           pass  export LANG=C; LANG=/tmp/x
           allow W=/opt/w; echo $W
           allow export CI=1; cargo test"#,
    );
}

#[test]
fn one_call_looks_through_a_limited_number_of_files() {
    let home = Home::new();
    for index in 0..1000 {
        home.write(&format!("project/lib/{index}"), "");
    }
    home.expect(
        "allow for s in a b c; do grep -rn $s lib; done
         deny  git push --force; grep -r x lib",
    );
    let many: Vec<String> = (0..65).map(|index| format!("grep -rn x{index} lib")).collect();
    assert_ne!(home.bash(&many.join("; ")).verdict(), "allow");
}
