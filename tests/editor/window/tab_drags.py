# SPDX-License-Identifier: GPL-3.0-or-later
"""A dragged tab moves along its bar or to the other side, and never leaves the window."""

from desktop import HAND_PACE, WindowTest, lev

BAR = 78
FIRST, SECOND, THIRD = (120, BAR), (340, BAR), (560, BAR)
BELOW_THIRD, RIGHT_SIDE = (600, 400), (1020, 400)


class TabDrags(WindowTest):
    def open_three(self):
        """Freed memory is spoilt, so that using it crashes."""
        self.environment |= {"G_SLICE": "always-malloc", "MALLOC_PERTURB_": "85"}
        names = ["a.lev", "b.lev", "c.lev"]
        for name in names:
            (self.folder / name).write_text(lev("@"))
        self.launch(*names, title="c.lev")
        self.wait_for(lambda: self.find_level() is not None)

    def hold_first_tab_at(self, place):
        self.xdotool("mousemove", *FIRST, "mousedown", 1, "sleep", HAND_PACE, "mousemove", *place)
        self.addCleanup(self.xdotool, "mouseup", 1)
        self.wait_for_title("a.lev")

    def expect_to_close(self, *names):
        for name in names:
            self.wait_for(self.title, f"{name} – Levelwright")
            self.keys("ctrl+w")
        self.wait_for(self.title, "Levelwright")

    def test_a_tab_that_is_pulled_out_of_the_bar_stays_in_front_and_changes_places(self):
        self.open_three()
        self.hold_first_tab_at(BELOW_THIRD)
        self.keys("Return")
        self.wait_for_title("• a.lev")
        self.keys("ctrl+z")
        self.xdotool("mouseup", 1)
        self.keys("ctrl+shift+Tab")
        self.wait_for_title("c.lev")
        self.click_at(*FIRST)
        self.wait_for_title("b.lev")

    def test_a_tab_can_be_closed_while_it_is_dragged(self):
        self.open_three()
        self.hold_first_tab_at(SECOND)
        self.keys("ctrl+w")
        self.xdotool("mousemove", *THIRD, "mouseup", 1)
        self.wait_for(lambda: self.title()[:5] in ("b.lev", "c.lev"))
        self.click_at(*FIRST)
        self.expect_to_close("b.lev", "c.lev")

    def test_a_tab_can_be_closed_while_its_neighbour_slides_past(self):
        settings = self.folder / "gtk-4.0/settings.ini"
        settings.parent.mkdir()
        settings.write_text("[Settings]\ngtk-enable-animations=true\n")
        self.environment |= {"XDG_CONFIG_HOME": str(self.folder)}
        self.open_three()
        self.click_at(*FIRST)
        self.wait_for_title("a.lev")
        with self.stalled():
            self.keys("ctrl+shift+Tab", "ctrl+shift+Prior", "ctrl+Tab", "ctrl+w")
        self.expect_to_close("c.lev", "a.lev")

    def test_a_tab_is_sent_across_even_if_it_is_the_last_on_its_side(self):
        self.open_three()
        whole = self.find_level()
        self.keys("ctrl+backslash")
        self.wait_for(lambda: self.find_level() != whole)
        self.drag_on_screen(SECOND, RIGHT_SIDE)
        self.wait_for_title("b.lev")
        self.keys("ctrl+F6")
        self.wait_for_title("a.lev")

        self.drag_on_screen(FIRST, RIGHT_SIDE)
        self.wait_for_state("side-by-side", "false")
        self.expect_to_close("a.lev", "b.lev", "c.lev")
