#!/usr/bin/env python3
"""Times each subcommand on a small input, and on ten and a hundred times as much.

Needs GNU time, and room for 1 GB of transcripts in the temp folder.
"""
from __future__ import annotations

import argparse
import itertools
import json
import os
import shlex
import statistics
import tempfile
from pathlib import Path

from fixtures import REPOSITORY, Home, Json, corpus_commands, generated_commands

SCALES = [1, 10, 100]
# What each is given at the smallest scale. `~` is the throwaway home.
SUBCOMMANDS = {
    "10 rules": ["policy test 'tool1 status'", "policy list", "policy check --own", "policy check", "policy show deny",
                 "policy diff", "policy programs", "allow 'acme status *'", "trust", "untrust"],
    "100 cases": ["policy test --file ~/cases.jsonl"],
    "10 MB of transcripts": ["policy replay", "policy suggest"],
    "10 settings rules": ["init", "policy import", "permissions merge --allow ~/allow.json", "uninstall --dry-run"],
    "100 blocks": ["manifest build ~/kit", "manifest add ~/kit", "manifest list", "manifest show kit"],
    "1,000 records": ["audit verify", "audit anchor", "audit show", "audit find ls", "audit stats",
                      "audit report", "audit prune --older-than 30 --dry-run"],
    "all of these": ["doctor"],
}
Figures = dict[str, tuple[float, float]]


def write_transcripts(home: Home, commands: list[str], megabytes: int) -> None:
    """Sessions of 5 MB, in which each call has some talk before it and 4 KB of output after it."""
    calls = enumerate(itertools.cycle(commands))
    for session in range(megabytes // 5):
        def line(role: str, block: Json) -> str:
            return json.dumps({"type": role, "cwd": str(home.project), "sessionId": f"s{session}",
                               "message": {"role": role, "content": [block]}}) + "\n"
        text = ""
        while len(text) < 5_000_000:
            number, command = next(calls)
            text += line("assistant", {"type": "text", "text": "Next I will look at the parser. " * 20})
            text += line("assistant", {"type": "tool_use", "id": f"t{number}", "name": "Bash", "input": {"command": command}})
            text += line("user", {"type": "tool_result", "tool_use_id": f"t{number}", "content": "a line of output\n" * 230})
        home.write(f".claude/projects/p/s{session}.jsonl", text)


def write_log(home: Home, binary: Path, commands: list[str], sessions: int) -> None:
    """One real session of 1,000 records, as if from many machines."""
    for number, command in zip(range(500), itertools.cycle(commands)):
        for event in ("PreToolUse", "PostToolUse"):
            home.run([binary, "hook"], home.payload(event, "Bash", {"command": command}, tool_use_id=f"t{number}"))
    (log,) = home.path.glob(".local/state/hallpass/audit/s-*.jsonl")
    for number in range(1, sessions):
        home.write(f".local/state/hallpass/audit/machine{number}/{log.name}", log.read_text())


def measure(binary: Path, commands: list[str], scale: int) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder).resolve())
        write_log(home, binary, commands, scale)
        write_transcripts(home, commands, 10 * scale)
        home.write_blueprints(100 * scale)
        cases = itertools.islice(itertools.cycle(commands), 100 * scale)
        home.write("cases.jsonl", "".join(json.dumps({"command": command}) + "\n" for command in cases))
        rules = [f"Bash(acme task{number}:*)" for number in range(10 * scale)]
        home.write(".claude/settings.json", json.dumps({"permissions": {"allow": rules}}, indent=2))
        home.write("allow.json", json.dumps([rule.replace("acme", "other") for rule in rules]))
        # Writing these files out would otherwise compete with what is timed.
        os.sync()
        figures: Figures = {}
        # The rules come last, so that they slow nothing else.
        for given, lines in sorted(SUBCOMMANDS.items(), key=lambda item: item[0] in ("10 rules", "all of these")):
            if given == "10 rules":
                home.add_rules(10 * scale)
            for line in lines:
                words = [binary, *(word.replace("~", str(home.path)) for word in shlex.split(line))]
                figures[line] = statistics.median(home.milliseconds(words) for _ in range(3)), home.peak_megabytes(words)
        return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=REPOSITORY / "target/release/hallpass")
    parser.add_argument("--corpus", type=Path, help='JSON Lines with "command"; otherwise commands are generated')
    options = parser.parse_args()
    commands = corpus_commands(options.corpus, 10_000) if options.corpus else generated_commands(2000)
    runs = [measure(options.binary.resolve(), commands, scale) for scale in SCALES]
    print("| Subcommand | Input | As given | 10 times | 100 times | Peak memory |\n|---|---|---:|---:|---:|---:|")
    for given, lines in SUBCOMMANDS.items():
        for line in lines:
            times = " | ".join(f"{run[line][0]:,.0f} ms" for run in runs)
            print(f"| `{line}` | {given} | {times} | {runs[-1][line][1]:.0f} MB |")


if __name__ == "__main__":
    main()
