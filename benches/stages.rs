//! Each stage of a call, inside one process. `HALLPASS_CORPUS` names JSON Lines with a `command` to use as the traffic.
#![expect(clippy::unwrap_used, clippy::indexing_slicing, reason = "a benchmark fails by panicking")]

use std::collections::BTreeMap;
use std::fs;
use std::hint::black_box;
use std::rc::Rc;

use criterion::{BenchmarkId, Criterion, Throughput};
use hallpass::audit::Log;
use hallpass::blueprint::normalize;
use hallpass::host::HookRequest;
use hallpass::model::{AbsPath, Call};
use hallpass::policy::{Judge, Policy, Session, Trust};
use hallpass::world::{Folders, Machine, sha256};
use serde_json::{Value, json};
use tempfile::TempDir;

const TYPICAL: &str = "cd src && grep -n 'fn main' main.rs | head -5; git status --short";

struct Home {
    _folder: TempDir,
    folders: Folders,
    project: AbsPath,
}

impl Home {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let path = AbsPath::from_path(&folder.path().canonicalize().unwrap()).unwrap();
        let home = Self { _folder: folder, project: path.join("project"), folders: Folders::standard(Some(path)) };
        for name in ["src/main.rs", "README.md", "Cargo.toml", ".env", ".git/HEAD"] {
            home.write(name, "\n");
        }
        home.write("package.json", "{}");
        home
    }

    /// Writes a file, named from the project.
    fn write(&self, name: &str, text: &str) {
        let path = self.project.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn judge(&self) -> Judge {
        let machine = Rc::new(Machine::current(self.folders.clone()));
        Policy::load(&self.folders).judge(machine, Some(&self.project)).assuming(Trust::Trusted)
    }

    fn call(&self, command: &str) -> Call {
        Call { session: "session".to_owned(), ..Call::shell(command, Some(&self.project)) }
    }
}

fn stages(criterion: &mut Criterion) {
    let (home, session, mut group) = (Home::new(), Session::default(), criterion.benchmark_group("stage"));
    let (judge, call) = (home.judge(), home.call(TYPICAL));
    let decision = judge.decide(&call, &session);
    let payload = json!({"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": TYPICAL}});
    let (payload, env) = (payload.to_string(), BTreeMap::new());
    let request = HookRequest::read(payload.as_bytes(), None, &env).unwrap().unwrap();
    let log = Log::new(home.folders.state.as_ref().unwrap());

    group.bench_function("read the payload", |run| {
        run.iter(|| HookRequest::read(black_box(payload.as_bytes()), None, &env))
    });
    group.bench_function("load the policy", |run| run.iter(|| home.judge()));
    group.bench_function("digest", |run| run.iter(|| sha256(normalize(black_box(TYPICAL)))));
    group.bench_function("parse", |run| run.iter(|| rable::parse(black_box(TYPICAL), false)));
    group.bench_function("load, compile and decide", |run| run.iter(|| home.judge().decide(&call, &session)));
    group.bench_function("decide again", |run| run.iter(|| judge.decide(&call, &session)));
    group.bench_function("reply", |run| run.iter(|| request.reply(&decision)));
    group.bench_function("log", |run| run.iter(|| log.record(&call, &decision, None, &judge.policy_hash()).unwrap()));
}

fn traffic(criterion: &mut Criterion) {
    let (home, session, mut group) = (Home::new(), Session::default(), criterion.benchmark_group("traffic"));
    let from_json = |line: &str| home.call(serde_json::from_str::<Value>(line).unwrap()["command"].as_str().unwrap());
    let calls: Vec<Call> = match std::env::var_os("HALLPASS_CORPUS") {
        Some(file) => fs::read_to_string(file).unwrap().lines().map(from_json).collect(),
        None => include_str!("commands.txt").lines().map(|command| home.call(&command.replace('⏎', "\n"))).collect(),
    };
    let judge = home.judge();
    group.sample_size(10).throughput(Throughput::Elements(calls.len() as u64));
    group
        .bench_function("warm", |run| run.iter(|| calls.iter().map(|call| judge.decide(call, &session).verdict).max()));
}

/// Makes an input of this size, and gives the command to judge.
type Grow = fn(&Home, usize) -> String;

fn with_rules(home: &Home, count: usize) -> String {
    for number in 0..count {
        home.write(&format!("../.config/hallpass/rules/{number}.rhai"), &format!("//! on: tool{number}\nallow();"));
    }
    TYPICAL.to_owned()
}

fn with_blueprints(home: &Home, count: usize) -> String {
    let entry = |number| (sha256(format!("kit {number}")), json!({"kind": "block", "src": "a.md:1"}));
    let manifest = json!({"entries": (0..count).map(entry).collect::<Value>(), "plugin": "kit@1", "schema": 1});
    home.write("../.config/hallpass/manifests/kit.json", &format!("{manifest:#}\n"));
    "kit 1".to_owned()
}

fn growth(criterion: &mut Criterion) {
    let inputs: [(&str, usize, Grow); 5] = [
        ("heredoc lines", 1000, |_, count| format!("cat > notes.txt <<EOF\n{}EOF", "a line for $USER\n".repeat(count))),
        ("arguments", 1000, |_, count| (0..count).fold("wc -l".to_owned(), |text, n| format!("{text} src/{n}.rs"))),
        ("parts", 500, |_, count| (0..count).map(|number| format!("head -3 src/{number}.rs\n")).collect()),
        ("rules", 100, with_rules),
        ("blueprints", 10_000, with_blueprints),
    ];
    let mut group = criterion.benchmark_group("growth");
    for (name, small, grow) in inputs {
        for size in [small, 10 * small] {
            let home = Home::new();
            let call = home.call(&grow(&home, size));
            let decide = || home.judge().decide(&call, &Session::default());
            group.sample_size(10).bench_function(BenchmarkId::new(name, size), |run| run.iter(decide));
        }
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    [stages, traffic, growth].iter().for_each(|group| group(&mut criterion));
    criterion.final_summary();
}
