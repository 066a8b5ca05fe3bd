//! A throwaway home with a small git project in it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_hallpass");
const PATIENCE: Duration = Duration::from_secs(900);

pub struct Home {
    _folder: TempDir,
    pub path: PathBuf,
    pub project: PathBuf,
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.code, 0, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    /// The verdict in a reply to Claude Code.
    #[track_caller]
    pub fn verdict(&self) -> String {
        self.reply("permissionDecision").unwrap_or("pass".into())
    }

    #[track_caller]
    pub fn reason(&self) -> String {
        self.reply("permissionDecisionReason").unwrap_or_default()
    }

    #[track_caller]
    pub fn reply(&self, field: &str) -> Option<String> {
        assert_eq!(self.code, 0, "{self:?}");
        (!self.out.is_empty()).then(|| self.json()["hookSpecificOutput"][field].as_str().map(String::from))?
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (pid, (_running, ended)) = (Pid::from_child(&child), mpsc::channel::<()>());
    // A process that waits for ever, on a FIFO say, fails its test instead of hanging the run.
    thread::spawn(move || {
        if ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            kill_process(pid, Signal::KILL).unwrap();
        }
    });
    // A refusal may come before all input is read.
    let _ = child.stdin.take().unwrap().write_all(input);
    let done = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ran { code: done.status.code().unwrap_or(-1), out: text(&done.stdout), err: text(&done.stderr) }
}

impl Home {
    pub fn new() -> Self {
        let home = Self::empty_in(TempDir::new().unwrap());
        home.write("project/src/main.rs", "fn main() {}\n");
        home.write("project/README.md", "# project\n");
        home.write("project/package.json", "{}\n");
        home.write("project/Cargo.toml", "[package]\n");
        home.write("project/.gitignore", "target\nnode_modules\n.env\n");
        home.write("project/.env", "MODE=example\n");
        home.git("init -qb main");
        home.git("add -A");
        home
    }

    pub fn empty_in(folder: TempDir) -> Self {
        let path = folder.path().canonicalize().unwrap().join("dev");
        Self { _folder: folder, project: path.join("project"), path }
    }

    /// Writes a file, named relative to home.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path.join(name)).unwrap()
    }

    pub fn rule(&self, name: &str, source: &str) {
        self.write(&format!(".config/hallpass/rules/{name}.rhai"), source);
    }

    pub fn program(&self, name: &str, source: &str) {
        self.write(&format!(".config/hallpass/programs/{name}.rhai"), source);
    }

    /// A program that starts in the project and inherits nothing but `PATH`.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("HOME", &self.path);
        command.env("CLAUDE_PROJECT_DIR", &self.project).current_dir(&self.project);
        command
    }

    #[track_caller]
    pub fn git(&self, arguments: &str) {
        let identity = ["-c", "user.name=dev", "-c", "user.email=dev@example.com"];
        finish(self.command("git").args(identity).args(arguments.split(' ')), b"").ok();
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        finish(self.command(BINARY).args(arguments), b"")
    }

    /// A Claude Code payload with these further fields.
    pub fn payload(&self, event: &str, fields: Value) -> Value {
        let mut payload = json!({"session_id": "session", "cwd": self.project, "hook_event_name": event});
        payload.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        payload
    }

    pub fn hook(&self, payload: &Value) -> Ran {
        finish(self.command(BINARY).arg("hook"), payload.to_string().as_bytes())
    }

    pub fn tool(&self, event: &str, tool: &str, input: Value) -> Ran {
        self.hook(&self.payload(event, json!({"tool_name": tool, "tool_input": input, "tool_use_id": "call"})))
    }

    pub fn bash(&self, command: &str) -> Ran {
        self.tool("PreToolUse", "Bash", json!({"command": command}))
    }

    /// Checks lines of the form `verdict command`, where `⏎` is a line break.
    #[track_caller]
    pub fn expect(&self, table: &str) {
        for line in table.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (verdict, command) = line.split_once(' ').unwrap();
            let reply = self.bash(&command.trim_start().replace('⏎', "\n"));
            assert_eq!(reply.verdict(), verdict, "{command}\n{}", reply.out);
        }
    }
}
