"""The real Gemini CLI ($GEMINI_BIN) obeys hallpass."""
import real_gemini
from real_gemini import shell, tool
from sandbox import HomeTest


class Gemini(HomeTest):
    def test_each_verdict(self) -> None:
        self.add_rule()
        self.hallpass("init", "--host", "gemini")
        # With nobody to answer, an ask ends the run, so it comes last.
        calls = [shell("wc -l README.md"), shell("touch other"), shell("touch denied"), shell("touch asked")]
        allowed, _, denied, _ = real_gemini.run(self.home, self.project, calls).calls
        self.assertIn("1 README.md", allowed.text)
        self.assertIn("Not in this project.", denied.text)
        self.assert_made("other")
        self.assertGreaterEqual(len(self.verified_records()), 7)
        self.hallpass("doctor")

    def test_paths_are_judged_where_the_tool_puts_them(self) -> None:
        self.add_rule('//! on: writes\nif part.effects.some(|it| it.relative == "src/a") { deny("Not there."); }')
        self.hallpass("init", "--host", "gemini")
        calls = [shell("touch a", dir_path="src"), tool("write_file", file_path="src/a", content="text"), shell("touch a")]
        in_folder, file_tool, _ = real_gemini.run(self.home, self.project, calls).calls
        self.assertIn("Not there.", in_folder.text)
        self.assertIn("Not there.", file_tool.text)
        self.assert_made("a")

    def test_a_missing_binary_blocks_when_strict(self) -> None:
        self.init_then_lose_the_binary("--host", "gemini", "--strict")
        self.assertIn("blocked", real_gemini.run(self.home, self.project, [shell("touch a")]).calls[0].text)
        self.assert_made()

    def test_advice_and_sending_back(self) -> None:
        self.add_rule('//! on: session-start prompt stop\n'
                      'if request.event == "stop" { send_back("Back to work."); } else { advise("At " + request.event); }')
        self.hallpass("init", "--host", "gemini")
        heard = real_gemini.run(self.home, self.project, []).heard
        for words in ("At session-start", "At prompt", "Back to work."):
            self.assertIn(words, heard)
