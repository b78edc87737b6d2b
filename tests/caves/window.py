# SPDX-License-Identifier: GPL-3.0-or-later
"""Caves in the real window."""

from desktop import WIDTH, WindowTest

ICE = "17d 29e 3af 4cf 6df 9ef cff fff cff 9ef 6df 4cf 3af 29e 17d 16c"


def cave(commands, *rows):
    """A new cave that has these rows at the top of its dirt, and a gap where its exit was."""
    inside = [f"W{row:.<38}W" for row in rows + ("",) * (19 - len(rows)) + ("." * 37 + " ",)]
    lines = ["LEVEL", "NAME Untitled cave", "WIDTH 40", "HEIGHT 22", "TIME 150", "REQUIRE 0",
             *commands, "MAPSTART", "W" * 40, *inside, "W" * 40, "MAPEND", "", "END", ""]
    return "\n".join(lines)


DRAWN = """[BDCFF]
Version=0.5
[game]
[cave]
DiamondsRequired=0
[objects]
Point=1 1 INBOX
[Level=2]
Point=9 9 WALL
[/Level]
%s[/objects]
[/cave]
[/game]
[/BDCFF]
"""


class Caves(WindowTest):
    def find_chip(self, colour):
        """The middle of the topmost patch of this colour that is as wide as a chip."""
        run = bytes.fromhex("".join(digit * 2 for digit in colour)) * 16
        self.wait_for(lambda: run in self.pixels())
        y, x = divmod(self.pixels().index(run) // 3, WIDTH)
        return x + 8, y + 9

    def test_new_cave_paint_change_a_cycle_play_save(self):
        self.launch()
        self.bus_call("Activate", "new-level", "[<'boulderdash'>]", "{}")
        self.wait_for_title("Untitled")
        self.wait_for(lambda: self.find_level() is not None)
        self.keys("Right", "Right", "Down", "Insert", "d", "X", "Insert")
        self.click_at(100, 211)  # the wall, in the palette
        self.drag((1, 2), (4, 2))

        self.click_at(*self.find_chip("3af"))
        self.wait_for(lambda: bytes.fromhex("ff0000") * 13 in self.pixels())  # the picker's chart
        self.type("0f0")
        self.keys("ctrl+a")
        self.type("f0a")
        self.keys("Return")
        self.find_chip("f0a")

        self.keys("F5")
        self.xdotool("keydown", "Right")
        self.wait_for_state("outcome", "won")
        self.xdotool("keyup", "Right", "key", "Escape", "ctrl+s")
        self.wait_for_title("Save As")
        self.choose_file("first.maps", until=lambda: "first.maps" in self.title())
        path = self.folder / "first.maps"
        self.assertEqual(path.read_text(),
                         cave(["DICOLOR " + ICE.replace("3af", "f0a", 1)], "PdX", "wwww"))

        # Both colours that were tried are one step.
        self.keys("ctrl+z")
        self.save_and_expect(path, cave([], "PdX", "wwww"))

    def test_a_cave_of_objects_is_painted_recorded_and_turned_into_a_map(self):
        path = self.edit("a.bd", DRAWN % "")
        self.keys("Right", "Right", "Down", "Insert", "r", "Left", "d", "X", "Insert")
        self.save_and_expect(path, DRAWN % "Point=2 1 DIAMOND\nPoint=3 1 OUTBOX\n")

        self.wait_for_state("verdict", "winnable")
        self.bus_call("Activate", "keep-proof", "[]", "{}")
        self.wait_until_modified()
        self.keys("ctrl+s")
        self.wait_until_modified(False)
        recorded = path.read_text()
        self.assertIn("[replay]\nLevel=1\n", recorded)

        self.bus_call("Activate", "make-map", "[]", "{}")
        self.wait_for(lambda: "a.bd" not in self.title() and self.has_keyboard())
        self.keys("alt+t")
        self.wait_until_modified()
        self.wait_for(self.has_keyboard)
        self.keys("ctrl+s")
        self.wait_until_modified(False)
        self.assertIn("\nWPdX....", path.read_text())
        self.keys("ctrl+z")
        self.save_and_expect(path, recorded)

    def test_export_for_boulderdash_suggests_the_name_that_the_game_looks_for(self):
        self.edit("a.bd", DRAWN % "Point=3 1 OUTBOX\n")
        self.keys("ctrl+e")
        self.wait_for(self.title, "Export")
        self.keys("Down", "alt+e")
        self.wait_for(self.title, "Export As")
        self.keys("Return")
        self.wait_for((self.folder / "maps").exists)
