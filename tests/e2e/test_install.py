"""Installed outside the checkout, by a user who is not root and has a space in HOME, hallpass does its main job.

It makes release builds, which CARGO_PROFILE_RELEASE_LTO=off and CARGO_PROFILE_RELEASE_OPT_LEVEL=0 make quick.
"""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from sandbox import REPOSITORY

NOBODY = 65534
IS_ROOT = os.geteuid() == 0


class Install(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()
        cls.scratch.chmod(0o755)
        # A cargo home of its own, which shares only the downloaded crates and the settings.
        usual, own = Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo")), cls.scratch / "cargo"
        own.mkdir()
        for name in ("registry", "config.toml"):
            if (usual / name).exists():
                (own / name).symlink_to(usual / name)
        cls.cargo_env = os.environ | {"CARGO_HOME": str(own), "CARGO_TARGET_DIR": str(cls.scratch / "target"),
                                      "RUSTUP_HOME": os.environ.get("RUSTUP_HOME", str(Path.home() / ".rustup"))}

    def setUp(self) -> None:
        self.home = self.scratch / f"home of {self.id()}"
        (self.home / "project").mkdir(parents=True)

    def check(self, words: list[str | Path], cwd: Path, env: dict[str, str], text: str = "") -> str:
        done = subprocess.run(words, cwd=cwd, env=env, input=text, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def install(self, *source: str | Path) -> None:
        # Root's toolchain is closed to other users, so there cargo gets an ordinary id in a user namespace.
        user = ["unshare", "--map-user=1000", "--map-group=1000"] if IS_ROOT else []
        self.check([*user, "cargo", "install", "--locked", "--root", self.home / ".cargo", *source],
                   self.home, self.cargo_env | {"HOME": str(self.home)})

    def as_user(self, line: str, text: str = "") -> str:
        user = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"] if IS_ROOT else []
        env = {"HOME": str(self.home), "PATH": f"{self.home}/.cargo/bin:/usr/bin:/bin"}
        return self.check([*user, "sh", "-c", line], self.home / "project", env, text)

    def assert_it_does_its_job(self) -> None:
        if IS_ROOT:
            subprocess.run(["chown", "-R", f"{NOBODY}:{NOBODY}", self.home], check=True)
        self.assertNotEqual(self.as_user("id -u").strip(), "0")
        self.as_user("hallpass init")
        settings = json.loads((self.home / ".claude/settings.json").read_text())
        hook = settings["hooks"]["PreToolUse"][0]["hooks"][0]["command"]
        for command, verdict in (("for name in a b; do echo $name; done", "allow"), ("sudo true", "deny")):
            payload = {"hook_event_name": "PreToolUse", "session_id": "session", "cwd": str(self.home / "project"),
                       "tool_name": "Bash", "tool_input": {"command": command}}
            reply = json.loads(self.as_user(hook, json.dumps(payload)))
            self.assertEqual(reply["hookSpecificOutput"]["permissionDecision"], verdict)
        self.assertIn("2 records verify", self.as_user("hallpass doctor"))
        self.as_user("hallpass policy enable ship-gate && hallpass uninstall")

    def test_from_the_packaged_crate(self) -> None:
        self.check(["cargo", "package", "--locked", "--no-verify", "--allow-dirty"], REPOSITORY, self.cargo_env)
        (crate,) = (self.scratch / "target/package").glob("hallpass-*.crate")
        with tempfile.TemporaryDirectory() as unpacked:
            subprocess.run(["tar", "xzf", crate, "-C", unpacked], check=True)
            self.install("--path", Path(unpacked, crate.stem))
        self.assert_it_does_its_job()

    def test_from_git(self) -> None:
        self.install("--git", REPOSITORY.as_uri(), "hallpass")
        self.assert_it_does_its_job()
