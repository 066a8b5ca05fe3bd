//! What `policy check` and `policy test` tell a script's author.

use crate::home::Home;

/// Checks that the script fails a strict check with this message, on this line.
#[track_caller]
fn finds(file: &str, source: &str, line: usize, message: &str) {
    let home = Home::new();
    home.write(&format!(".config/hallpass/{file}.rhai"), source);
    let ran = home.run(&["policy", "check", "--own", "--strict"]);
    let said = ran.out + ran.err.as_str();
    assert!(ran.code == 1 && said.contains(message) && said.contains(&format!(".rhai:{line}")), "{said}");
    assert!(!said.contains("ImmutableString") && !said.contains("i64"), "{said}");
}

#[test]
fn an_example_that_is_met_by_a_crash_is_an_error() {
    finds("programs/acme", "//> ask acme\nreads(part.args[3]);", 1, "this example was not judged");
    finds("rules/acme", "//! on: acme\n//> ask acme\nif part.args[3] == \"\" { ask(\"Hm.\"); }", 2, "was not judged");
}

#[test]
fn never_needs_a_known_program() {
    finds("programs/acme", "//> never amce --wipe\nreads(part.options(\"-v\").operands);", 1, "amce");
}

#[test]
fn an_example_can_assert_an_effect() {
    let script = "//> does deploy staging: acme staging\ndeploys(part.options(\"-v\").operands);";
    let home = Home::new();
    home.program("acme", script);
    home.run(&["policy", "check", "--own", "--strict"]).ok();
    finds("programs/acme", &script.replace("deploys", "publishes"), 1, "but got `publish staging`");
}

#[test]
fn a_script_whose_meaning_rested_on_silence_is_pointed_at() {
    finds("programs/acme", "//! acme\nif part.args.at(0) == \"x\" { hazard(\"disk\"); }", 2, "does not parse its");
    finds("programs/acme", "//! acme\nlet args = part.options(\"-v\");", 2, "the operands are not used");
    finds(
        "programs/acme",
        "//! acme\nif part.options(\"-v\").first == \"x\" { opaque(\"x\"); }",
        2,
        "operands are not",
    );
    finds("rules/acme", "//! acme\nif part.program == \"acme\" { allow(); }", 2, "with no pattern");
    finds("rules/acme", "//! acme\nif !part.understood { ask(\"Hm.\"); }", 2, "a push or a deploy is understood");
    finds("rules/acme", "//! on: sends\nif part.sends[0].name != \"a\" { ask(\"Hm.\"); }", 2, "is not a host");
    finds("rules/acme", "//! acme\nif part.words.at(0) == \"./acme\" { allow(); }", 2, "with no pattern");
    finds("rules/acme", "//! on: pending\nif !part.has(\"write delete\") { allow(); }", 2, "this allows `git push`");
}

#[test]
fn a_negated_loose_match_is_pointed_at() {
    finds("rules/acme", "//! on: acme\nif !part.matches(\"acme status *\") { deny(\"No.\"); }", 2, "`!part.is(…)`");
}

#[test]
fn a_literal_outside_its_set_is_an_error() {
    finds("programs/acme", "ignores(part.args);\nhazard(\"destroy_remote\");", 2, "destroy-remote");
    finds("programs/acme", "let args = part.options(\"--force\");\nargs.has(\"--forse\");", 2, "--force");
    finds("rules/acme", "for file in part.writes {\nif file.place == \"projekt\" { ask(\"Hm.\"); } }", 2, "project");
    finds("rules/acme", "//! acme\nif part.has(\"wirte\") { ask(\"Hm.\"); }", 2, "write");
}

#[test]
fn a_wrong_call_is_shown_the_right_forms() {
    finds("programs/acme", "//> pass acme\nsearches(\"a\", 1);", 2, "searches(paths, patterns, prints_lines)");
    finds("programs/acme", "//> pass acme\nignores(part.args);\nhazard(3);", 1, "hazard(id)");
}

#[test]
fn a_test_shows_what_scripts_print_and_the_hook_does_not() {
    let home = Home::new();
    home.program("acme", "ignores(part.args); print(`saw ${part.args.at(0)}`);");
    home.rule("where", "print(request.host + \" in \" + request.mode);");
    let out = home.run(&["policy", "test", "--host", "codex", "--mode", "plan", "acme x"]).ok().out;
    assert!(out.contains("saw x") && out.contains("codex in plan"), "{out}");
    let reply = home.bash("acme x");
    assert_eq!(reply.verdict(), "allow");
    assert!(!(reply.out + reply.err.as_str()).contains("saw x"));
}
