"""A throwaway home with a small git project in it, for tests against real clients."""
from __future__ import annotations

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

REPOSITORY = Path(__file__).resolve().parents[2]
# Only plain `touch` commands are ever scripted against it, since a hook that fails lets the call run.
RULE = """
if part.matches("touch denied") { deny("Not in this project."); }
if part.matches("touch asked") { ask("Check with the user."); }
"""


class HomeTest(unittest.TestCase):
    def setUp(self) -> None:
        self.binary = Path(os.environ["HALLPASS_BIN"]).resolve()
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve() / "dev's home"
        self.project = self.home / "project"
        self.write("project/README.md", "# project\n")
        self.write("project/src/main.py", "print(1)\n")
        for arguments in ("init -qb main", "add -A", "-c user.name=dev -c user.email=dev@example.com commit -qm start"):
            self.run_program("git", *arguments.split())

    def write(self, name: str, text: str) -> Path:
        """Writes a file, named relative to home."""
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def add_rule(self, source: str = RULE) -> None:
        self.write(".config/hallpass/rules/own.rhai", source)

    def run_program(self, *words: str | Path, status: int = 0) -> str:
        done = subprocess.run(words, cwd=self.project, env={"HOME": str(self.home), "PATH": os.environ["PATH"]},
                              stdin=subprocess.DEVNULL, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout

    def hallpass(self, *arguments: str, status: int = 0) -> str:
        return self.run_program(self.binary, *arguments, status=status)

    def init_then_lose_the_binary(self, *options: str) -> None:
        copy = self.home / "hallpass"
        copy.write_bytes(self.binary.read_bytes())
        copy.chmod(0o755)
        self.run_program(copy, "init", *options)
        copy.unlink()

    def assert_made(self, *names: str) -> None:
        """The session left these untracked files in the project, and no others."""
        self.assertEqual(self.run_program("git", "ls-files", "--others").split(), sorted(names))

    def verified_records(self) -> list[dict[str, Any]]:
        self.hallpass("audit", "verify")
        files = (self.home / ".local/state/hallpass/audit").glob("*.jsonl")
        return [json.loads(line) for file in files for line in file.read_text().splitlines()]
