"""The real Codex CLI ($CODEX_BIN) obeys hallpass."""
import real_codex
from real_codex import patch, shell
from sandbox import HomeTest

LOOP = 'for file in README.md src/*.py; do wc -l "$file"; done'


class Codex(HomeTest):
    def test_each_verdict(self) -> None:
        self.add_rule()
        self.hallpass("init", "--host", "codex")
        calls = [shell(LOOP), shell("touch other"), shell("touch asked"), shell("touch denied")]
        allowed, passed, asked, denied = real_codex.run(self.home, self.project, calls).calls
        self.assertEqual([call.asked for call in (allowed, passed, asked, denied)], [False, True, False, False])
        self.assertIn("1 src/main.py", allowed.text)
        self.assertIn("run it themselves", asked.text)
        self.assertIn("Not in this project", denied.text)
        self.assert_made()
        # The session's start and end, each call once, and the one that ran.
        self.assertEqual(len(self.verified_records()), 7)
        self.hallpass("doctor")

    def test_a_read_outside_the_first_folder_is_not_allowed(self) -> None:
        self.hallpass("init", "--host", "codex")
        other = self.write("other/README.md", "text\n").parent
        calls = [shell(LOOP, workdir=str(other))]
        self.assertTrue(real_codex.run(self.home, self.project, calls).calls[0].asked)

    def test_the_paths_of_a_patch_are_judged(self) -> None:
        self.hallpass("init", "--host", "codex")
        guarded = patch("*** Add File: AGENTS.md\n+text")
        calls = [guarded, shell(f"apply_patch <<'EOF'\n{guarded['input']}EOF"), patch("*** Add File: a\n+text")]
        direct, heredoc, plain = real_codex.run(self.home, self.project, calls).calls
        self.assertIn("write-guard", direct.text)
        self.assertIn("write-guard", heredoc.text)
        self.assertTrue(plain.asked)

    def test_doctor_knows_that_an_untrusted_hook_is_skipped(self) -> None:
        self.hallpass("init", "--host", "codex")
        self.assertTrue(real_codex.run(self.home, self.project, [shell(LOOP)], trust_hooks=False).calls[0].asked)
        self.assertIn("/hooks", self.hallpass("doctor", status=1))

    def test_a_missing_binary_blocks_when_strict(self) -> None:
        self.init_then_lose_the_binary("--host", "codex", "--strict")
        call = real_codex.run(self.home, self.project, [shell("touch a")]).calls[0]
        self.assertFalse(call.asked)
        self.assertIn("blocked", call.text)

    def test_advice_and_sending_back(self) -> None:
        self.add_rule('//! on: session-start prompt stop\n'
                      'if request.event == "stop" { send_back("Back to work."); } else { advise("At " + request.event); }')
        self.hallpass("init", "--host", "codex")
        heard = real_codex.run(self.home, self.project, []).heard
        for words in ("At session-start", "At prompt", "Back to work."):
            self.assertIn(words, heard)
