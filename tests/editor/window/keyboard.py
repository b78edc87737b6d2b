# SPDX-License-Identifier: GPL-3.0-or-later
"""Drawing without a pointer, and letter keys under layouts that have no Latin letters."""

from desktop import WindowTest, lev


class Shapes(WindowTest):
    def test_enter_begins_and_finishes_a_shape_as_one_step(self):
        path = self.edit("shapes.lev", lev())
        self.keys("r", "Return", "Right", "Right", "Right", "Down", "Down", "Left", "Return")
        self.keys("l", "Right", "Right", "Return", "Up", "Up", "Return")
        drawn = lev("###.#", "#.#.#", "###.#")
        self.save_and_expect(path, drawn)

        self.keys("o", "Return", *["Right", "Down"] * 4, "Return")
        self.wait_until_modified()
        self.keys("ctrl+z")
        self.wait_until_modified(False)

    def test_escape_takes_a_shape_back_and_another_key_finishes_it(self):
        path = self.edit("shapes.lev", lev())
        self.keys("l", "Return", "Right", "Right", "Escape", "Return", "Down", "b", "Down")
        self.save_and_expect(path, lev("..#", "..#"))

    def test_a_shape_fills_the_box_that_was_just_selected(self):
        path = self.edit("shapes.lev", lev())
        self.keys("l", *["shift+Right", "shift+Down"] * 2, "Return")
        self.save_and_expect(path, lev("#", ".#", "..#"))

    def test_scatter_lands_on_the_dirt_of_a_new_cave_and_spares_its_walls(self):
        rows = ["W" * 40, *["W" + "." * 38 + "W"] * 20, "W" * 40]
        path = self.edit("dirt.maps", "\n".join(
            ["LEVEL", "WIDTH 40", "HEIGHT 22", "MAPSTART", *rows, "MAPEND", "END", ""]))
        self.keys("Insert", "Right", "Down", "r", "Escape", "Left", "i", "Return", "Home")
        self.keys("a", "Return", "End", "Next", "Return", "ctrl+s")
        self.wait_for(lambda: path.read_text().count("r") > 10)
        self.assertEqual(path.read_text().count("W\nW"), 21)

    def test_escape_leaves_typing_mode(self):
        path = self.edit("typed.lev", lev())
        self.keys("Insert", "equal", "Escape", "l")
        self.wait_for_state("tool", "line")
        self.assertEqual(self.state("typing"), "false")
        self.save_and_expect(path, lev("="))


class Russian(WindowTest):
    layouts = "ru"
    # Keys by their place, which xdotool sends as they are whatever the layout.
    codes = {"w": 25, "r": 27, "d": 40, "f": 41, "k": 45, "z": 52}

    def test_tools_and_commands(self):
        path = self.edit("tools.lev", lev("@"))
        self.keys(self.codes["r"])
        self.wait_for_state("tool", "rectangle")
        self.keys(f"shift+{self.codes['w']}")
        self.wait_for_state("tool", "same")
        self.keys(self.codes["f"], "Right", "Return")
        self.wait_until_modified()
        self.keys(f"ctrl+{self.codes['z']}")
        self.wait_until_modified(False)
        self.assertEqual(path.read_text(), lev("@"))

    def test_the_playtest(self):
        self.edit("play.lev", lev("@$0", "###"))
        self.keys("F5")
        self.wait_for_state("outcome", "playing")
        self.xdotool("keydown", self.codes["d"])
        self.addCleanup(self.xdotool, "keyup", self.codes["d"])
        self.wait_for_state("outcome", "won")

    def test_a_spell(self):
        (self.folder / "crypt.txt").write_text("rooms : 4\ndefine spell k\nhit(x, y, 1000);\n")
        self.launch("crypt.txt", title="crypt.txt")
        self.keys("F5")
        self.wait_for_state("outcome", "playing")
        self.keys(self.codes["k"])
        self.wait_for_state("outcome", "died")


class HebrewBesideGerman(Russian):
    """Hebrew has an apostrophe in the place of W, and German has Z in the place of Y."""
    layouts = "il,de"
    codes = Russian.codes | {"z": 29}
