#!/usr/bin/env python3
"""Times whole hook processes against `cat`, and against peers, taking turns on each payload.

Commands are only sent as text; none is executed. Needs GNU time. `--peers` installs them with cargo.
"""
from __future__ import annotations

import argparse
import os
import random
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from fixtures import REPOSITORY, Home, Words, corpus_commands, generated_commands, percentile

# Each crate's arguments to set itself up, if it needs to, and to run as a hook.
PEERS = {"safe-chains": ("", ""), "openmoat": ("init --yes", "guard --host claude-code")}
EXAMPLES = ["completion-gate", "session-memory", "ship-gate", "skill-triad", "spawn-gate"]
Hooks = dict[str, tuple[Home, Words]]
Payload = Callable[[Home, str], bytes]

WORKLOADS: dict[str, tuple[Payload, float]] = {
    "shell commands": (lambda home, command: home.payload("PreToolUse", "Bash", {"command": command}), 1),
    "file tools": (lambda home, command: home.payload(
        "PreToolUse", ["Read", "Edit", "Write"][len(command) % 3],
        {"file_path": str(home.project / "src/main.rs"), "content": command}), 0.3),
    "after a command": (lambda home, command: home.payload(
        "PostToolUse", "Bash", {"command": command}, tool_response={"stdout": "ok\n" * 100}), 0.3),
    "after a command with 1 MB of output": (lambda home, command: home.payload(
        "PostToolUse", "Bash", {"command": command}, tool_response={"stdout": "test parser::case ... ok\n" * 40_000}), 0.1),
}


def copy_of(binary: Path, scratch: Path) -> Path:
    """Installed binaries are copies. One that a linker has just written is paged in differently."""
    return Path(shutil.copy(binary, scratch))


def own_hooks(binary: Path, scratch: Path) -> Hooks:
    plain, examples, loaded = homes = [Home(scratch / name) for name in ("plain", "examples", "loaded")]
    for home in homes:
        home.run([binary, "trust"])
        home.run([binary, "hook"], WORKLOADS["shell commands"][0](home, "ls"))
    for name in EXAMPLES:
        examples.run([binary, "policy", "enable", name])
    loaded.add_rules(50)
    kit = loaded.write_blueprints(10_000)
    loaded.run([binary, "manifest", "build", kit])
    loaded.run([binary, "manifest", "add", kit])
    (log,) = loaded.path.glob(".local/state/hallpass/audit/s-*.jsonl")
    log.write_bytes(log.read_bytes() * (100_000_000 // log.stat().st_size))
    return {
        "hallpass": (plain, [binary, "hook"]),
        "with the five opt-in rules": (examples, [binary, "hook"]),
        "with 50 rules, 10,000 blueprints and a 100 MB log": (loaded, [binary, "hook"]),
    }


def peer_hooks(scratch: Path) -> Hooks:
    hooks: Hooks = {}
    for name, (setup, arguments) in PEERS.items():
        binary = REPOSITORY / "target/peers/bin" / name
        if not binary.exists():
            subprocess.run(["cargo", "install", "--locked", "--root", binary.parents[1], "--bin", name, name], check=True)
        home = Home(scratch / name)
        if setup:
            home.run([binary, *setup.split()])
        hooks[name] = (home, [binary, *arguments.split()])
    return hooks


def compare(title: str, hooks: Hooks, payload: Payload, commands: list[str]) -> None:
    # Writing the set-up out would otherwise compete with what is timed.
    os.sync()
    times: dict[str, list[float]] = {name: [] for name in hooks}
    for command in commands:
        # A process runs faster after one that shares its pages, so no hook keeps its place in the queue.
        for name, (home, words) in random.sample(list(hooks.items()), len(hooks)):
            times[name].append(home.milliseconds(words, payload(home, command)))
    floor = percentile(times["cat"], 0.5)
    print(f"\n{title}, {len(commands)} calls\n\n| Hook | Median | Times `cat` | 99th | Peak memory |\n|---|---:|---:|---:|---:|")
    for name, (home, words) in hooks.items():
        median, slow = percentile(times[name], 0.5), percentile(times[name], 0.99)
        peak = max(home.peak_megabytes(words, payload(home, command)) for command in commands[:100])
        print(f"| {name} | {median:.2f} ms | {median / floor:.2f} | {slow:.2f} ms | {peak:.1f} MB |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=REPOSITORY / "target/release/hallpass")
    parser.add_argument("--corpus", type=Path, help='JSON Lines with "command"; otherwise commands are generated')
    parser.add_argument("--calls", type=int, default=2000)
    parser.add_argument("--peers", action="store_true", help=f"also time {' and '.join(PEERS)}")
    options = parser.parse_args()
    commands = corpus_commands(options.corpus, options.calls) if options.corpus else generated_commands(options.calls)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder).resolve()
        hooks: Hooks = {"cat": (Home(scratch / "cat"), [shutil.which("cat") or "cat"])}
        hooks |= own_hooks(copy_of(options.binary, scratch), scratch)
        for title, (payload, share) in WORKLOADS.items():
            compare(title, hooks, payload, commands[:int(len(commands) * share)])
        if options.peers:
            rivals = {name: hooks[name] for name in ("cat", "hallpass")} | peer_hooks(scratch)
            compare("peers on shell commands", rivals, WORKLOADS["shell commands"][0], commands[:500])


if __name__ == "__main__":
    main()
