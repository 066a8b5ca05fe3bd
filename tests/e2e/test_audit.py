"""The audit log against outside programs and data: hash vectors, JSON Schema, rsyslog, DuckDB and Chromium.

Needs rsyslog and chromium from Debian, and duckdb-cli and check-jsonschema from PyPI.
"""

import hashlib
import html
import json
import os
import re
import socket
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

DOCS = Path(__file__).resolve().parents[2] / "docs"
Record = dict[str, Any]


def hallpass(home: Path, *arguments: str | Path, stdin: str = "") -> subprocess.CompletedProcess[str]:
    command = [os.path.abspath(os.environ["HALLPASS_BIN"]), *arguments]
    env = {"HOME": str(home), "PATH": os.environ["PATH"]}
    return subprocess.run(command, input=stdin, env=env, cwd=home, capture_output=True, text=True, timeout=300)


def log_folder(home: Path) -> Path:
    return home / ".local/state/hallpass/audit"


def seal(record: Record) -> str:
    """Sets the record's hash, computed independently of hallpass, and gives its line."""
    record.pop("record_hash", None)
    body = json.dumps(record, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    record["record_hash"] = hashlib.sha256(body.encode()).hexdigest()
    return f'{body[:-1]},"record_hash":"{record["record_hash"]}"}}\n'


def work(home: Path, session: str, project_name: str = "shop") -> Path:
    """Logs a session with one shell call of each verdict and two other tools, and gives its file."""
    project = home / project_name
    (project / ".git").mkdir(parents=True, exist_ok=True)

    def send(event: str, **fields: Any) -> None:
        payload = {"hook_event_name": event, "session_id": session, "cwd": str(project), **fields}
        hallpass(home, "hook", stdin=json.dumps(payload)).check_returncode()

    send("SessionStart", source="startup")
    send("UserPromptSubmit", prompt="Tidy up.")
    calls = [("Bash", {"command": command}) for command in ["ls", "./unknown", "git reset --hard", "sudo ls"]]
    calls += [("Read", {"file_path": str(project / "notes.txt")}), ("WebSearch", {"query": "tidy"})]
    for number, (tool, tool_input) in enumerate(calls):
        call = {"tool_name": tool, "tool_input": tool_input, "tool_use_id": f"toolu_{number:024}"}
        send("PreToolUse", permission_mode="default", **call)
        if tool_input.get("command") != "sudo ls":
            send("PostToolUse", **call)
    for event in ["SubagentStart", "PreCompact", "Stop", "SessionEnd"]:
        send(event)
    return log_folder(home) / f"s-{hashlib.sha256(session.encode()).hexdigest()[:32]}.jsonl"


def redate(file: Path, day: str) -> None:
    records = [json.loads(line) for line in file.read_text().splitlines()]
    previous = None
    with file.open("w") as out:
        for record in records:
            record.update(timestamp=day + record["timestamp"][10:], prev_hash=previous)
            out.write(seal(record))
            previous = record["record_hash"]


def recipes(language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / "fleets.md").read_text(), re.M | re.S)


def wait_until(done: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 60
    while not done() and time.monotonic() < deadline:
        time.sleep(0.1)


class AuditTest(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()

    def verify(self, *arguments: str | Path) -> Record:
        return json.loads(hallpass(self.root, "audit", "verify", "--json", *arguments).stdout)

    @unittest.skipUnless("HALLPASS_SHARED" in os.environ, "needs HALLPASS_SHARED")
    def test_reference_hash_vectors(self) -> None:
        file = Path(os.environ["HALLPASS_SHARED"]) / "data/reference/vectors/canonical_vectors.json"
        vectors = json.loads(file.read_text())["vectors"]
        self.assertEqual(len(vectors), 15)
        for corrupt, spoil in [(0, str), (15, lambda digest: digest[::-1])]:
            rows = [{**vector["record"], "record_hash": spoil(vector["sha256"])} for vector in vectors]
            lines = [json.dumps(dict(reversed(row.items()))) + "\n" for row in rows]
            (self.root / "vectors.jsonl").write_text("".join(lines))
            totals = self.verify("vectors.jsonl")["totals"]
            # The vectors that are not whole records have sound hashes and no schema.
            whole = 0 if corrupt else sum("record_id" in row for row in rows)
            found = (totals["corrupt-record"], totals["records"], totals["schema-invalid"])
            self.assertEqual(found, (corrupt, whole, 15 - corrupt - whole))

    def test_records_meet_the_published_schema(self) -> None:
        redate(work(self.root, "old"), "2020-01-01")
        hallpass(self.root, "audit", "prune").check_returncode()
        rule = self.root / ".config/hallpass/rules/lenient.rhai"
        rule.parent.mkdir(parents=True)
        rule.write_text('waive("deny/sudo");')
        work(self.root, "new")
        lines = [line for file in log_folder(self.root).iterdir() for line in file.read_text().splitlines()]
        lines += re.findall(r"^```json\n(.*?)^```", (DOCS / "audit.md").read_text(), re.M | re.S)
        schema = DOCS / "audit-record.schema.json"
        kinds = json.loads(schema.read_text())["properties"]["action_type"]["enum"]
        self.assertEqual({json.loads(line)["action_type"] for line in lines}, set(kinds))
        self.assertIn('"waivers"', "".join(lines))
        for number, line in enumerate(lines):
            (self.root / f"{number}.json").write_text(line)
        command = ["check-jsonschema", "--schemafile", schema, *self.root.glob("*.json")]
        checked = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(checked.returncode, 0, checked.stdout)

    def start_rsyslog(self, name: str, config: str) -> None:
        folder = self.root / name
        folder.mkdir()
        (folder / "conf").write_text(f'global(workDirectory="{folder}")\n{config}')
        command = ["/usr/sbin/rsyslogd", "-n", "-f", folder / "conf", "-i", folder / "pid"]
        # Its own messages stay inside it, and out of the machine's syslog.
        daemon = self.enterContext(subprocess.Popen(command, env={"RSYSLOG_DFLT_LOG_INTERNAL": "1"}))
        self.addCleanup(daemon.terminate)
        wait_until((folder / "pid").exists)

    def test_a_copy_shipped_by_rsyslog_verifies_and_duckdb_queries_it(self) -> None:
        homes, fleet = self.root / "home", self.root / "fleet"
        torn = work(homes / "one", "first", 'café "日本" \\ 100%')
        with torn.open("a") as file:
            file.write('{"action_detail":{"deci')
        work(homes / "two", "second")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]

        def localise(recipe: str) -> str:
            recipe = recipe.replace('"/home/', f'"{homes}/').replace("/var/log/hallpass", str(fleet))
            return re.sub(r"logs\.example\.com|0\.0\.0\.0", "127.0.0.1", recipe).replace("10514", str(port))

        sender, collector = map(localise, recipes("rsyslog"))
        self.start_rsyslog("collector", collector)
        self.start_rsyslog("sender", sender)
        work(homes / "one", "first")
        work(homes / "two", "third")

        def contents(folder: Path) -> dict[str, bytes]:
            return {file.name: file.read_bytes() for file in folder.rglob("*.jsonl")}

        wait_until(lambda: contents(fleet) == contents(homes))
        self.assertEqual(contents(fleet), contents(homes))
        report = self.verify(fleet)
        self.assertEqual((report["exit"], len(report["files"]), report["totals"]["truncated"]), (0, 3, 1))
        (self.root / "anchor.json").write_text(hallpass(homes / "one", "audit", "anchor").stdout)
        self.assertEqual(self.verify(next(fleet.glob("*/one")), "--anchor", "anchor.json")["exit"], 0)

        view, *queries = map(localise, recipes("sql"))

        def ask(query: str) -> list[Record]:
            command = ["duckdb", "-json", "-c", view + query]
            env = {"HOME": str(self.root), "PATH": os.environ["PATH"]}
            return json.loads(subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout)

        verdicts, asks, policies = map(ask, queries)
        calls = json.loads(hallpass(self.root, "audit", "stats", "--json", fleet).stdout)["calls"]
        self.assertEqual(calls, {"total": 24, "allow": 4, "pass": 12, "ask": 4, "deny": 4})
        for verdict in ["allow", "pass", "ask", "deny"]:
            self.assertEqual(sum(row["calls"] for row in verdicts if row["verdict"] == verdict), calls[verdict])
        self.assertEqual([(row["asked"], row["approved"]) for row in asks], [(4, 4)])
        self.assertEqual([(row["account"], bool(row["policy_hash"])) for row in policies], [("one", True), ("two", True)])

    def look(self, dark: bool, width: int) -> Record:
        """Renders the report in a frame, since the page itself lets no script run, and measures it."""
        hallpass(self.root, "audit", "report").check_returncode()
        (self.root / "probe.html").write_text(f"""<iframe src=hallpass-report.html width={width}></iframe><script>
            onload = () => {{
              const page = frames[0].document, all = (query) => [...page.querySelectorAll(query)];
              const style = frames[0].getComputedStyle(page.body), root = page.documentElement;
              document.body.textContent = JSON.stringify({{
                text: page.body.innerText, ink: style.color, paper: style.backgroundColor,
                days: all(".days > div").map((day) => Math.round(day.getBoundingClientRect().height)),
                active: all("script, img, link, [src], [href]").length, overflows: root.scrollWidth > root.clientWidth,
              }});
            }}</script>""")
        command = ["chromium", "--headless", "--no-sandbox", "--allow-file-access-from-files", "--dump-dom"]
        command += ["--host-resolver-rules=MAP * ~NOTFOUND", "--disable-background-networking"]
        command += [f"--blink-settings=preferredColorScheme={int(not dark)}", (self.root / "probe.html").as_uri()]
        env = {"HOME": str(self.root), "PATH": os.environ["PATH"]}
        dom = subprocess.run(command, env=env, capture_output=True, text=True, check=True, timeout=120).stdout
        return json.loads(html.unescape(dom.split("<body>")[1].split("</body>")[0]))

    def test_the_report_in_chromium(self) -> None:
        hostile = '"><img src=x onerror=alert(1)>&amp;'
        redate(work(self.root, "first", hostile), "2026-03-01")
        redate(work(self.root, "second"), "2026-03-03")
        redate(last := work(self.root, "third"), "2026-03-03")
        for dark, width in [(False, 1200), (True, 360)]:
            seen = self.look(dark, width)
            ink, paper = (sum(map(int, re.findall(r"\d+", seen[part]))) / 3 for part in ["ink", "paper"])
            self.assertGreater(ink - paper if dark else paper - ink, 180)
            self.assertRegex(seen["text"], r"The log verifies[\s\S]*18\s+calls judged[\s\S]*deny/sudo")
            self.assertIn(hostile, seen["text"])
            self.assertEqual((seen["days"], seen["active"], seen["overflows"]), ([99, 0, 198], 0, False))

        last.write_text(last.read_text().replace('"decision":"deny"', '"decision":"allow"'))
        self.assertRegex(self.look(False, 1200)["text"], rf"fails verification[\s\S]*{last.name}:9 corrupt-record")
