# SPDX-License-Identifier: GPL-3.0-or-later
"""The wheel, clicks and keys reach what they were aimed at, and nothing else."""

from desktop import HAND_PACE, lev
from reader import ReaderTest

WHEEL_UP, WHEEL_DOWN = 4, 5
LONGER_THAN_A_DOUBLE_CLICK = 1  # seconds
SECOND_CHOICE = 77  # pixels below the middle of a drop-down
CAVE = "title = Old\ntype = cave\nunseen = 0\nfloor = 10\n"


class Wheel(ReaderTest):
    def turn_wheel(self, name, button, role=None):
        self.click_at(*self.middle_of(name, role), button)

    def test_a_number_follows_the_wheel_only_while_it_has_the_focus(self):
        path = self.edit("dig.lev", lev("@", options="diglimit 3\n"))
        self.turn_wheel("Dig limit", WHEEL_UP)
        self.keys("Down", "Return")
        self.save_and_expect(path, lev("@", "#", options="diglimit 3\n"))

        x, y = self.middle_of("Dig limit")
        self.click_at(x - 30, y)
        self.xdotool("click", WHEEL_UP)
        self.save_and_expect(path, lev("@", "#", options="diglimit 4\n"))

    def test_the_pane_scrolls_under_a_number(self):
        self.edit("hints.lev", lev("@", options="hint Dig.\n" * 9))
        before = self.middle_of("Dig limit")
        self.turn_wheel("Dig limit", WHEEL_DOWN)
        self.wait_for(lambda: self.middle_of("Dig limit")[1] < before[1])

    def test_a_layer_keeps_its_opacity(self):
        self.edit("solid.lev", lev(*["%" * 40] * 21, "@"))
        (place,) = self.places([(20, 10)], 40)
        solid = self.pixel(*place)
        self.turn_wheel("Opacity of Terrain", WHEEL_DOWN)
        self.keys("Return")
        self.wait_until_modified()
        self.assertEqual(self.pixel(*place), solid)

    def test_a_dialog_keeps_its_numbers(self):
        self.environment |= {"GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": str(self.folder)}
        stored = self.folder / "glib-2.0/settings/keyfile"
        self.launch()
        self.keys("ctrl+comma")
        self.wait_for_title("Preferences")
        self.turn_wheel("Seconds for Each Level", WHEEL_UP, role="spin button")
        self.keys("alt+g")
        self.wait_for(lambda: stored.exists() and stored.read_text().split()[1:], ["grid=false"])


class Clicks(ReaderTest):
    def test_a_slow_click_chooses_from_the_palette(self):
        path = self.edit("slow.lev", lev("@"))
        self.xdotool("mousemove", *self.middle_of("Ladder"), "mousedown", 1,
                     "sleep", LONGER_THAN_A_DOUBLE_CLICK, "mouseup", 1)
        self.drag((1, 0))
        self.save_and_expect(path, lev("@="))

    def test_a_click_counts_after_one_jump_from_a_drop_down(self):
        (self.folder / "a.lev").write_text(lev("@"))
        (self.folder / "a.gam").write_text("a.lev\n")
        self.launch("a.gam", title="a.gam")
        self.wait_for(lambda: (self.focus() or "").startswith("Level 1"))
        self.bus_call("Activate", "set-in-selected", "[]", "{}")
        self.wait_for(self.title, "Set an Option")

        before = self.windows()
        x, y = self.middle_of("Option")
        self.click_at(x, y)
        self.wait_for(lambda: bool(self.windows() - before))
        self.drag_on_screen((x - 30, y + SECOND_CHOICE))
        self.wait_for(lambda: len(self.windows()), len(before))

        cancel = next(node.name for node in self.read_window() if node.name.endswith("Cancel"))
        self.xdotool("mousemove", *self.middle_of(cancel), "sleep", HAND_PACE, "click", 1)
        self.wait_for_title("a.gam")


class Menus(ReaderTest):
    def test_the_map_has_the_keyboard_after_a_menu(self):
        self.edit("a.lev", lev("@"))
        zoom = next(node.name for node in self.read_window() if node.name.endswith("%"))
        for button in [zoom, "Tool Options and the Selection", "New File"]:
            before = self.windows()
            self.click_at(*self.middle_of(button))
            self.wait_for(lambda: bool(self.windows() - before))
            self.keys("Escape")
            self.wait_for(lambda: (self.focus() or "")[:4], "Map:")

    def test_the_menu_keys_open_the_menu_of_a_card(self):
        for name in "ab":
            (self.folder / f"{name}.lev").write_text(lev("@"))
        (self.folder / "a.gam").write_text("a.lev\nb.lev\n")
        self.launch("a.gam", title="a.gam")
        self.wait_for(lambda: (self.focus() or "")[:7], "Level 1")

        self.open_popup("Menu")
        self.keys("Escape")
        self.wait_for(lambda: (self.focus() or "")[:7], "Level 1")
        self.keys("ctrl+Right")
        self.open_popup("shift+F10")
        self.keys("Return")
        self.wait_for_title("b.lev")


class Focus(ReaderTest):
    def expect_no_edit_after_a_click(self, view, place):
        """The title has the focus and is selected, so any key that reached it would replace it."""
        path = self.folder / "a.props"
        path.write_text(CAVE)
        self.launch("a.props", title="a.props")
        self.keys("ctrl+u", *["F9"] * ["map", "gallery", "world"].index(view))
        self.wait_for_state("preview", view)
        self.click_at(*self.middle_of("Title"))
        self.keys("End", "s", "ctrl+a")
        self.wait_until_modified()

        self.click_at(*place)
        self.keys("Delete", "q")
        self.save_and_expect(path, CAVE.replace("Old", "Olds"))

    def test_the_map_takes_the_keyboard_from_the_form(self):
        self.expect_no_edit_after_a_click("map", (950, 400))

    def test_the_gallery_takes_the_keyboard_from_the_form(self):
        self.expect_no_edit_after_a_click("gallery", (700, 200))

    def test_the_world_map_takes_the_keyboard_from_the_form(self):
        self.expect_no_edit_after_a_click("world", (700, 200))
