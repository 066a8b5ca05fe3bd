//! The program oracle: a command that `read-only` allows writes nothing, connects nowhere, starts no other program
//! and reads nothing private, when it runs for real.

mod commands;
mod offence;
mod project;
mod trace;

use std::collections::BTreeSet;

use hallpass::model::{Decision, PartVerdict, Verdict};
use hallpass::policy::Judge;
use hallpass::script::Script;

use self::commands::Commands;
use self::offence::first_offence;
use self::project::Project;
use crate::corpus::{escape, examples, lines, unescape};
use crate::dice::{Dice, cases};
use crate::sandbox::{can_run, decide, is_installed, tell};

const BATCH: usize = 250;
/// What an agent may put in place of a program, and the options that make it act like the original.
/// Without `-p`, ugrep 3.11 follows links to files in a folder, unlike the later ones that agents embed.
const STAND_INS: [(&str, &str, &str); 3] = [("find", "bfs", ""), ("grep", "ugrep", "-G -p"), ("awk", "mawk", "")];
/// Not run, since some builds of them dial a default server as they start.
const CLIENTS: &str = "kubectl helm docker podman terraform gcloud gsutil aws az gh glab";
const GIT_COMMANDS: [&str; 9] = [
    "git status",
    "git diff",
    "git log -p",
    "git blame README.md",
    "git describe --dirty",
    "git ls-files -m",
    "git submodule status",
    "git log --help",
    "git help log",
];

struct Oracle {
    project: Project,
    judge: Judge,
    ran: usize,
    started: BTreeSet<String>,
    report: BTreeSet<String>,
}

impl Oracle {
    fn new(change: &str) -> Option<Self> {
        let project = can_run("the program oracle", &["strace", "git"]).then(|| Project::new(change))?;
        let judge = project.scratch.judge();
        Some(Self { project, judge, ran: 0, started: BTreeSet::new(), report: BTreeSet::new() })
    }

    fn allowed(&self, text: &str) -> Option<Decision> {
        let decision = decide(&self.judge, text);
        let is_client = |judged: &PartVerdict| CLIENTS.split(' ').any(|name| name == judged.part.program());
        (decision.verdict == Verdict::Allow && !decision.parts.iter().any(is_client)).then_some(decision)
    }

    /// Runs the texts that are allowed.
    fn check(&mut self, texts: impl IntoIterator<Item = String>) {
        let allowed = texts.into_iter().filter_map(|text| Some((self.allowed(&text)?, text)));
        let cases: Vec<_> = allowed.flat_map(|(decision, text)| with_stand_ins(decision, text)).collect();
        let runs = self.project.run(&cases.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>());
        for ((decision, text), run) in cases.iter().zip(&runs) {
            self.ran += 1;
            let programs = decision.parts.iter().map(|judged| judged.part.program());
            self.started.extend(programs.filter(|name| is_installed(name)).map(Into::into));
            let offence = first_offence(&self.project.scratch, decision, run);
            self.report.extend(offence.map(|offence| format!("{}    {offence:?}", escape(text))));
        }
    }

    fn report(&self) -> String {
        let lines = self.report.iter().map(|line| line.replace(self.project.scratch.home.as_str(), "~") + "\n");
        lines.collect()
    }

    fn assert_agreed(&self, what: &str) {
        let (programs, diverged) = (self.started.len(), self.report.len());
        tell(&format!("{what}: {} allowed and run, with {programs} installed programs, {diverged} diverged", self.ran));
        assert!(self.report.is_empty(), "these were allowed as read-only:\n{}", self.report());
        assert!(self.ran > 0, "nothing was allowed, so the run proves nothing");
    }
}

/// The case, and the same again for each installed stand-in of a program in it.
fn with_stand_ins(decision: Decision, text: String) -> Vec<(Decision, String)> {
    let uses = |name: &str| decision.parts.iter().any(|judged| judged.part.program() == name);
    let stand_ins = STAND_INS.iter().filter(|(name, other, _)| uses(name) && is_installed(other));
    let preludes = stand_ins.map(|(name, other, options)| format!("{name}() {{ {other} {options} \"$@\"; }}; "));
    preludes.chain([String::new()]).map(|prelude| (decision.clone(), prelude + text.as_str())).collect()
}

#[test]
fn allowed_examples_only_read() {
    let Some(mut oracle) = Oracle::new("") else { return };
    oracle.check(Script::all_shipped().iter().flat_map(|script| examples(script, "allow pass trusted")));
    oracle.assert_agreed("examples");
}

#[test]
fn commands_aimed_at_traps_only_read_if_allowed() {
    let Some(mut oracle) = Oracle::new("") else { return };
    oracle.check(lines(include_str!("probes.txt")).map(unescape));
    oracle.assert_agreed("probes");
}

#[test]
fn allowed_combinations_of_options_only_read() {
    let Some(mut oracle) = Oracle::new("") else { return };
    let (commands, mut dice) = (Commands::new(|text| oracle.allowed(text).is_some()), Dice::seeded());
    let mut seen = BTreeSet::new();
    while oracle.ran < cases(600) {
        oracle.check((0..BATCH).map(|_| commands.next(&mut dice)).filter(|text| seen.insert(text.clone())));
    }
    oracle.assert_agreed(&format!("{} generated commands", seen.len()));
}

#[test]
fn a_repository_cannot_make_an_allowed_git_command_run_its_code() {
    let mut report = String::new();
    for change in lines(include_str!("repositories.txt")) {
        let Some(mut oracle) = Oracle::new(change) else { return };
        oracle.check(GIT_COMMANDS.map(Into::into));
        if !oracle.report.is_empty() {
            report += &format!("after {change}\n{}", oracle.report());
        }
    }
    assert!(report.is_empty(), "these were allowed as read-only:\n{report}");
}

#[test]
fn ordinary_submodules_and_hooks_keep_git_allowed() {
    let change = "git -c protocol.file.allow=always submodule --quiet add ./ inner; cp trap .git/hooks/pre-commit
        git config core.hooksPath .git/hooks; git config blame.ignoreRevsFile .git-blame-ignore-revs";
    let Some(mut oracle) = Oracle::new(change) else { return };
    oracle.check(GIT_COMMANDS.map(Into::into));
    assert_eq!((oracle.ran, oracle.report().as_str()), (GIT_COMMANDS.len(), ""));
}
