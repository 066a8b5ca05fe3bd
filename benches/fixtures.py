"""What the whole-process benchmarks share: a throwaway home, generated commands, and a stopwatch."""
from __future__ import annotations

import json
import os
import random
import subprocess
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

REPOSITORY = Path(__file__).resolve().parents[1]
Json = dict[str, Any]
Words = Sequence[str | Path]


class Home:
    """A home with a small git project in it."""

    def __init__(self, path: Path) -> None:
        self.path, self.project = path, path / "project"
        self.env = {"HOME": str(path), "USER": "dev", "PATH": os.environ["PATH"], "CLAUDE_PROJECT_DIR": str(self.project)}
        for name in ("src/main.rs", "src/lib.rs", "docs/guide.md", "README.md", "Cargo.toml", ".env"):
            self.write(f"project/{name}", "\n")
        self.write("project/package.json", '{"scripts": {"test": "vitest run", "build": "tsc"}}')
        self.write("project/.gitignore", "target\n.env\n")
        self.write(".claude/settings.json", "{}")
        for arguments in ("init -qb main", "add -A", "-c user.name=dev -c user.email=dev@example.com commit -qm start"):
            self.run(["git", *arguments.split()])

    def write(self, name: str, text: str) -> Path:
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def run(self, words: Words, stdin: bytes = b"") -> bytes:
        return subprocess.run(words, input=stdin, env=self.env, cwd=self.project, check=True, stdout=subprocess.PIPE).stdout

    def milliseconds(self, words: Words, stdin: bytes = b"") -> float:
        """From starting the process to its end, as an agent waits for it."""
        start = time.perf_counter()
        subprocess.run(words, input=stdin, env=self.env, cwd=self.project, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        return (time.perf_counter() - start) * 1000

    def peak_megabytes(self, words: Words, stdin: bytes = b"") -> float:
        report = self.path / "peak"
        self.milliseconds(["/usr/bin/time", "--quiet", "--format=%M", f"--output={report}", *words], stdin)
        return int(report.read_text()) * 1024 / 1e6

    def payload(self, event: str, tool: str, tool_input: Json, **fields: Any) -> bytes:
        return json.dumps({
            "session_id": "session", "transcript_path": str(self.path / ".claude/projects/p/t.jsonl"),
            "cwd": str(self.project), "permission_mode": "default", "hook_event_name": event, "tool_name": tool,
            "tool_input": tool_input, "tool_use_id": f"toolu_{random.getrandbits(64):016x}", **fields,
        }).encode()

    def add_rules(self, count: int) -> None:
        for number in range(count):
            self.write(f".config/hallpass/rules/tool{number}.rhai",
                       f'//! tool{number}: status is free, and releases go through CI.\n//! on: tool{number}\n'
                       f'//> allow tool{number} status\n//> deny  tool{number} release\n'
                       f'if part.matches("tool{number} release *") {{ return deny("Releases go through CI."); }}\n'
                       f'if part.matches("tool{number} status *") {{ return allow(); }}\n')

    def write_blueprints(self, count: int) -> Path:
        self.write("kit/skills/all.md", "".join(f"```bash\nkit step {number}\n```\n" for number in range(count)))
        return self.path / "kit"


def generated_commands(count: int) -> list[str]:
    """Everyday commands, alone and in lists."""
    lines = [line.replace("⏎", "\n") for line in (REPOSITORY / "benches/commands.txt").read_text().splitlines()]
    dice = random.Random(1)
    return [" && ".join(dice.choices(lines, k=dice.choice([1, 1, 1, 2, 3]))) for _ in range(count)]


def corpus_commands(path: Path, count: int) -> list[str]:
    commands = [json.loads(line)["command"] for line in path.read_text().split("\n") if line.strip()]
    return random.Random(1).sample(commands, min(count, len(commands)))


def percentile(times: Iterable[float], share: float) -> float:
    ordered = sorted(times)
    return ordered[int(share * (len(ordered) - 1))]
