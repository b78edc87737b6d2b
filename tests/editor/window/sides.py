# SPDX-License-Identifier: GPL-3.0-or-later
"""Two levels side by side, and a level beside its saved version."""

from desktop import WIDTH, WindowTest, lev
from reader import ReaderTest

LEVEL = lev("@.$.0", "%%%%%")
LEFT = (340, 400)
RIGHT = (1020, 400)


class Sides(WindowTest):
    def test_both_sides_are_edited_and_closed(self):
        paths = [self.folder / name for name in ("a.lev", "b.lev")]
        for path in paths:
            path.write_text(LEVEL)
        self.launch("a.lev", "b.lev", title="b.lev")
        self.keys("ctrl+backslash")
        self.wait_for_state("side-by-side", "true")
        self.keys("ctrl+F6")
        self.wait_for_title("a.lev")

        self.click_at(*RIGHT)
        self.wait_for_title("• b.lev")
        self.click_at(*LEFT)
        self.wait_for_title("• a.lev")
        self.keys("ctrl+shift+d")
        self.wait_for_title("Compare with Saved")
        self.keys("Return")
        self.wait_for_title("• a.lev")

        self.keys("ctrl+s", "ctrl+w")
        self.wait_for_title("• b.lev")
        self.wait_for_state("side-by-side", "false")
        self.assertEqual([path.read_text() == LEVEL for path in paths], [False, True])
        self.keys("ctrl+w")
        self.wait_for_title("Save Changes?")


class Widths(ReaderTest):
    def test_a_window_comes_back_maximised_and_a_level_fits_half_of_it(self):
        state = self.folder / ".state/levelwright/state.ini"
        state.parent.mkdir(parents=True)
        state.write_text("[window]\nwidth=900\nheight=500\nmaximized=true\n")
        for name in "a.lev", "b.lev":
            (self.folder / name).write_text(LEVEL)
        self.launch("a.lev", "b.lev", title="b.lev")
        self.wait_for(lambda: max(self.corner()) < 20)

        self.keys("ctrl+backslash")
        self.wait_for_state("side-by-side", "true")
        self.wait_for(lambda: self.middle_of("As the Player Sees It")[0] < WIDTH // 2 - 12)
