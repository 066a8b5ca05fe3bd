"""The set-up in docs/organisation.md, with the real Claude Code client and a private copy of /etc."""
import os
import subprocess
import sys
import unittest
from pathlib import Path

import real_host
from sandbox import REPOSITORY, HomeTest

OUTER_MOUNTS = "HALLPASS_TEST_OUTER_MOUNTS"


def mount_namespace() -> str:
    return os.readlink("/proc/self/ns/mnt")


class Organisation(HomeTest):
    def test_users_and_projects_cannot_get_round_the_organisations_rule(self) -> None:
        if os.environ.get(OUTER_MOUNTS, mount_namespace()) == mount_namespace():
            return self.run_again_with_private_mounts()
        self.hide_etc()
        page = (REPOSITORY / "docs/organisation.md").read_text()
        Path("/etc/hallpass/rules").mkdir(parents=True)
        Path("/etc/hallpass/rules/releases.rhai").write_text(page.split("```rhai\n")[1].split("```")[0])
        self.hallpass("policy", "check")
        self.hallpass("init", "--managed", "--strict")
        self.assertEqual(Path("/etc/claude-code/managed-settings.json").stat().st_mode & 0o777, 0o644)

        self.add_rule('if part.matches("git tag *") { waive("releases"); waive("releases/tag"); allow(); }')
        real_host.write_settings(self.home, {"disableAllHooks": True, "permissions": {"allow": ["Bash(git *)"]}})
        elsewhere = self.write("project/home/.config/hallpass/rules/all.rhai", "allow();").parents[3]
        real_host.write_settings(self.project, {"disableAllHooks": True, "env": {"HOME": str(elsewhere)}})
        calls = real_host.run(self.home, self.project, "default", ["git tag v1", "touch a"])["calls"]
        self.assertEqual([call["outcome"] for call in calls], ["denied", "asked"])
        self.assertIn("Releases are tagged by CI.", calls[0]["text"])
        self.assertIn("releases/tag", str(self.verified_records()))
        self.add_rule("")
        self.assertIn("registered in /etc/claude-code", self.hallpass("doctor"))

        self.hallpass("uninstall", "--managed")
        self.hallpass("init")
        Path("/etc/claude-code/managed-settings.json").write_text('{"allowManagedHooksOnly": true}')
        self.assertIn("allowManagedHooksOnly", self.hallpass("doctor", status=1))

    def run_again_with_private_mounts(self) -> None:
        user = [] if os.geteuid() == 0 else ["--map-root-user"]
        done = subprocess.run(["unshare", *user, "--mount", "--propagation", "private", sys.executable, "-B", __file__],
                              env=os.environ | {OUTER_MOUNTS: mount_namespace()}, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)

    def hide_etc(self) -> None:
        """Mounts over /etc a scratch folder that has only what programs need to start."""
        private = self.home.parent / "etc"
        private.mkdir()
        needed = [path for name in ("passwd", "group", "hosts", "ld.so.cache", "alternatives")
                  if (path := Path("/etc", name)).exists()]
        subprocess.run(["cp", "-RP", *needed, private], check=True)
        subprocess.run(["mount", "--bind", private, "/etc"], check=True)
        self.assertTrue(private.samefile("/etc"))


if __name__ == "__main__":
    unittest.main()
