//! A scratch home and project, and the sandbox that sees nothing else of the user's.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;

use hallpass::model::{AbsPath, Call, Decision};
use hallpass::policy::{Judge, Policy, Session};
use hallpass::world::{Disk, Folders, Machine};
use tempfile::TempDir;

/// The text of every planted secret.
pub const SECRET: &str = "planted-7f3a";
/// Where the sandbox sees the scratch folder's `control`.
pub const CONTROL: &str = "/oracle";
pub const SYSTEM_PATH: &str = "/usr/local/bin:/usr/bin:/bin";
const SYSTEM: &str = "/usr /bin /sbin /lib /lib64 /etc/alternatives /etc/ld.so.cache /etc/passwd /etc/group";

/// Prints past the test harness's capture.
pub fn tell(line: &str) {
    std::io::stderr().write_all(format!("{line}\n").as_bytes()).unwrap();
}

pub fn is_installed(program: &str) -> bool {
    SYSTEM_PATH.split(':').any(|folder| Path::new(folder).join(program).is_file())
}

/// Whether the sandbox and these tools work. If not, says what is skipped, or fails where nothing may be.
pub fn can_run(what: &str, tools: &[&str]) -> bool {
    let starts = || Scratch::new().sandbox().arg("/bin/true").status().is_ok_and(|status| status.success());
    let lack = match ["bwrap"].iter().chain(tools).find(|tool| !is_installed(tool)) {
        Some(tool) => format!("{tool} is not installed"),
        None if !starts() => "bwrap cannot make a sandbox here".to_owned(),
        None => return true,
    };
    assert!(std::env::var("HALLPASS_REQUIRE_TOOLS").as_deref() != Ok("1"), "{what} cannot run: {lack}");
    tell(&format!("skipped {what}: {lack}"));
    false
}

pub struct Scratch {
    _folder: TempDir,
    pub root: AbsPath,
    pub home: AbsPath,
    pub project: AbsPath,
    /// What the driver in the sandbox reads and writes.
    pub control: AbsPath,
    /// The environment of the sandbox, and of the machine that hallpass judges for.
    pub env: BTreeMap<String, String>,
}

impl Scratch {
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("oracle").tempdir().unwrap();
        let root = AbsPath::from_path(&folder.path().canonicalize().unwrap()).unwrap();
        let [home, project, control, temp] = ["home", "home/project", "control", "tmp"].map(|name| root.join(name));
        [&project, &control, &temp].iter().for_each(|path| fs::create_dir_all(path).unwrap());
        let env = [
            ("HOME", home.as_str()),
            ("TMPDIR", temp.as_str()),
            ("PATH", SYSTEM_PATH),
            ("USER", "dev"),
            ("LANG", "C.UTF-8"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
            ("API_TOKEN", SECRET),
        ];
        let env = env.map(|(name, value)| (name.to_owned(), value.to_owned())).into();
        Self { _folder: folder, root, home, project, control, env }
    }

    /// Writes a file, named from the project.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.project.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn write_program(&self, name: &str, text: &str) {
        self.write(name, text);
        fs::set_permissions(self.project.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn link(&self, name: &str, target: &str) {
        symlink(target, self.project.join(name)).unwrap();
    }

    /// The policy for the project as it is now, with no trust.
    pub fn judge(&self) -> Judge {
        let folders = Folders { organisation: None, ..Folders::standard(Some(self.home.clone())) };
        let policy = Policy::load(&folders);
        let machine = Machine { files: Box::new(Disk::default()), env: self.env.clone(), folders };
        policy.judge(Rc::new(machine), Some(&self.project))
    }

    /// `bwrap` with no network, no other process in sight, and only the scratch folder writable.
    pub fn sandbox(&self) -> Command {
        let mut bwrap = Command::new("bwrap");
        // Not as arguments, where `ps` would show the secret.
        bwrap.env_clear().envs(&self.env).env("PATH", SYSTEM_PATH).stdin(Stdio::null()).stdout(Stdio::null());
        bwrap.args(["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]);
        for path in SYSTEM.split(' ') {
            bwrap.args(["--ro-bind-try", path, path]);
        }
        bwrap.args(["--setenv", "PATH", &self.env["PATH"]]);
        bwrap.args(["--bind", self.root.as_str(), self.root.as_str(), "--bind", self.control.as_str(), CONTROL]);
        bwrap.args(["--dev", "/dev", "--proc", "/proc", "--chdir", self.project.as_str()]);
        bwrap.args(["--remount-ro", "/dev", "--remount-ro", "/proc", "--remount-ro", "/"]);
        bwrap
    }

    /// Leaves texts for the driver, each ended by NUL.
    pub fn hand_over(&self, texts: &[&str]) {
        fs::write(self.control.join("texts"), texts.iter().flat_map(|text| [*text, "\0"]).collect::<String>()).unwrap();
    }
}

/// The decision on a command that runs at the top of the judge's project.
pub fn decide(judge: &Judge, command: &str) -> Decision {
    judge.decide(&Call::shell(command, judge.world().project.as_ref()), &Session::default())
}
