# SPDX-License-Identifier: GPL-3.0-or-later
"""Artwork in the real window, with bitmaps of one colour that can be counted on the screen."""

import shutil
import struct

from desktop import WIDTH, WindowTest, lev

GREEN, VIOLET = (1, 200, 3), (120, 2, 250)
LEVEL = lev("@$0", *["#" * 40] * 10, options="artwork paint\nnumstages 1\nexitattop false\n")
FLOOR = 100_000  # pixels: fewer than the level's floors cover, and more than anything else


def bmp(colour, side=8):
    pixels = bytes(reversed(colour)) * side * side
    header = struct.pack("<2sI4xIIiiHH24x", b"BM", 54 + len(pixels), 54, 40, side, side, 1, 24)
    return header + pixels


class Artwork(WindowTest):
    def make_set(self, name, **colours):
        folder = self.folder / name
        folder.mkdir()
        for stem, colour in colours.items():
            (folder / f"{stem}.bmp").write_bytes(bmp(colour))
        return folder

    def wait_for_colour(self, colour, least, shown=True):
        self.wait_for(lambda: self.pixels().count(bytes(colour)) >= least, shown)

    def find(self, colour):
        """A place just inside the topmost patch of this colour."""
        self.wait_for_colour(colour, 500)
        y, x = divmod(self.pixels().index(bytes(colour) * 16) // 3, WIDTH)
        return x + 12, y + 12

    def test_a_level_follows_its_bitmaps(self):
        self.edit("map.lev", LEVEL)
        folder = self.make_set("Paint", brick=GREEN)
        self.wait_for_colour(GREEN, FLOOR)
        for save in range(10):
            (folder / "brick.bmp").write_bytes(bmp((200, 10 + save, 3)))
            self.wait_for_colour((200, 10 + save, 3), FLOOR)
        (folder / "brick.tmp").write_bytes(bmp(VIOLET))
        (folder / "brick.tmp").replace(folder / "brick.bmp")
        self.wait_for_colour(VIOLET, FLOOR)

        self.keys("F5")
        self.wait_for_state("outcome", "playing")
        self.keys("F6")
        shutil.rmtree(folder)
        self.make_set("other", brick=GREEN).rename(folder)
        self.wait_for_colour(GREEN, FLOOR)
        (folder / "brick.bmp").write_bytes(bmp(VIOLET))
        self.wait_for_colour(VIOLET, FLOOR)

    def test_bitmaps_are_assigned_by_dragging_and_by_keys(self):
        folder = self.make_set("paint", background=GREEN, tile7=VIOLET)
        assignments = folder / "levelwright-artwork.txt"

        def assigned():
            lines = assignments.read_text().splitlines() if assignments.exists() else []
            return [line for line in lines if line.endswith(".bmp")]

        self.launch("paint", title="paint")
        spare, card = self.find(VIOLET), self.find(GREEN)
        self.drag_and_drop(spare, (spare[0] - 40, spare[1]), (card[0] + 20, card[1]), card)
        self.wait_for(assigned, ["background tile7.bmp"])
        self.wait_for(lambda: self.pixel(*card), VIOLET)
        self.keys("ctrl+z")
        self.wait_for(assignments.exists, False)
        self.keys("ctrl+shift+z")
        self.wait_for(assigned, ["background tile7.bmp"])
        self.keys("Right")
        self.open_popup("Return")
        self.open_popup("Return")
        self.keys("Down", "Return")
        self.wait_for(assigned, ["background tile7.bmp", "bar background.bmp"])

    def test_a_flaw_is_shown_fixed_and_unfixed_and_the_set_is_played(self):
        folder = self.make_set("paint", brick=GREEN)
        almost_magenta = (254, 0, 254)
        sprite = bmp(almost_magenta)[:-96] + bmp(VIOLET)[-96:]
        for stem in "gold", "spikes":
            (folder / f"{stem}.bmp").write_bytes(sprite)
        self.launch("paint/gold.bmp", title="paint")
        self.wait_for_colour(almost_magenta, 500)
        self.keys("alt+c")
        self.wait_for_colour(VIOLET, 20_000)

        self.keys("alt+a")
        self.wait_for_colour(almost_magenta, 1, shown=False)
        self.keys("ctrl+z")
        self.wait_for(lambda: (folder / "spikes.bmp").read_bytes(), sprite)

        self.keys("F5")
        self.wait_for_state("outcome", "playing")
        self.wait_for_colour(GREEN, 20_000)
        self.keys("Escape")
        self.wait_for_state("outcome", "")
