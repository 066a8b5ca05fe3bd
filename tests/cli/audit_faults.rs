//! The audit log under parallel, killed and stuck writers. `HALLPASS_FULL_SIZE=1` makes the runs larger.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::process::{Child, Stdio};
use std::time::Instant;

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::Value;

use crate::audit::{audit, call, log, payload, records};
use crate::home::{BINARY, Home};

fn sized(quick: usize, full: usize) -> usize {
    if std::env::var_os("HALLPASS_FULL_SIZE").is_some() { full } else { quick }
}

fn start_hook(home: &Home, id: &str) -> Child {
    let mut child = home.command(BINARY).arg("hook").stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let payload = payload(home, "PreToolUse", "session", id, "ls");
    child.stdin.take().unwrap().write_all(payload.to_string().as_bytes()).unwrap();
    child
}

#[test]
fn parallel_writers_lose_nothing_and_share_one_chain_and_one_key() {
    let (home, total) = (&Home::new(), sized(320, 10_000));
    std::thread::scope(|scope| {
        for writer in 0..32 {
            let ids = (writer..total).step_by(32);
            scope
                .spawn(move || ids.for_each(|id| assert!(start_hook(home, &id.to_string()).wait().unwrap().success())));
        }
    });
    assert_eq!(log(home).lost_writes(), None);
    let written = records(&log(home).file("session"));
    let distinct =
        |pointer| written.iter().map(|record| record.pointer(pointer).unwrap().to_string()).collect::<BTreeSet<_>>();
    assert_eq!((written.len(), distinct("/tool_use_id").len(), distinct("/prev_hash").len()), (total, total, total));
    assert_eq!(distinct("/action_detail/digest").len(), 1);
    assert_eq!(audit(home, &["verify", "--json"]).ok().json()["totals"]["records"], total);
}

#[test]
fn killed_writers_leave_a_sound_log_with_every_finished_call() {
    let home = Home::new();
    let started = Instant::now();
    start_hook(&home, "first").wait().unwrap();
    let (mut lifetime, mut random) = (started.elapsed(), TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let (mut finished, mut killed) = (vec!["first".to_owned()], 0);
    while killed < sized(100, 1000) {
        let ids = [0, 1].map(|rival| format!("{killed}-{}-{rival}", finished.len()));
        for (mut child, id) in ids.map(|id| (start_hook(&home, &id), id)) {
            std::thread::sleep(lifetime.mul_f64(random.random()));
            child.kill().unwrap();
            // Half the writers finish, whatever the machine's speed, so kills fall all over a writer's life.
            if child.wait().unwrap().success() {
                finished.push(id);
                lifetime = lifetime.mul_f64(0.9);
            } else {
                killed += 1;
                lifetime = lifetime.mul_f64(1.1);
            }
        }
    }
    audit(&home, &["verify"]).ok();
    let text = fs::read_to_string(log(&home).file("session")).unwrap();
    let whole = text.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let logged: BTreeSet<_> = whole.map(|record| record["tool_use_id"].as_str().unwrap().to_owned()).collect();
    assert_eq!(finished.iter().find(|id| !logged.contains(*id)), None);
    println!("{killed} killed, {} finished, {} logged", finished.len(), logged.len());
}

#[test]
fn a_write_torn_at_any_byte_is_a_warning_and_swallows_nothing() {
    let home = Home::new();
    call(&home, "session", "one", "ls", Some("PostToolUse"));
    let file = log(&home).file("session");
    let whole = fs::read(&file).unwrap();
    let first = whole.iter().position(|byte| *byte == b'\n').unwrap() + 1;
    let cuts = (1..whole.len()).filter(|cut| cut % 97 == 1 || cut.abs_diff(first) < 3 || whole.len() - cut < 3);
    for cut in cuts {
        let kept = usize::from(cut >= first - 1) + usize::from(cut == whole.len() - 1);
        let torn = usize::from(![first - 1, first, whole.len() - 1].contains(&cut));
        fs::write(&file, &whole[..cut]).unwrap();
        for added in 0..2 {
            let totals = &audit(&home, &["verify", "--json"]).ok().json()["totals"];
            assert_eq!((&totals["records"], &totals["truncated"]), (&(kept + added).into(), &torn.into()), "{cut}");
            call(&home, "session", "two", "ls", None);
        }
    }
}

#[test]
fn tears_in_a_row_and_a_long_run_of_zeros_are_stepped_over() {
    let home = Home::new();
    call(&home, "session", "one", "ls", None);
    let mut file = File::options().append(true).open(log(&home).file("session")).unwrap();
    file.write_all(&[&b"{\"act #to #torn\n"[..], &[0; 100_000]].concat()).unwrap();
    call(&home, "session", "two", "ls", None);
    let totals = &audit(&home, &["verify", "--json"]).ok().json()["totals"];
    assert_eq!((&totals["records"], &totals["truncated"]), (&2.into(), &2.into()));
}

#[test]
fn a_stuck_lock_costs_the_record_and_not_the_verdict() {
    let home = Home::new();
    home.bash("ls");
    let stuck = File::open(log(&home).file("session")).unwrap();
    stuck.lock().unwrap();
    home.expect("deny sudo ls");
    assert!(log(&home).lost_writes().unwrap().last.contains("holds its lock"));
    assert!(audit(&home, &["verify"]).ok().err.contains("could not be written"));
    let doctor = home.run(&["doctor"]);
    assert!(doctor.code == 1 && doctor.out.contains("holds its lock"), "{doctor:?}");
    stuck.unlock().unwrap();
    home.bash("ls");
    assert_eq!(audit(&home, &["verify", "--json"]).ok().json()["totals"]["records"], 2);
}

#[test]
fn an_append_reads_only_the_tail() {
    let home = Home::new();
    home.bash("ls");
    let path = log(&home).file("session");
    let first = fs::read_to_string(&path).unwrap();
    // No hook could read through a hole of this size.
    let hole = 1 << 40;
    let mut file = File::options().append(true).read(true).open(&path).unwrap();
    file.set_len(hole).unwrap();
    write!(file, "\n{first}").unwrap();
    home.expect("allow ls");
    std::io::Seek::seek(&mut file, std::io::SeekFrom::Start(hole + 1)).unwrap();
    let tail = std::io::read_to_string(file).unwrap();
    let [before, added] = [0, 1].map(|at| serde_json::from_str::<Value>(tail.lines().nth(at).unwrap()).unwrap());
    assert_eq!(added["prev_hash"], before["record_hash"]);
}

#[test]
fn a_host_that_has_stopped_listening_does_not_cost_the_record() {
    let home = Home::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let fields = serde_json::json!({"tool_name": "Bash", "tool_input": {"command": "ls"}});
    let payload = File::open(home.write("payload.json", home.payload("PreToolUse", fields).to_string()));
    let status = home.command(BINARY).arg("hook").stdin(payload.unwrap()).stdout(writer).status();
    assert!(status.unwrap().success());
    assert!(home.run(&["audit", "show"]).ok().out.contains("allow"));
}
