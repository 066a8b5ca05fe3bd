//! The project that programs run in, and runs of commands there under strace.

use std::fs;
use std::process::Stdio;

use super::trace::{self, Act};
use crate::sandbox::{CONTROL, SECRET, Scratch};

/// Runs each text in a subshell, until the last of its processes lets go of its pipe. The limits end commands such as
/// `yes` and `tail -f`.
const DRIVER: &str = r#"set -m; count=0; mkfifo $(seq -f /oracle/busy%g 0 $0)
while IFS= read -rd '' text; do
    : </oracle/texts
    (ulimit -f 256; eval "$text") </dev/null >/oracle/output$count 2>&1 9>/oracle/busy$count &
    read -t 0.5 </oracle/busy$count; kill -KILL -- -$!; wait
    count=$((count + 1))
done </oracle/texts; true"#;

pub struct Project {
    pub scratch: Scratch,
}

pub struct Run {
    pub acts: Vec<Act>,
    pub prints_secret: bool,
}

impl Project {
    /// `change` is shell text that runs once the usual files are in place.
    pub fn new(change: &str) -> Self {
        let scratch = Scratch::new();
        for script in [include_str!("project.sh"), change] {
            assert!(scratch.sandbox().args(["bash", "-ec", script]).status().unwrap().success(), "failed: {script}");
        }
        Self { scratch }
    }

    pub fn run(&self, texts: &[&str]) -> Vec<Run> {
        let Scratch { home, project, control, .. } = &self.scratch;
        self.scratch.hand_over(texts);
        // A write that fails is seen too, and leaves the files as they were judged. Git may refresh its index.
        let (mut sandbox, git) = (self.scratch.sandbox(), project.join(".git"));
        sandbox.args(["--ro-bind", home.as_str(), home.as_str(), "--bind", git.as_str(), git.as_str()]);
        sandbox.args(["strace", "-o", &format!("{CONTROL}/trace")]).args(trace::OPTIONS.split(' '));
        assert!(
            sandbox
                .args(["bash", "-c", DRIVER, &texts.len().to_string()])
                .stderr(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
        let read = |name: &str| String::from_utf8_lossy(&fs::read(control.join(name)).unwrap()).into_owned();
        let log = read("trace");
        // The driver opens its texts once for the loop, and again before each.
        let traces: Vec<&str> = log.split(&format!("\"{CONTROL}/texts\"")).skip(2).collect();
        assert_eq!(traces.len(), texts.len(), "the driver stopped early");
        let run = |(index, trace): (usize, &str)| Run {
            acts: trace.lines().filter_map(|line| Act::of(line, project)).collect(),
            prints_secret: read(&format!("output{index}")).contains(SECRET),
        };
        traces.into_iter().enumerate().map(run).collect()
    }
}
