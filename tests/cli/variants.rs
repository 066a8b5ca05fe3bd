//! A file as people really save or type it gives the same result as a clean one, or a message that names the cause.

use std::fs;

use crate::home::Home;

const CONFIG: &str = ".config/hallpass/config.toml";

/// The same text, as different editors and systems save it.
fn saved(text: &str) -> [String; 6] {
    [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replacen('\n', "\r\n", 1),
        text.replace('\n', " \t\n"),
        format!("\n \n{text}\n\n"),
        text.trim_end().to_owned(),
    ]
}

#[test]
fn scripts_read_the_same_however_they_are_saved() {
    let rule = "//! Déploiement.\n//! on: one, two\nif part.args.among(`up\n  down`) { deny(\"No.\"); }\nallow();\n";
    let program = "//! programs: three\nreads(part.options(`-n\n  -o=write`).operands);\n";
    let typed = |text: &str| [text.replace('\n', "\r"), text.replace(": ", ":\u{a0}"), text.replace("//! ", "  //!")];
    let all = |text| saved(text).into_iter().chain(typed(text));
    let home = Home::new();
    home.rule("empty", "");
    for (rule, program) in all(rule).zip(all(program)) {
        home.write(".config/hallpass/Rules/ma règle (2).RHAI", rule);
        home.write(".config/hallpass/PROGRAMS/outil.Rhai", program);
        home.expect("allow one\n deny two up\n pass other\n allow three -n a\n pass three -o a\n ask three .env");
    }
}

#[test]
fn a_header_that_would_be_misread_asks_with_its_line() {
    let home = Home::new();
    for (header, cause) in [
        ("/* Licence. */\n//! on: own", ":2: this is not read as a header"),
        ("let x = 1;\n//! on: own", ":2: this is not read as a header"),
        ("//! on: own\nlet x = 1;\n//! needs: trust", ":3: this is not read as a header"),
        ("/// on: own", ":1: this is not read as a header"),
        ("// on: own", ":1: this is not read as a header"),
        ("//! on = own", ":1: this is not read as a header"),
        ("//! on own", ":1: this is not read as a header"),
        ("//! on:", ":1: `on` has no value"),
        ("//! on: \"own\"", ":1: `\"own\"` is no name"),
        ("//! on: [own]", ":1: `[own]` is no name"),
        ("//! on: own # not make", ":1: `#` is no name"),
        ("//! on: own\n//! need: trust", ":2: a header has no key `need`"),
    ] {
        home.rule("own", &format!("{header}\nallow();"));
        home.assert_blames(&format!("own.rhai{cause}"));
        let checked = home.run(&["policy", "check", "own"]);
        assert!(checked.code == 1 && checked.out.contains(&cause[4..]), "{checked:?}");
    }
}

#[test]
fn prose_is_not_taken_for_a_header() {
    let home = Home::new();
    for prose in
        ["//! On Fridays.", "//! Note: never\n//! on the main branch", "// Needs: a review", "//! on: own\n// on: old"]
    {
        home.rule("own", &format!("{prose}\nif part.matches(\"own\") {{ deny(\"No.\"); }}"));
        home.expect("allow ls\n deny own");
    }
}

#[test]
fn the_config_reads_the_same_however_it_is_saved() {
    let home = Home::new();
    for text in saved("version = 1\n# Clés.\nsecrets = [\"mes clés\"]\n") {
        home.write(".config/hallpass/Config.TOML", text);
        home.expect("ask cat 'mes clés/a'\n allow cat README.md");
    }
}

#[test]
fn a_secret_is_found_however_its_path_is_typed() {
    let home = Home::new();
    home.write("project/private/a.txt", "");
    home.link("shortcut", &home.project);
    for name in [
        "./private",
        " private ",
        "PRIVATE/",
        "private//*.txt",
        "~/project/./private",
        "~/shortcut/private/*",
        "/**/a.txt",
    ] {
        home.write(CONFIG, format!("secrets = [{name:?}]"));
        let reply = home.bash("cat private/a.txt");
        assert!(reply.reason().contains("read-secret"), "{name}: {reply:?}");
        home.expect("allow cat README.md");
    }
    for name in ["$HOME/project/private", "~dev/private", "!private", "../project/private", ""] {
        home.write(CONFIG, format!("secrets = [{name:?}]"));
        home.assert_blames(&format!("config.toml:1: the secret {name:?} must"));
    }
}

#[test]
fn markdown_and_manifests_read_the_same_however_they_are_saved() {
    let home = Home::new();
    for text in saved("```Bash\nown check  # été\nown list\n```\n```sh No-Blueprint\nown ship\n```\n") {
        home.write("project/mes outils/skills/Notes (é).MD", text);
        home.run(&["manifest", "build", "mes outils"]).ok();
        for manifest in saved(&home.read("project/mes outils/blueprint-manifest.json")) {
            home.write(".config/hallpass/Manifests/mes outils.JSON", manifest);
            home.expect("allow own check⏎own list\n pass own ship");
        }
    }
}

#[test]
fn cases_read_the_same_however_they_are_saved() {
    let home = Home::new();
    let run = |text: &str| {
        home.write("project/mes cas.JSONL", text);
        home.run(&["policy", "test", "--json", "--file", "mes cas.JSONL"])
    };
    let cases = r#"{"command": "ls", "expect": "allow", "why": "été"}
                   {"command": "sudo ls", "expect": "allow"}"#;
    for text in saved(cases) {
        let report = run(&text).json();
        assert_eq!((&report["total"], &report["failed"]), (&2.into(), &1.into()), "{text:?}");
    }
    for key in ["Expect", "expected", "CWD"] {
        let ran = run(&format!("\n{{\"command\": \"ls\", \"{key}\": \"deny\"}}"));
        assert!(ran.code > 0 && ran.err.contains(&format!("JSONL:2: a case has no key `{key}`")), "{ran:?}");
    }
}

#[test]
fn settings_keep_their_bytes_however_they_are_saved() {
    for text in saved("{\n  \"env\": {\"NAME\": \"José\"}\n}\n") {
        let home = Home::new();
        let file = home.write(".claude/settings.json", &text);
        home.run(&["init"]).ok();
        assert!(home.read(".claude/settings.json").contains("PreToolUse"));
        home.run(&["uninstall"]).ok();
        assert_eq!(fs::read_to_string(file).unwrap(), text);
    }
}
