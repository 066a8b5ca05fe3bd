//! `audit prune`.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use hallpass::world::sha256;
use serde_json::json;

use crate::audit::{STATE, audit, call, log, records, rewrite};
use crate::home::Home;

fn days_ago(days: u64) -> SystemTime {
    SystemTime::now() - Duration::from_secs(days * 86_400)
}

fn aged_session(home: &Home, session: &str, days: u64) -> PathBuf {
    call(home, session, "one", "ls", Some("PostToolUse"));
    let (file, time) = (log(home).file(session), humantime::format_rfc3339_millis(days_ago(days)).to_string());
    rewrite(&file, |record| record["timestamp"] = json!(time));
    file
}

fn session_state(home: &Home, session: &str, days: u64) -> PathBuf {
    let mark = home.write(&format!("{STATE}/sessions/{}/mark", &sha256(session)[..32]), "");
    for path in mark.ancestors().take(2) {
        File::open(path).unwrap().set_modified(days_ago(days)).unwrap();
    }
    mark.parent().unwrap().to_owned()
}

#[test]
fn only_old_sound_sessions_go() {
    let home = Home::new();
    let [old, kept, unnamed, tampered, resumed, linked] =
        ["old", "kept", "", "tampered", "resumed", "linked"].map(|session| aged_session(&home, session, 31));
    let recent = aged_session(&home, "recent", 29);
    File::open(&recent).unwrap().set_modified(days_ago(400)).unwrap();
    call(&home, "resumed", "two", "ls", None);
    fs::write(&tampered, fs::read_to_string(&tampered).unwrap().replace("success", "failure")).unwrap();
    let (outside, other_name) = (home.path.join("outside.jsonl"), old.with_file_name("s-copy.jsonl"));
    fs::copy(&old, &other_name).and(fs::rename(&linked, &outside)).and(symlink(&outside, &linked)).unwrap();

    let [old_state, orphan, kept_state, live_state] =
        ["old", "orphan", "kept", "resumed"].map(|id| session_state(&home, id, 31));
    let (fresh_orphan, linked_state) = (session_state(&home, "fresh", 1), old_state.with_file_name("0".repeat(32)));
    symlink(&home.project, &linked_state).and(symlink(&home.project, old_state.join("link"))).unwrap();
    let journal = home.write(&format!("{STATE}/journal/notes"), "kept");
    let gone = [old, old_state, orphan];
    let spared = [kept, unnamed, tampered, resumed, linked, recent, other_name, kept_state, live_state, fresh_orphan];

    let prune = ["prune", "--older-than", "30", "--keep-session", "kept"];
    let dry = audit(&home, &[&prune[..], &["--dry-run"]].concat()).ok();
    assert!(dry.out.ends_with("Would remove 1 log file and the state of 2 sessions.\n"), "{dry:?}");
    assert!(gone.iter().all(|path| path.exists()) && !log(&home).folder().join("_pruned.jsonl").exists());

    let ran = audit(&home, &prune).ok();
    assert_eq!(ran.out, dry.out.replace("Would remove", "Removed"));
    assert!(ran.err.contains("fails verification"));
    assert_eq!(gone.iter().find(|path| path.exists()), None);
    assert_eq!(spared.iter().chain([&journal, &linked_state.join("README.md")]).find(|path| !path.exists()), None);
}

#[test]
fn anchors_verify_after_a_prune_and_after_the_session_resumes() {
    let home = Home::new();
    let file = aged_session(&home, "old", 40);
    home.write("project/at-end.json", audit(&home, &["anchor"]).ok().out);
    let whole = fs::read_to_string(&file).unwrap();
    fs::write(&file, whole.split_inclusive('\n').next().unwrap()).unwrap();
    home.write("project/midway.json", audit(&home, &["anchor"]).ok().out);
    fs::write(&file, whole).unwrap();

    let removed = audit(&home, &["prune", "--json"]).ok().json()["removed"][0].clone();
    assert_eq!(records(&file.with_file_name("_pruned.jsonl"))[0]["action_detail"]["pruned"], removed);
    for anchor in ["at-end.json", "midway.json"].repeat(2) {
        assert_eq!(audit(&home, &["verify", "--json", "--anchor", anchor]).ok().json()["totals"]["pruned"], 1);
        call(&home, "old", "again", "ls", None);
    }
}

#[test]
fn prune_cannot_launder_a_cut_or_backdated_session() {
    for backdate in [false, true] {
        let home = Home::new();
        let file = aged_session(&home, "session", 40);
        let old_part = fs::read(&file).unwrap();
        call(&home, "session", "two", "sudo ls", None);
        home.write("project/anchor.json", audit(&home, &["anchor"]).ok().out);
        if backdate {
            drop(aged_session(&home, "session", 40))
        } else {
            fs::write(&file, old_part).unwrap()
        }
        audit(&home, &["prune"]).ok();
        assert!(!file.exists());
        assert_eq!(audit(&home, &["verify", "--anchor", "anchor.json"]).code, 1);
    }
}

#[test]
fn nothing_goes_without_its_record() {
    let home = Home::new();
    let file = aged_session(&home, "old", 40);
    fs::create_dir(file.with_file_name("_pruned.jsonl")).unwrap();
    let ran = audit(&home, &["prune"]);
    assert!(ran.code == 1 && ran.err.contains("cannot be written") && file.exists(), "{ran:?}");
}

#[test]
fn bad_arguments_remove_nothing() {
    let home = Home::new();
    audit(&home, &["prune"]).ok();
    let file = aged_session(&home, "old", 40);
    symlink(log(&home).folder(), home.project.join("link")).unwrap();
    assert_eq!(audit(&home, &["prune", "--older-than", "0"]).code, 2);
    assert_eq!(audit(&home, &["prune", "nowhere"]).code, 2);
    for link in ["link", "link/"] {
        assert!(audit(&home, &["prune", link]).err.contains("follows none"));
    }
    assert!(file.exists());
    audit(&home, &["prune", file.to_str().unwrap()]).ok();
    assert!(!file.exists());
}
