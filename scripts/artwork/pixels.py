# SPDX-License-Identifier: GPL-3.0-or-later
"""A small indexed-colour canvas, and BMP output.

A pixel holds an ink: one character, which a set's palette maps to a colour. That lets a picture
be written as text. The ink "." is transparent, and "#" is the set's outline.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator, Mapping, Sequence

Point = tuple[int, int]
Palette = Mapping[str, int]

TILE = 32
CLEAR = "."
OUTLINE = "#"
COLOUR_KEY = 0xFF00FF
NEIGHBOURS = ((0, -1), (-1, 0), (1, 0), (0, 1))


def noise(x: int, y: int, seed: int = 0) -> float:
    """Return a value in [0, 1) that looks random and is the same on every Python version."""
    value = (x * 374761393 + y * 668265263 + seed * 2246822519) & 0xFFFFFFFF
    value = ((value ^ (value >> 13)) * 1274126177) & 0xFFFFFFFF
    return (value ^ (value >> 16)) / 2**32


class Canvas:
    """A grid of inks. Drawing outside it is clipped, or continues opposite if `wrap` is set."""

    def __init__(self, ink: str = CLEAR, width: int = TILE, height: int = TILE,
                 wrap: bool = False) -> None:
        self.width = width
        self.height = height
        self.wrap = wrap
        self._rows = [[ink] * width for _ in range(height)]

    @classmethod
    def parse(cls, text: str) -> Canvas:
        """Read a picture written as equally long rows of inks, separated by white space."""
        rows = text.split()
        if len({len(row) for row in rows}) != 1:
            raise ValueError(f"rows differ in length:\n{text}")
        canvas = cls(width=len(rows[0]), height=len(rows))
        canvas._rows = [list(row) for row in rows]
        return canvas

    def points(self) -> Iterator[Point]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def get(self, x: int, y: int) -> str:
        if self.wrap or (0 <= x < self.width and 0 <= y < self.height):
            return self._rows[y % self.height][x % self.width]
        return CLEAR

    def put(self, x: int, y: int, ink: str) -> None:
        if self.wrap or (0 <= x < self.width and 0 <= y < self.height):
            self._rows[y % self.height][x % self.width] = ink

    def rect(self, x: int, y: int, width: int, height: int, ink: str) -> None:
        for row in range(y, y + height):
            for column in range(x, x + width):
                self.put(column, row, ink)

    def columns(self, x: int, y: int, height: int, inks: str) -> None:
        """Draw one vertical stripe per ink, from left to right."""
        for offset, ink in enumerate(inks):
            self.rect(x + offset, y, 1, height, ink)

    def rows(self, x: int, y: int, width: int, inks: str) -> None:
        """Draw one horizontal stripe per ink, from top to bottom."""
        for offset, ink in enumerate(inks):
            self.rect(x, y + offset, width, 1, ink)

    def line(self, path: Sequence[Point], ink: str, width: int = 1) -> None:
        """Join the points of `path` with a square pen."""
        for (x0, y0), (x1, y1) in zip(path, path[1:]):
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for step in range(steps + 1):
                x = x0 + round((x1 - x0) * step / steps)
                y = y0 + round((y1 - y0) * step / steps)
                self.rect(x - width // 2, y - width // 2, width, width, ink)

    def paste(self, other: Canvas, x: int = 0, y: int = 0) -> None:
        for column, row in other.points():
            if other.get(column, row) != CLEAR:
                self.put(x + column, y + row, other.get(column, row))

    def stamp(self, text: str, x: int, y: int) -> None:
        self.paste(Canvas.parse(text), x, y)

    def mirrored(self) -> Canvas:
        result = Canvas(width=self.width, height=self.height)
        result._rows = [row[::-1] for row in self._rows]
        return result

    def recoloured(self, old: str, new: str) -> Canvas:
        """Replace each ink of `old` with the ink at the same position in `new`."""
        swaps = dict(zip(old, new, strict=True))
        result = Canvas(width=self.width, height=self.height)
        result._rows = [[swaps.get(ink, ink) for ink in row] for row in self._rows]
        return result

    def outlined(self, ink: str) -> Canvas:
        result = Canvas(width=self.width, height=self.height)
        for x, y in self.points():
            if any(self.get(x + dx, y + dy) != CLEAR for dx, dy in NEIGHBOURS):
                result.put(x, y, ink)
        result.paste(self)
        return result

    def shaded(self, ramp: str) -> Canvas:
        """Light the silhouette from the top left, with a ramp of inks: dark, middle, light."""
        dark, middle, light = list(ramp)
        result = Canvas(width=self.width, height=self.height)
        for x, y in self.points():
            if self.get(x, y) != CLEAR:
                lit = CLEAR in (self.get(x - 1, y), self.get(x, y - 1))
                hidden = CLEAR in (self.get(x + 1, y), self.get(x, y + 1))
                result.put(x, y, middle if lit == hidden else light if lit else dark)
        return result

    def to_bmp(self, palette: Palette) -> bytes:
        """Encode as an uncompressed 24-bit BMP, with magenta where transparent."""
        colours = {**palette, CLEAR: COLOUR_KEY}
        padding = bytes(-3 * self.width % 4)
        data = b"".join(b"".join(colours[ink].to_bytes(3, "little") for ink in row) + padding
                        for row in reversed(self._rows))
        info = struct.pack("<IiiHHIIiiII", 40, self.width, self.height, 1, 24, 0, len(data),
                           2835, 2835, 0, 0)
        offset = 14 + len(info)
        return struct.pack("<2sIHHI", b"BM", offset + len(data), 0, 0, offset) + info + data
