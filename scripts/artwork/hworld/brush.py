# SPDX-License-Identifier: GPL-3.0-or-later
"""Strokes that the set's pictures share."""

import math
from collections.abc import Sequence

from pixels import CLEAR, OUTLINE, TILE, Canvas, Point, noise
from puppet import joined
from shapes import ball


def oval(x: float, y: float, across: float, down: float, ramp: str) -> Canvas:
    return ball((x, y), (across, down), ramp)


def box(x: int, y: int, width: int, height: int, ramp: str) -> Canvas:
    tile = Canvas()
    tile.rect(x, y, width, height, ramp[0])
    return tile.shaded(ramp) if len(ramp) > 1 else tile


def stroke(path: Sequence[Point], ramp: str, width: int = 1) -> Canvas:
    tile = Canvas()
    tile.line(path, ramp[0], width)
    return tile.shaded(ramp) if len(ramp) > 1 else tile


def polygon(corners: Sequence[Point], ramp: str) -> Canvas:
    tile = Canvas()
    sides = list(zip(corners, [*corners[1:], corners[0]]))
    for y in range(TILE):
        cuts = sorted(round(x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0))
                      for (x0, y0), (x1, y1) in sides if (y0 <= y) != (y1 <= y))
        for left, right in zip(cuts[::2], cuts[1::2]):
            tile.rect(left, y, right - left, 1, ramp[0])
    return tile.shaded(ramp) if len(ramp) > 1 else tile


def both(*layers: Canvas) -> Canvas:
    """Draw on the left, and the same in a mirror on the right."""
    left = joined(*layers)
    return joined(left.mirrored(), left)


def figure(*layers: Canvas) -> Canvas:
    return joined(*layers).outlined(OUTLINE)


def strew(tile: Canvas, picture: str, count: int, seed: int) -> Canvas:
    """Stamp `picture` here and there, never across the tile's edge."""
    shape = Canvas.parse(picture)
    for i in range(count):
        tile.paste(shape, int(noise(i, 1, seed) * (TILE - shape.width + 1)),
                   int(noise(i, 2, seed) * (TILE - shape.height + 1)))
    return tile


def courses(width: int, height: int, ramp: str, seed: int = 0) -> Canvas:
    """Lay blocks in staggered rows. The ramp is mortar, two faces and a lit edge."""
    tile = Canvas(ramp[0], wrap=True)
    for row, y in enumerate(range(0, TILE, height)):
        for x in range(row % 2 * width // 2, TILE, width):
            tile.rect(x, y, width - 1, height - 1, ramp[1 + (noise(x, y, seed) > 0.6)])
            tile.rect(x, y, width - 2, 1, ramp[3])
    return tile


def cobbles(count: int, ramp: str, seed: int = 0) -> Canvas:
    """Pack `count` rounded stones a side so that they tile. The ramp is as for courses()."""
    side = TILE / count
    centres = [((x + 0.2 + 0.6 * noise(x % count, y % count, seed)) * side,
                (y + 0.2 + 0.6 * noise(x % count, y % count, seed + 1)) * side)
               for y in range(-1, count + 1) for x in range(-1, count + 1)]
    tile = Canvas()
    for point in tile.points():
        (near, centre), (far, other) = sorted((math.dist(point, c), c) for c in centres)[:2]
        face = 1 + (noise(int(centre[0] % TILE), int(centre[1] % TILE), seed) > 0.5)
        lit = far - near < 3 and other[1] < centre[1] - 2
        tile.put(*point, ramp[0 if far - near < 1.1 else 3 if lit else face])
    return tile


def within(shape: Canvas, texture: Canvas) -> Canvas:
    tile = Canvas()
    for x, y in tile.points():
        if shape.get(x, y) != CLEAR:
            tile.put(x, y, texture.get(x, y))
    return tile
