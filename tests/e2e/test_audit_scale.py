"""Verification of large logs. It prints times and asserts none. HALLPASS_FULL_SIZE=1 makes it a million records."""

import json
import os
import shutil
import statistics
import subprocess
import tempfile
import unittest
from pathlib import Path

from test_audit import Record, seal, work

RECORDS = 1_000_000 if os.environ.get("HALLPASS_FULL_SIZE") else 50_000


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


class ScaleTest(unittest.TestCase):
    def measure(self, files: int) -> int:
        """Verifies the records, spread over this many files, and gives the peak memory in KiB."""
        with tempfile.TemporaryDirectory() as scratch:
            home, tree = Path(scratch), Path(scratch, "tree")
            real = work(home, "11111111-2222-3333-4444-555555555555").read_text().splitlines()
            tree.mkdir()
            write_chain(tree / "0.jsonl", [json.loads(line) for line in real[2:8]], RECORDS // files)
            for number in range(1, files):
                shutil.copy(tree / "0.jsonl", tree / f"{number}.jsonl")
            runs = []
            for _ in range(3):
                # A child of this process would inherit its peak memory.
                command = ["/usr/bin/time", "-f", "%e %M", os.environ["HALLPASS_BIN"], "audit", "verify", tree]
                ran = subprocess.run(command, env={"HOME": scratch}, capture_output=True, text=True, check=True)
                self.assertIn(f"Verified: {RECORDS:,} records in {files:,} file", ran.stdout)
                runs.append([float(figure) for figure in ran.stderr.split()])
            seconds, peak = map(statistics.median, zip(*runs))
            size = (tree / "0.jsonl").stat().st_size * files
            print(f"{RECORDS:,} records, {size / 1e6:.0f} MB, {files:,} files: {seconds} s, {peak / 1024:.1f} MiB")
            return int(peak)

    def test_memory_does_not_grow_with_the_number_of_files(self) -> None:
        self.measure(1)
        few, many = self.measure(RECORDS // 1000), self.measure(RECORDS // 10)
        self.assertLess(many, few + 1024)
