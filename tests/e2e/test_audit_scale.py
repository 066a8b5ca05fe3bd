"""Verification of large logs. Run this file by itself to time a million records."""

import json
import os
import shutil
import statistics
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path

from test_audit import Record, seal, work


def write_chain(file: Path, models: list[Record], length: int) -> None:
    last: Record = {}
    with file.open("w") as out:
        for number in range(length):
            record = models[number % len(models)] | {
                "record_id": f"00000000-0000-4000-8000-{number:012}",
                "tool_use_id": f"toolu_{number // 2:024}",
                "parent_record_id": last.get("record_id"),
                "prev_hash": last.get("record_hash"),
            }
            out.write(seal(record))
            last = record


def measure(files: int, length: int, copy: Callable[[Path, Path], object]) -> tuple[float, float]:
    """Verifies this many chains of this length, and gives the median seconds and peak MiB of three runs."""
    with tempfile.TemporaryDirectory() as scratch:
        home, tree = Path(scratch), Path(scratch, "tree")
        real = work(home, "11111111-2222-3333-4444-555555555555").read_text().splitlines()
        tree.mkdir()
        write_chain(tree / "0.jsonl", [json.loads(line) for line in real[2:8]], length)
        for number in range(1, files):
            copy(tree / "0.jsonl", tree / f"{number}.jsonl")
        runs = []
        for _ in range(3):
            # A child of this process would inherit its peak memory.
            command = ["/usr/bin/time", "-f", "%e %M", os.environ["HALLPASS_BIN"], "audit", "verify", tree]
            ran = subprocess.run(command, env={"HOME": scratch}, capture_output=True, text=True, check=True)
            assert f"Verified: {files * length:,} records" in ran.stdout, ran.stdout
            runs.append([float(figure) for figure in ran.stderr.split()])
        seconds, peak = map(statistics.median, zip(*runs))
        return seconds, peak / 1024


class ScaleTest(unittest.TestCase):
    def test_memory_does_not_grow_with_the_number_of_files(self) -> None:
        (_, few), (_, many) = measure(500, 2, os.link), measure(30_000, 2, os.link)
        self.assertLess(many, few + 1)


if __name__ == "__main__":
    for count in [1, 1000, 100_000]:
        print("{:,} files: {:.2f} s, {:.1f} MiB".format(count, *measure(count, 1_000_000 // count, shutil.copy)))
