//! What a script or a rule has not looked at is not allowed.

use hallpass::model::Hazard;
use strum::VariantNames;

use crate::home::Home;

/// Checks the table against one script for `acme`.
#[track_caller]
fn with_script(source: &str, table: &str) {
    let home = Home::new();
    home.program("acme", source);
    home.expect(table);
}

#[test]
fn every_argument_must_be_accounted_for() {
    with_script("", "pass acme\npass acme x");
    with_script("ignores(part.args);", "allow acme\nallow acme --any thing");
    with_script(
        r#"if part.args.at(0) == "deploy" { hazard("destroy-remote"); }"#,
        "ask acme deploy\npass acme nuke --all\npass acme",
    );
    with_script(r#"part.options("-v -n=");"#, "allow acme -v -n 3\npass acme -x\npass acme ~/.ssh/id_rsa");
    with_script(
        r#"let args = part.options("-v"); if args.first.among("show list") { reads(args.rest.at(0)); }"#,
        "allow acme show README.md\npass acme show README.md package.json\npass acme drop README.md",
    );
    with_script(r#"part.options("-c=read");"#, "allow acme -c nuke\npass acme -c nuke nuke");
    with_script(r#"ignores(part.options("").first);"#, "allow acme a\npass acme a a");
    with_script("reads(part.args);", "allow acme README.md\npass acme --delete README.md");
}

#[test]
fn a_test_on_an_unknown_word_is_not_taken_for_no() {
    let tests = [
        r#"mode == "wipe""#,
        r#"!(mode != "wipe")"#,
        r#"mode.among("wipe burn")"#,
        r#"mode.contains("wipe")"#,
        r#"mode.starts_with("wi")"#,
        r#"mode.ends_with("pe")"#,
        r#"["wipe"].contains(mode)"#,
        r#"mode in ["wipe"]"#,
        r#"mode.split(",")[0] == "wipe""#,
        r#"mode.split(',')[0] == "wipe""#,
        r#"mode.split("p", 2).len() == 2"#,
        r#"mode.index_of('p') >= 0"#,
        r#"mode.ends_with('e')"#,
        r#"mode[0] == 'w'"#,
        r#"mode.sub_string(0, 2) == "wi""#,
        r#"mode in #{ wipe: 1 }"#,
        r#"mode.len > 0 && mode.sub_string(1) == "ipe""#,
        r#"is_risky(mode)"#,
        r#"are_risky([mode])"#,
        r#"switch [mode] { ["wipe"] => true, _ => false }"#,
        r#"switch mode { "wipe" => true, _ => false }"#,
        r#"mode.to_lower() == "wipe""#,
    ];
    for test in tests {
        let source = format!(
            r#"let mode = part.options("--mode=").value("--mode"); ignores(mode); if {test} {{ opaque("wipes"); }}"#
        );
        with_script(&source, "allow acme --mode=show\npass acme --mode=wipe\npass acme --mode=\"$(cat README.md)\"");
    }
}

#[test]
fn a_name_outside_its_set_is_a_fault() {
    with_script(r#"if part.options("--force").has("--forse") { opaque("forces"); }"#, "ask acme --force");
    with_script(r#"hazard("destroy_remote");"#, "ask acme");
}

#[test]
fn the_shipped_rules_handle_every_hazard_and_one_that_no_rule_handles_asks() {
    let home = Home::new();
    home.program("acme", "hazard(part.args[0]);");
    let reason = |hazard: &str| home.bash(&format!("acme {hazard}")).reason();
    let (own, others): (Vec<&str>, _) = Hazard::VARIANTS.iter().partition(|hazard| **hazard == "change-hallpass");
    assert!(reason(own[0]).starts_with("hallpass [self-protect/"));
    for hazard in &others {
        assert!(reason(hazard).starts_with("hallpass [deny/"), "{}", reason(hazard));
    }
    home.rule("deny", "//! replaces: deny\n");
    for hazard in others {
        assert!(reason(hazard).starts_with("hallpass [hallpass/hazard]"), "{}", reason(hazard));
    }
}

#[test]
fn an_allow_with_no_pattern_leaves_out_folders_and_variables() {
    let home = Home::new();
    home.rule("acme", r#"if part.program == "acme" { allow(); }"#);
    home.expect("allow acme status\nallow CI=1 acme\npass /tmp/acme status\npass ./acme\npass PATH=. acme status");
    home.rule("acme", "//! on: call\nif request.parts.all(|step| step.program == \"acme\") { allow(); }");
    home.expect("allow acme x; acme y\npass acme x; /tmp/acme y\npass PATH=. acme x");
    home.rule("acme", r#"allow("./acme *"); allow("STAGE=dev acme *");"#);
    home.expect("allow ./acme status\nallow STAGE=dev acme x\npass /tmp/acme status\npass STAGE=prod acme x");
}

#[test]
fn a_pattern_allows_whatever_was_tested_before_it() {
    let home = Home::new();
    home.rule("acme", r#"let loose = part.matches("acme status *"); allow("acme -q status"); allow("other");"#);
    home.expect("allow acme -q status\npass acme status\nallow other");
}

#[test]
fn is_fits_exactly_and_matches_loosely() {
    let home = Home::new();
    home.rule("acme", "//! on: acme\nif !part.is(\"acme status *\") { deny(\"Only status.\"); }");
    home.expect("pass acme status -v\ndeny acme --wipe status\ndeny ./acme status\ndeny acme \"$(cat README.md)\"");
    home.rule("acme", r#"if part.matches("acme status *") { deny("No status."); }"#);
    home.expect("deny acme --wipe status\ndeny ./acme status\npass acme sync");
}

#[test]
fn a_routine_name_vouches_only_for_what_cannot_be_seen() {
    let home = Home::new();
    home.run(&["trust"]).ok();
    let bodies = [
        ("allow", "housestyle --strict src && eslint --new-option ."),
        ("allow", "tsc && cp README.md target/"),
        ("pass", "vercel --prod"),
        ("pass", "housestyle deploy"),
        ("pass", "npm install left-pad"),
        ("pass", "echo x > ~/.vimrc"),
        ("pass", "tsc && git push"),
        ("pass", "tsc && npm publish"),
        ("pass", "curl https://example.com/"),
        ("pass", "kill 4242"),
        ("deny", "tsc && git push --force"),
    ];
    for (verdict, body) in bodies {
        home.write("project/package.json", serde_json::json!({"scripts": {"build": body}}).to_string());
        assert_eq!(home.bash("npm run build").verdict(), verdict, "{body}");
    }
}

#[test]
fn a_script_that_git_does_not_track_has_no_name_to_vouch_for_it() {
    let home = Home::new();
    home.run(&["trust"]).ok();
    home.write("project/test_orders.py", "import shop\n");
    home.expect("pass python3 test_orders.py\nallow pytest test_orders.py");
    home.git("add test_orders.py");
    home.expect("allow python3 test_orders.py");
}
