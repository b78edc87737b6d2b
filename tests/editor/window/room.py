# SPDX-License-Identifier: GPL-3.0-or-later
"""Nothing moves under the pointer, and the problems take room only while there are some."""

import json

from desktop import WELL, WIDTH, lev
from reader import ReaderTest

FAULTLESS = lev("@.$.0", "%%%%%", options="exitattop false\nhint Run right\n")


class Room(ReaderTest):
    def bottom_of_map(self):
        column = self.pixels()[3 * (WIDTH // 2)::3 * WIDTH]
        return column.rfind(WELL[:1] * 4) + 4

    def test_the_problems_unfold_after_the_stroke_and_keep_their_height(self):
        path = self.edit("room.lev", FAULTLESS)
        self.wait_for_state("verdict", "winnable")
        level, folded = self.find_level(), self.bottom_of_map()

        door, = self.places([(4, 0)], 40)
        self.xdotool("mousemove", *door, "mousedown", 3)
        self.wait_for(lambda: self.state("verdict") != "winnable")
        self.assertEqual(self.bottom_of_map(), folded)
        self.xdotool("mouseup", 3)
        self.wait_for(lambda: self.bottom_of_map() < folded)
        self.assertEqual(self.find_level(), level)

        handle = self.bottom_of_map()
        aside = WIDTH // 3  # Under Wayland the pointer is in the picture.
        self.drag_on_screen((aside, handle), (aside, handle - 20), (aside, 490))
        self.wait_for(lambda: self.bottom_of_map() <= 500)
        chosen = self.bottom_of_map()
        self.keys("ctrl+z")
        self.wait_for(self.bottom_of_map, folded)
        self.keys("ctrl+q")
        self.editor.wait()

        self.edit(path.name, lev("@.$", "%%%"))
        self.wait_for(self.bottom_of_map, chosen)

    def test_the_divider_leaves_the_clicks_of_the_tabs_under_it(self):
        self.edit("room.lev", FAULTLESS)
        self.wait_for_state("verdict", "winnable")
        folded = self.bottom_of_map()
        x, y = self.middle_of("Study")
        self.click_at(x, y - 4)
        self.wait_for(lambda: self.bottom_of_map() < folded)

    def test_a_high_level_stays_still_until_the_pointer_leaves(self):
        layers = dict.fromkeys(["currents", "hazards", "entities"], ["...."] * 12)
        layers["layout"] = ["####", "#SE#"] + ["####"] * 10
        self.edit("high.json", json.dumps({"layers": layers, "currentsLegend": {},
                                           "hazardLegend": {}, "entityLegend": {}}))
        self.wait_for_state("verdict", "winnable")
        level, folded = self.find_level(), self.bottom_of_map()
        self.drag((2, 1), columns=4)
        self.wait_for(lambda: self.state("verdict") != "winnable")
        self.drag((1, 5), button=3, columns=4)
        self.assertEqual((self.find_level(), self.bottom_of_map()), (level, folded))

        self.xdotool("mousemove", 0, 0)
        self.wait_for(lambda: self.bottom_of_map() < folded)

    def test_the_side_panes_keep_the_widths_that_they_are_dragged_to(self):
        self.edit("room.lev", FAULTLESS)
        left, _ = self.middle_of("Brush")
        edge = self.pixels()[3 * WIDTH * 400:].index(WELL * 4) // 3 - 3  # just left of the well
        self.drag_on_screen((edge, 400), (edge + 20, 400), (edge + 50, 400))
        self.wait_for(lambda: self.middle_of("Brush")[0], left + 50)

        right, _ = self.middle_of("Grid")
        row = self.pixels()[3 * WIDTH * (self.bottom_of_map() - 2):][:3 * WIDTH]
        edge = row.rindex(WELL * 300) // 3 + 300 + 3  # just right of the well
        self.drag_on_screen((edge, 400), (edge - 20, 400), (edge - 40, 400))
        self.wait_for(lambda: self.middle_of("Grid")[0], right - 40)
        self.keys("ctrl+q")
        self.editor.wait()

        self.edit("other.lev", FAULTLESS)
        self.assertEqual((self.middle_of("Brush")[0], self.middle_of("Grid")[0]),
                         (left + 50, right - 40))

    def test_painting_keeps_the_palette_in_order(self):
        def palette():
            return [node.name for node in self.read_window()
                    if any(each.name == "Objects" for each in node.lineage()[:-1])
                    and node.role == "list item"]

        path = self.edit("reef.json", json.dumps({"layers": {"layout": ["S...", "...E"]}}))
        before, wall = palette(), self.middle_of("Wall")
        for name, cell in ("New harmless fish", (2, 1)), ("Current, down, strength 5", (1, 0)):
            self.click_at(*self.middle_of(name))
            self.drag(cell, columns=4)
        self.keys("ctrl+s")
        self.wait_for(lambda: '"dy"' in path.read_text())
        self.assertEqual(self.middle_of("Wall"), wall)

        # Newer GTK tells only of the rows in sight, and the current's dial covers the last ones.
        self.click_at(*wall)
        self.wait_for(palette, before + ["Harmless fish"])
        self.assertEqual(self.middle_of("Wall"), wall)
