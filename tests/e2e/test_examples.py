"""Each opt-in rule, unedited, in the real Claude Code client."""
import json
import os
import shutil
from typing import Any

import real_host
from sandbox import HomeTest

TEST = "python3 -m unittest -q"
SKILL = "---\nname: release\ndescription: How to release\n---\nTag it.\n"


def write(name: str) -> dict[str, Any]:
    return {"tool": "Write", "input": {"file_path": "{{PROJECT}}/" + name, "content": "x = 1\n"}}


def agent(**more: Any) -> dict[str, Any]:
    task = {"description": "Look", "prompt": "Look around.", "subagent_type": "general-purpose"}
    return {"tool": "Agent", "input": task | {"run_in_background": False} | more}


class Examples(HomeTest):
    def enable(self, name: str) -> None:
        self.write("project/test_it.py", "import unittest\nclass It(unittest.TestCase):\n    def test(self): pass\n")
        self.hallpass("init")
        self.hallpass("policy", "enable", name)

    def session(self, *calls: Any) -> str:
        """Runs the calls with a user who approves every prompt, and returns all that the model was sent."""
        result = real_host.run(self.home, self.project, "acceptEdits", calls, answer="allow", keep_requests=True)
        self.calls, self.events = result["calls"], json.dumps(result["events"])
        return json.dumps(result["requests"])

    def test_skill_triad(self) -> None:
        self.enable("skill-triad")
        self.write("project/.claude/skills/release/SKILL.md", SKILL)
        # The scripted user's prompt is "Run the scripted calls."
        self.write("project/.claude/skills/scripted/SKILL.md", SKILL.replace("release", "scripted"))
        heard = self.session(write("CHANGELOG.md"))
        self.assertIn("Load the scripted skill", heard)
        self.assertIn("The release skill governs this file", heard)
        self.assertTrue(self.calls[0]["ran"])

        (self.project / "CHANGELOG.md").unlink()
        heard = self.session({"tool": "Skill", "input": {"skill": "release"}}, write("CHANGELOG.md"))
        self.assertEqual([call["is_error"] for call in self.calls], [False, False])
        self.assertNotIn("governs this file", heard)

    def test_skill_triad_drift_is_reported_at_the_next_session(self) -> None:
        self.enable("skill-triad")
        rule = self.home / ".config/hallpass/rules/skill-triad.rhai"
        examples_aside = [line for line in rule.read_text().splitlines() if not line.startswith("//>")]
        rule.write_text("\n".join(examples_aside).replace("required: false", "required: true", 1))
        skill = self.write("project/.claude/skills/release/SKILL.md", SKILL)
        self.hallpass("doctor")
        shutil.rmtree(skill.parent)
        self.assertIn("release is missing", self.hallpass("doctor", status=1))
        for expected in (True, False):
            self.session()
            self.assertEqual("hallpass has found" in self.events, expected)

    def test_spawn_gate(self) -> None:
        self.enable("spawn-gate")
        self.write("project/.claude/subagent-notes.md", "Mind the gap.")
        self.assertNotIn("Mind the gap.", self.session(agent(), agent(model="haiku")))
        self.assertEqual([call["outcome"] for call in self.calls], ["denied", "denied"])
        self.assertIn("Mind the gap.", self.session(agent(model="sonnet")))
        self.assertTrue(self.calls[0]["ran"])

    def test_ship_gate(self) -> None:
        self.enable("ship-gate")
        self.run_program("git", "init", "-q", "--bare", self.home / "remote.git")
        self.run_program("git", "remote", "add", "origin", self.home / "remote.git")
        push = "git push origin main"
        background = {"tool": "Bash", "input": {"command": TEST, "run_in_background": True}}
        steps = [(None, False), (f"{TEST} | tail", False), (f"{TEST} absent", False), (background, False),
                 (TEST, True), (write("src/new.py"), False)]
        self.session(*[call for step, _ in steps for call in (step, push) if call])
        pushes = [call for call in self.calls if call["input"].get("command") == push]
        self.assertEqual([call["ran"] for call in pushes], [opens for _, opens in steps])
        self.assertIn("exit status", pushes[0]["text"])

    def test_completion_gate(self) -> None:
        self.enable("completion-gate")
        self.assertIn("no test has succeeded since", self.session(write("src/a.py")))
        self.assertNotIn("no test has succeeded since", self.session(write("src/b.py"), TEST))
        self.assertNotIn("no test has succeeded since", self.session(write("notes.txt")))

    def test_session_memory(self) -> None:
        self.enable("session-memory")
        os.utime(self.write("project/.notes/INDEX.md", "- build\n"), (0, 0))
        self.write("project/.notes/build.md", "Use the wrapper.\n")
        heard = self.session(write(".notes/deploy.md"))
        for words in ("Use the wrapper.", "INDEX.md is older than .notes/build.md", "You changed .notes/deploy.md"):
            self.assertIn(words, heard)
        (journal,) = (self.home / ".local/state/hallpass").glob("journal*/session-memory*")
        self.assertIn(".notes/deploy.md", journal.read_text())
