//! Runs a registered hook as its host would. The command in the payload is only judged.

use std::io::{self, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::{Check, Topic};
use crate::model::{AbsPath, Host};
use crate::settings::Locator;

/// `self-protect` objects to this, and no other rule can waive or replace it.
const PROBE: &str = "hallpass uninstall";
const PATIENCE: Duration = Duration::from_secs(10);

/// Fires the shell line that `line` makes for a scratch state folder, which keeps the probe out of the user's log.
pub(super) fn fire(host: Host, locator: &Locator, fix: &str, line: impl FnOnce(AbsPath) -> String) -> Check {
    let (name, started) = (<&str>::from(host), Instant::now());
    let (payload, pointer) = (host.profile().protocol.trial)(PROBE, locator.project.as_str());
    let verdict = run(&payload, locator, line).map_err(|error| error.to_string()).and_then(|reply| {
        let parsed: Value = serde_json::from_str(&reply).unwrap_or_default();
        let verdict = parsed.pointer(pointer).and_then(Value::as_str).filter(|word| ["ask", "deny"].contains(word));
        verdict.map(str::to_owned).ok_or_else(|| format!("it should object to `{PROBE}`, but printed {reply:?}"))
    });
    match verdict {
        Ok(verdict) => {
            let milliseconds = started.elapsed().as_millis();
            Check::ok(
                Topic::Hook,
                format!("{name}: the hook answered a trial call with {verdict} in {milliseconds} ms"),
            )
        }
        Err(cause) => Check::fault(Topic::Hook, format!("{name}: the hook failed a trial call: {cause}"), fix),
    }
}

fn run(payload: &Value, locator: &Locator, line: impl FnOnce(AbsPath) -> String) -> io::Result<String> {
    let scratch = tempfile::tempdir()?;
    let state = AbsPath::from_path(scratch.path()).ok_or_else(|| io::Error::other("TMPDIR is not UTF-8"))?;
    // Files, since a pipe could fill up or be held open.
    let (mut input, mut output, mut errors) = (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
    write!(input, "{payload}")?;
    input.rewind()?;
    let mut child = Command::new("/bin/sh")
        .args(["-c", &format!("exec {}", line(state.join("state")))])
        .envs([("HOME", locator.home.as_str()), ("CLAUDE_PROJECT_DIR", locator.project.as_str())])
        .stdin(Stdio::from(input))
        .stdout(output.try_clone()?)
        .stderr(errors.try_clone()?)
        .spawn()?;
    let deadline = Instant::now() + PATIENCE;
    while child.try_wait()?.is_none() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill()?;
    let status = child.wait()?;
    let (file, mut text) = (if status.success() { &mut output } else { &mut errors }, String::new());
    file.rewind()?;
    file.take(1 << 16).read_to_string(&mut text)?;
    if status.success() { Ok(text) } else { Err(io::Error::other(format!("{status}: {}", text.trim()))) }
}
