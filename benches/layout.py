#!/usr/bin/env python3
"""Prints `build/busy-functions.txt`: the functions that hook calls run, those that most calls run first.

Needs valgrind, and a release binary with its symbols (CARGO_PROFILE_RELEASE_STRIP=false).
"""
from __future__ import annotations

import argparse
import re
import subprocess
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path

from fixtures import REPOSITORY, Home, corpus_commands, generated_commands
from process import EXAMPLES, WORKLOADS

# Run at start-up, but not under valgrind or not by a name that it shows.
UNSEEN = ["dl-object.o", "dl-lookup.o", "dl-misc.o", "strcmp-*.o", "e_pow.o", "e_exp*.o", "e_log*.o", "s_*.o", "*detect*", "*xgetbv*"]


def functions_run(home: Home, binary: Path, payload: bytes) -> set[str]:
    profile = home.path / "profile"
    home.run(["valgrind", "--quiet", "--tool=callgrind", "--demangle=no", "--compress-strings=no",
              f"--callgrind-out-file={profile}", binary, "hook", "--host", "claude", "--home", home.path], payload)
    return set(re.findall(r"^fn=([^'\n]+)", profile.read_text(), re.MULTILINE))


@cache
def c_library() -> dict[str, str]:
    """The object file of each function in the C library's archive."""
    archive = subprocess.check_output(["cc", "-print-file-name=libc.a"], text=True).strip()
    listing = subprocess.check_output(["nm", "--print-file-name", "--quiet", archive], text=True)
    return {name: file for file, name in re.findall(r":(\S+\.o):\S* [tTWi] (\S+)", listing)}


def pattern(symbol: str) -> str:
    """What changes with the compiler, a dependency's version or the processor becomes `*`."""
    if symbol.startswith("_ZN4sha26sha256"):
        return "_ZN4sha26sha256*"
    if symbol.startswith("_ZN"):
        return re.sub(r"17h[0-9a-f]{16}E.*", "17h*", symbol)
    if symbol.startswith("_R"):
        return re.sub(r"Cs[0-9a-zA-Z]+_|B[0-9a-zA-Z]{0,2}_", "*", symbol)
    return re.sub(r"-(avx|s?sse).*", "-*.o", c_library().get(symbol, ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=lambda text: Path(text).resolve())
    binary = parser.parse_args().binary
    uses: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder).resolve())
        home.run([binary, "trust"])
        home.add_rules(1)
        home.run([binary, "manifest", "build", home.write_blueprints(100)])
        home.run([binary, "manifest", "add", home.path / "kit"])
        home.run([binary, "hook"], WORKLOADS["shell commands"][0](home, "ls"))
        commands = generated_commands(100)
        calls = [payload(home, command) for payload, share in WORKLOADS.values()
                 for command in commands[:int(100 * share * share)]]
        for payload in calls:
            uses.update({pattern(name) for name in functions_run(home, binary, payload)})
        for command in corpus_commands(REPOSITORY / "tests/data/more-cases.jsonl", 60):
            seen = functions_run(home, binary, WORKLOADS["shell commands"][0](home, command))
            uses.update({pattern(name) for name in seen} - set(uses))
        uses.update(dict.fromkeys(UNSEEN, len(calls)))
        for name in EXAMPLES:
            home.run([binary, "policy", "enable", name])
        for payload in calls[::8]:
            uses.update({pattern(name) for name in functions_run(home, binary, payload)})
    # Coarse tiers keep the list steady from run to run.
    tier = {name: sum(count < share * len(calls) for share in (0.6, 0.2, 0.05)) for name, count in uses.items()}
    print("\n".join(sorted(filter(None, uses), key=lambda name: (tier[name], name))))


if __name__ == "__main__":
    main()
