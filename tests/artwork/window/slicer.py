# SPDX-License-Identifier: GPL-3.0-or-later
"""A sheet is cut by dragging, and its set then follows it."""

import struct

from desktop import WIDTH, WindowTest

GREEN, VIOLET, ORANGE, TEAL = (1, 200, 3), (120, 2, 250), (250, 130, 4), (5, 150, 150)
CARD = 2000  # pixels: fewer than a card shows of its picture
CELL = 3000  # pixels: fewer than the slicer shows of a cell, and more than of a picture


def bmp(*colours, side=8):
    pixels = b"".join(bytes(reversed(colour)) * side for colour in colours) * side
    return struct.pack("<2sI4xIIiiHH24x", b"BM", 54 + len(pixels), 54, 40, side * len(colours),
                       side, 1, 24) + pixels


class Slicer(WindowTest):
    def activate(self, action):
        self.bus_call("Activate", action, "[]", "{}")

    def wait_for_colour(self, colour, least):
        self.wait_for(lambda: self.pixels().count(bytes(colour)) >= least)

    def test_a_cell_is_dragged_to_a_picture_and_followed(self):
        folder = self.folder / "paint"
        folder.mkdir()
        sheet, floor = folder / "brick.bmp", folder / "background.bmp"
        sheet.write_bytes(bmp(VIOLET, ORANGE))
        floor.write_bytes(bmp(GREEN))
        self.launch("paint", title="paint")

        self.activate("cut-offered-sheet")
        self.wait_for_title("Cut Sheets")
        self.wait_for_colour(ORANGE, CELL)
        screen = self.pixels()
        y, x = divmod(screen.index(bytes(ORANGE) * 48) // 3, WIDTH)
        greens = (divmod(at, WIDTH) for at in range(len(screen) // 3)
                  if at % WIDTH > x and screen[3 * at:3 * at + 3] == bytes(GREEN))
        top, left = next(greens)
        self.drag_and_drop((x + 20, y + 20), (x + 40, y + 20), (left, top + 9), (left + 9, top + 9))
        self.wait_for(lambda: self.pixel(left + 2, top + 2), ORANGE)
        self.keys("alt+u")
        self.wait_for(lambda: "Cut Sheets" not in self.title())
        self.assertEqual(floor.read_bytes(), bmp(GREEN))
        self.keys("alt+r")
        self.wait_for(lambda: floor.read_bytes()[54:], bmp(ORANGE)[54:])

        sheet.write_bytes(bmp(VIOLET, TEAL))
        self.wait_for_colour(TEAL, CARD)

        floor.write_bytes(bmp(GREEN))
        sheet.write_bytes(bmp(TEAL, ORANGE))
        self.wait_for(lambda: (folder / "brick (2).bmp").read_bytes()[54:], bmp(TEAL)[54:])
        self.assertEqual(floor.read_bytes(), bmp(GREEN))
        self.activate("use-sheet")
        self.wait_for(lambda: floor.read_bytes()[54:], bmp(ORANGE)[54:])
        self.activate("undo")
        self.wait_for(floor.read_bytes, bmp(GREEN))
