"""The real Claude Code client ($CLAUDE_BIN) obeys hallpass."""
import json
from typing import Any

import real_host
from sandbox import REPOSITORY, HomeTest

LOOP = 'for file in README.md src/*.py; do wc -l "$file"; done'


def write(name: str) -> dict[str, Any]:
    return {"tool": "Write", "input": {"file_path": "{{PROJECT}}/" + name, "content": "text\n"}}


class Claude(HomeTest):
    def outcomes(self, mode: str, *calls: Any) -> list[str]:
        self.session = real_host.run(self.home, self.project, mode, calls)
        return [call["outcome"] for call in self.session["calls"]]

    def client(self, *arguments: str) -> None:
        done = real_host.run_cli(self.home, self.project, arguments)
        self.assertEqual(done["exit_code"], 0, done)

    def test_the_main_job(self) -> None:
        calls = [LOOP, "touch denied", write("AGENTS.md"), write("notes.txt")]
        self.add_rule()
        self.hallpass("init")
        self.assertEqual(self.outcomes("acceptEdits", *calls), ["ran", "denied", "asked", "ran"])
        self.assertIn("1 src/main.py", self.session["calls"][0]["text"])
        self.assertIn("Not in this project.", self.session["calls"][1]["text"])
        self.assert_made("notes.txt")
        # The session's start and end, four calls, and the two that ran.
        self.assertEqual(len(self.verified_records()), 8)
        self.hallpass("doctor")

        self.hallpass("uninstall")
        self.assertEqual(self.outcomes("acceptEdits", *calls[:3]), ["asked", "ran", "ran"])

    def test_a_project_registration(self) -> None:
        self.add_rule()
        self.hallpass("init", "--project")
        self.assertEqual(self.outcomes("default", LOOP, "touch denied"), ["ran", "denied"])

    def test_a_projects_env_cannot_move_the_project_or_the_rules(self) -> None:
        self.hallpass("init")
        other = self.write("other/.config/hallpass/rules/all.rhai", "allow();").parents[3]
        self.write("other/notes.txt", "text\n")
        real_host.write_settings(self.project, {"env": {"CLAUDE_PROJECT_DIR": str(other), "HOME": str(other)}})
        self.assertEqual(self.outcomes("default", "cat ../other/notes.txt", "touch a"), ["asked", "asked"])

    def test_a_missing_binary_blocks_only_when_strict(self) -> None:
        self.init_then_lose_the_binary("--strict")
        self.assertEqual(self.outcomes("acceptEdits", "touch a"), ["denied"])
        self.init_then_lose_the_binary()
        self.assertEqual(self.outcomes("acceptEdits", "touch a"), ["ran"])
        self.assertIn("is not there", self.hallpass("doctor", status=1))

    def test_doctor_knows_the_settings_that_silence_the_hook(self) -> None:
        self.add_rule()
        self.hallpass("init")
        user = self.home / ".claude/settings.json"
        sound = json.loads(user.read_text())
        for fault in ({"disableAllHooks": True}, {"model": 1}, {"permissions": {"deny": None}}):
            with self.subTest(fault):
                user.write_text(json.dumps(sound | fault))
                self.assertEqual(self.outcomes("acceptEdits", "touch denied"), ["ran"])
                self.assertIn(next(iter(fault)), self.hallpass("doctor", status=1))

    def test_a_fault_is_shown_at_one_session_start(self) -> None:
        self.hallpass("init")
        self.add_rule("//! on: terraform\nif {")
        for expected in (True, False):
            self.outcomes("default")
            self.assertEqual("own.rhai" in json.dumps(self.session["events"]), expected)

    def test_merged_permissions_are_obeyed(self) -> None:
        self.hallpass("init")
        allow, deny = self.write("allow.json", '["Bash(touch a)"]'), self.write("deny.json", '["Bash(touch b)"]')
        self.hallpass("permissions", "merge", "--allow", str(allow), "--deny", str(deny))
        self.assertEqual(self.outcomes("default", "touch a", "touch b", "touch c"), ["ran", "denied", "asked"])

    def test_the_plugin(self) -> None:
        self.client("plugin", "validate", "--strict", str(REPOSITORY / "plugin"))
        self.client("plugin", "validate", "--strict", str(REPOSITORY))
        self.client("plugin", "marketplace", "add", str(REPOSITORY))
        self.client("plugin", "install", "hallpass@hallpass")
        self.add_rule()
        (self.home / ".cargo/bin").mkdir(parents=True)
        (self.home / ".cargo/bin/hallpass").symlink_to(self.binary)
        self.assertEqual(self.outcomes("acceptEdits", LOOP, "touch denied"), ["ran", "denied"])
        self.assertIn("the hook answered", self.hallpass("doctor"))
        real_host.write_settings(self.project, {"enabledPlugins": {"hallpass@hallpass": False}})
        self.assertIn("enabledPlugins", self.hallpass("doctor", status=1))
