# SPDX-License-Identifier: GPL-3.0-or-later
"""The live verdict, watching a proof, and proving by playing."""

import json

from desktop import EDITOR, WindowTest, lev
from reader import ReaderTest

CLI = EDITOR.parents[1] / "cli/levelwright-cli"


class Verdicts(WindowTest):
    def test_the_verdict_follows_the_drawing_and_its_proof_can_be_watched(self):
        self.edit("gap.lev", lev("@.$.0", "%.%%%"))
        self.wait_for_state("verdict", "unwinnable")
        self.drag((1, 1))
        self.wait_for_state("verdict", "winnable")
        self.keys("ctrl+F5")
        self.wait_for_state("outcome", "won")
        self.keys("Escape", "ctrl+z")
        self.wait_for_state("verdict", "unwinnable")
        self.assertFalse((self.folder / "gap.proof").exists())

    def test_the_route_gets_shorter_and_a_run_from_the_list_is_scrubbed(self):
        self.edit("pit.lev", lev("@.....=.0", "%#%%%%=%%", "%.$...=%%", "%%%%%%%%%"))
        self.wait_for(lambda: self.state("best-moves").startswith("x r"))
        self.drag((2, 2), button=3)
        self.wait_for_state("best-moves", "r8")
        self.keys("ctrl+z")
        self.wait_for(lambda: self.state("best-moves").startswith("x r"))

        self.open_popup("ctrl+shift+F5")
        self.keys("Return")
        self.wait_for_state("outcome", "won")
        for key, tick in ("Home", "0"), ("Next", "1"), ("Next", "5"), ("comma", "4"):
            self.keys(key)
            self.wait_for_state("tick", tick)
        self.drag_on_screen((500, 665), (1200, 665))
        self.wait_for_state("outcome", "won")

    def test_an_own_win_is_kept_beside_the_level(self):
        path = self.edit("own.lev", lev("@.$.0", "%%%%%"))
        self.keys("F5")
        self.xdotool("keydown", "Right")
        self.wait_for_state("outcome", "won")
        self.xdotool("keyup", "Right")
        self.wait_for((self.folder / "own.proof").exists)
        [proof] = json.loads((self.folder / "own.proof").read_text())["proofs"]
        self.assertEqual((proof["by"], proof["moves"].split()[-1]), ("player", "r4"))
        self.assertEqual(path.read_text(), lev("@.$.0", "%%%%%"))


class Runs(ReaderTest):
    def test_a_named_run_is_deleted_from_the_list(self):
        saved = self.folder / "a.proof"
        run = {"level": "1", "format": "pyrunner", "name": "Slow way", "by": "player", "seed": 1,
               "moves": ".4 r4"}
        saved.write_text(json.dumps({"levelwright-proof": 3, "proofs": [run]}))
        self.edit("a.lev", lev("@.$.0", "%%%%%"))
        self.wait_for_state("best-moves", "r4")
        self.wait_for_control("Runs")

        self.open_popup("ctrl+shift+F5")
        self.wait_for_control("Delete This Run")
        self.keys("Tab", "Tab", "space")
        self.wait_for_title("Delete the Run?")
        self.wait_for_control("Delete")
        self.keys("alt+d")
        self.wait_for(lambda: json.loads(saved.read_text())["proofs"], [])


class Shortcuts(ReaderTest):
    def test_a_stroke_that_leads_round_a_mark_brings_a_warning_with_its_run(self):
        text = lev("@..$0", "%.%%=", "%...=", "%%%%%")
        (self.folder / "round.lev").write_text(text)
        self.output(CLI, "edit", self.folder / "round.lev", "--mark", "ladder")
        self.edit("round.lev", text)
        self.wait_for_state("verdict", "winnable")
        self.assertNotIn("true", self.bus_call("Describe", "watch-shortcut"))
        self.drag((1, 1))
        self.wait_for_control("Watch the Run")
        self.click_at(*self.middle_of("Watch the Run"))
        self.wait_for_state("outcome", "won")

    def test_a_ladder_past_a_marked_switch_is_warned_of_and_mended(self):
        text = lev(*[""] * 14,
                   "....................%...................",
                   ".../................<....$..........0...",
                   "...#####=#############################..",
                   "........=...............................",
                   "........=...............................",
                   "........=...............................",
                   "..@...$.=...............................",
                   "%" * 40)
        (self.folder / "toll.lev").write_text(text)
        self.output(CLI, "edit", self.folder / "toll.lev", "--mark", "3,15")
        path = self.edit("toll.lev", text)
        self.wait_for_state("verdict", "winnable")
        self.assertNotIn("true", self.bus_call("Describe", "watch-shortcut"))

        self.keys("i")
        self.drag((8, 18))
        self.keys("b")
        self.drag((28, 20), (28, 16))
        self.wait_for_control("Watch the Run")
        self.keys("F3")
        self.wait_for_control("Switches: Avoidable")

        self.wait_for(lambda: "true" in self.bus_call("Describe", "go-to-mends"))
        self.keys("ctrl+period", "Return", "F3")
        self.wait_for_control("Switches: Needed")
        self.assertNotIn("true", self.bus_call("Describe", "watch-shortcut"))
        self.keys("ctrl+z", "ctrl+z")
        self.save_and_expect(path, text)


class LateCommands(ReaderTest):
    """While the palette is open, the proof or the window that a command needs may go."""

    def overtake(self, command, action):
        self.wait_for_state("verdict", "winnable")
        self.open_popup("ctrl+shift+p")
        self.type(command)
        self.bus_call("Activate", action, "[]", "{}")
        self.keys("Return")

    def test_watching_a_proof_that_has_gone_does_not_crash(self):
        self.edit("late.lev", lev("@.$.0", "%.%%%"))
        self.keys("Right", "Down", "Return")
        self.overtake("watch the best run", "undo")
        self.wait_for_state("verdict", "unwinnable")
        self.assertEqual(self.state("outcome"), "")

    def test_a_window_that_has_closed_runs_no_command(self):
        self.edit("late.lev", lev("@.$.0", "%%%%%"))
        self.overtake("keep this win", "quit")
        self.wait_for(self.editor.poll, 0)
        self.assertFalse((self.folder / "late.proof").exists())
