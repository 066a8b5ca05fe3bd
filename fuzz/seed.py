#!/usr/bin/env python3
"""Fills fuzz/corpus/ from the repository's own examples. The argument is a hallpass binary, which writes the logs."""
import hashlib
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[1]


def texts(pattern: str) -> list[str]:
    return [file.read_text() for file in sorted(REPOSITORY.glob(pattern))]


def column(pattern: str, name: str) -> list[str]:
    return [json.loads(line)[name] for text in texts(pattern) for line in text.split("\n") if line]


def logs(binary: Path) -> Iterator[str]:
    for payload in texts("tests/data/payloads/*.json"):
        with tempfile.TemporaryDirectory() as home:
            subprocess.run([binary, "hook"], input=payload.encode(), env={"HOME": home}, check=True, capture_output=True)
            yield from (file.read_text() for file in Path(home).rglob("*.jsonl"))


def write(target: str, seeds: Iterable[str]) -> None:
    folder = REPOSITORY / "fuzz/corpus" / target
    folder.mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        (folder / hashlib.sha1(seed.encode()).hexdigest()).write_text(seed)


def main(binary: Path) -> None:
    scripts = "\n".join(texts("policies/*/*.rhai"))
    examples = re.findall(r"^//> (?:allow|pass|ask|deny|trusted|never) +([^@\n].*)", scripts, re.MULTILINE)
    commands = [example.replace("⏎", "\n") for example in examples] + column("tests/data/*cases.jsonl", "command")
    specs = [" ".join(spec.split()) for spec in re.findall(r"options\([`\"]([^`\"]{1,300})[`\"]", scripts)]
    quoted = [re.findall(r"'([^']+)'", command) for command in commands if re.search(r"\b(sed|awk)\b", command)]
    write("decide", commands)
    write("parse", commands)
    write("normalize", column("tests/data/normalize-vectors.jsonl", "input") + commands)
    write("fences", (part for text in texts("docs/*.md") + texts("manifests/**/*.md") for part in text.split("\n## ")))
    write("options", ("\n".join([spec, *example.split()[1:]]) for spec, example in zip(specs, examples)))
    write("inspect", (script for found in quoted for script in found))
    write("log", logs(binary))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
