# SPDX-License-Identifier: GPL-3.0-or-later
"""The live verdict, watching a proof, and proving by playing."""

import json

from desktop import WindowTest, lev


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
