//! Rules that go by what a command does, and reasons that say so.

use crate::home::Home;

#[test]
fn a_rule_can_allow_pushing_branches_and_never_main() {
    let home = Home::new();
    home.rule(
        "branches",
        r#"//! on: pushes
        if part.pushes.some(|push| push.is_default_branch) { return deny("Open a pull request."); }
        let is_plain = |push| push.place == "project" && push.action == "update" && push.branch != "";
        if part.understood && part.pushes.all(is_plain) { allow("git push *"); }"#,
    );
    home.expect(
        r#"allow git push -u origin topic
           allow git push origin main:topic
           deny  git push
           deny  git push origin HEAD
           deny  git push origin topic:refs/heads/main
           deny  git push origin topic main
           deny  git push origin +topic
           pass  git push --all
           pass  git push origin refs/tags/v1
           pass  git push origin "$(cat README.md)"
           pass  git push --receive-pack=./x origin topic"#,
    );
    home.git("init -qb main ../other");
    home.git("switch -qc topic");
    home.expect("allow git push\npass git switch main && git push\npass cd ../other && git push origin main:topic");
}

#[test]
fn a_push_is_still_a_send_and_a_move_a_write_and_a_delete() {
    let home = Home::new();
    home.rule("kinds", "//! on: sends\ndeny(\"Sends.\");");
    home.rule("moves", "//! on: deletes\nif part.has(\"write\") { ask(\"Both.\"); }");
    home.expect("deny git push origin topic\nask mv README.md INTRO.md\npass rm README.md");
}

#[test]
fn an_effect_elsewhere_is_not_one_on_this_machine() {
    let home = Home::new();
    home.program("boxed", r#"in_container("web"); runs(part.args);"#);
    home.run(&["trust"]).ok();
    home.expect("allow cat README.md\npass boxed cat README.md\npass boxed touch new\npass boxed uptime");
    home.rule("harmless", "//! on: pending\nif !part.has(\"send delete\") { allow(); }");
    home.expect("allow boxed touch new\npass boxed rm /data/x\npass boxed other");
    let parts = home.run(&["policy", "test", "boxed touch /srv/new"]).ok().out;
    assert!(parts.contains("/srv/new in the container web"), "{parts}");
}

#[test]
fn a_write_says_what_becomes_of_the_old_content() {
    let home = Home::new();
    home.rule("action", "//! on: writes\nfor file in part.writes { ask(file.operation + \" \" + file.action); }");
    let actions = [
        ("echo x > new", "write create"),
        ("echo x >> README.md", "write edit"),
        ("sed -i s/a/b/ README.md", "write edit"),
        ("echo x > README.md", "write replace"),
        ("cp package.json README.md", "write replace"),
        ("mkdir docs", "new_folder"),
        ("chmod +x README.md", "mode_change"),
    ];
    for (command, action) in actions {
        let reason = home.bash(command).reason();
        assert!(reason.trim_end().ends_with(action), "{command}: {reason}");
    }
}

#[test]
fn a_reason_names_the_gravest_thing_that_the_command_does() {
    let home = Home::new();
    home.write("Documents/letter.txt", "");
    let reasons = [
        ("rm ~/Documents/*", "would delete"),
        ("kubectl apply -f app.yaml", "would deploy"),
        ("git push origin topic", "would push"),
        ("npm publish", "would publish"),
        ("npm install left-pad", "left-pad, which no lockfile names"),
    ];
    for (command, phrase) in reasons {
        let reason = home.run(&["policy", "test", "--json", "--trusted", command]).ok().json()["reason"].to_string();
        assert!(reason.contains(phrase), "{reason}");
    }
}
