//! Runs batches of texts in a real shell, among stub programs, and reads back what each did.

use std::fs;
use std::process::{Command, Stdio};

use hallpass::model::AbsPath;

use crate::sandbox::{CONTROL, Scratch};

/// `ok` succeeds, `no` fails, `tick` fails every third time, `eat` records its input and `bait` prints a trap.
const STUBS: &str = "ok no tick eat bait";
/// The recorder lets these run for real, since hallpass follows text through them.
const REAL: &str = "bash cat env sh xargs zsh";
const FILES: &str = "a b.txt c.txt .hid -n 1 d/a d/b.txt d/e/f.txt d/-o ../outer ../side/a ../side/deep/a";
/// Hosts hand the command to `eval` as well.
const DRIVER: &str = r#"command_not_found_handle() { missing "$@"; }; command_not_found_handler() { missing "$@"; }
IFS= read -rd '' oracle_text </oracle/next; eval "$oracle_text""#;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    /// `env` holds the variables that differ from the sandbox's.
    Run {
        words: Vec<String>,
        folder: AbsPath,
        env: Vec<String>,
    },
    Read(AbsPath),
    Write(AbsPath),
    Input(String),
    /// It looped or hung, and was ended.
    Cut,
}

pub struct Stage {
    pub scratch: Scratch,
    pub shell: &'static str,
}

impl Stage {
    pub fn new(shell: &'static str) -> Self {
        let mut scratch = Scratch::new();
        let own = [("PATH", "/oracle/bin"), ("TMPPREFIX", "/oracle/zsh"), ("INHERITED", "HOME[$(canary)] -x")];
        scratch.env.extend(own.map(|(name, value)| (name.to_owned(), value.to_owned())));
        for name in FILES.split(' ').chain(["s p"]) {
            scratch.write(name, "d/a -x\n../outer\n");
        }
        scratch.link("in", "d/e");
        scratch.link("out", "../side/deep");
        // The effects show the oracle which folder hallpass expects, and which paths a hole stands for.
        let script = "inspects_repo(); for word in part.args { if !known(word) { lists(word); } } ignores(part.args);";
        scratch.write("../.config/hallpass/programs/stubs.rhai", format!("//! programs: {STUBS}\n{script}\n"));
        for name in STUBS.split(' ').chain(REAL.split(' ')).chain(["missing"]) {
            scratch.write_program(scratch.control.join("bin").join(name).as_str(), "");
        }
        let (source, library) = (scratch.control.join("recorder.c"), scratch.control.join("recorder.so"));
        fs::write(&source, include_str!("recorder.c")).unwrap();
        let flags = ["-shared", "-fPIC", "-U_FORTIFY_SOURCE", "-o", library.as_str(), source.as_str()];
        assert!(Command::new("cc").args(flags).status().unwrap().success(), "the recorder does not compile");
        Self { scratch, shell }
    }

    /// What each text did.
    pub fn run(&self, texts: &[&str]) -> Vec<Vec<Event>> {
        let log = self.scratch.control.join("log");
        fs::write(&log, "").unwrap();
        self.scratch.hand_over(texts);
        let mut sandbox = self.scratch.sandbox();
        sandbox.args([
            "--setenv",
            "LD_PRELOAD",
            &format!("{CONTROL}/recorder.so"),
            &format!("/usr/bin/{}", self.shell),
        ]);
        let status = sandbox.args(["-c", DRIVER]).stderr(Stdio::null()).status().unwrap();
        let traces = self.traces(&String::from_utf8_lossy(&fs::read(log).unwrap()));
        assert!(status.success() && traces.len() == texts.len(), "{} stopped at text {}", self.shell, traces.len());
        traces
    }

    fn traces(&self, log: &str) -> Vec<Vec<Event>> {
        let (mut traces, mut fields) = (Vec::<Vec<Event>>::new(), log.split_terminator('\0'));
        while let (Some(kind), Some(folder)) = (fields.next(), fields.next().and_then(AbsPath::new)) {
            let words: Vec<String> = fields.by_ref().take_while(|field| *field != "\u{1}").map(Into::into).collect();
            let env = fields.by_ref().take_while(|field| *field != "\u{1}").filter(|entry| self.is_changed(entry));
            let env = env.map(Into::into).collect();
            let event = match kind {
                "next" => {
                    traces.push(Vec::new());
                    continue;
                }
                "run" => Event::Run { words, folder, env },
                "read" => Event::Read(folder.join(&words[0])),
                "write" => Event::Write(folder.join(&words[0])),
                "input" => Event::Input(words.concat()),
                _ => Event::Cut,
            };
            // What the shell opens as it starts belongs to no text.
            traces.last_mut().into_iter().for_each(|trace| trace.push(event.clone()));
        }
        traces
    }

    fn is_changed(&self, entry: &str) -> bool {
        let (name, value) = entry.split_once('=').unwrap_or((entry, ""));
        let is_the_shells = matches!(name, "_" | "PWD" | "OLDPWD" | "SHLVL" | "LOGNAME" | "LD_PRELOAD");
        !is_the_shells && self.scratch.env.get(name).is_none_or(|own| own != value)
    }
}
