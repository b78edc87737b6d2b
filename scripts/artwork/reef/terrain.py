# SPDX-License-Identifier: GPL-3.0-or-later
"""Tiles that repeat: water, rock, and the rims laid over the rock's open sides."""

import math

from pixels import TILE, Canvas

# The middle and the radius of each lump of rock, from back to front.
LUMPS = ((7, 4, 10), (24, 8, 11), (12, 18, 10), (29, 23, 8), (19, 29, 8), (3, 29, 6))

PORES = ((5, 5), (26, 6), (23, 10), (10, 17), (14, 20), (29, 19))

RIM = """
    77777777777777777777777777777777
    77777776677777777777667777777677
    67777664466777777766446777766446
    .44444....44444444......4444....
"""

CAP = """
    SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS
    SSSSSSSSSSSSSSSSsSSSSSSSSSSSSSSS
    SSssssssssSSSSSSSSSSssssssSSSSsS
    ss33c33c33ssSSsSSSss333333ssSSSs
    33c.c3.c.c33ssssss33.H.3H.33sss3
    ..bcb3cb3c..333333...G3HG...333.
    ...3bcbbb3...........gGGg.......
    ....33b33............3333.......
"""


def water() -> Canvas:
    """Faint ripples, which leave the eye to the arrows of the currents."""
    tile = Canvas("1", wrap=True)
    for x, y, length, ink in ((1, 4, 15, "2"), (18, 11, 12, "0"), (15, 20, 15, "2"),
                              (2, 27, 12, "0")):
        for step in range(length):
            tile.put(x + step, y - round(1.2 * math.sin(2 * math.pi * step / length)), ink)
    return tile


def _lump(x: int, y: int) -> int:
    """Return which lump of rock a pixel belongs to, on a tile that wraps around."""
    def depth(index: int) -> float:
        left, top, radius = LUMPS[index]
        dx = (x - left + TILE // 2) % TILE - TILE // 2
        dy = (y - top + TILE // 2) % TILE - TILE // 2
        return math.hypot(dx, 1.25 * dy) / radius
    return min(range(len(LUMPS)), key=depth)


def rock() -> Canvas:
    tile = Canvas("5", wrap=True)
    for x, y in tile.points():
        lump = _lump(x, y)
        if any(lump != _lump(x + dx, y + dy) for dx, dy in ((1, 0), (0, 1), (1, 2))):
            tile.put(x, y, "4")
        elif any(lump != _lump(x - dx, y - dy) for dx, dy in ((0, 1), (1, 2))):
            tile.put(x, y, "6")
    for x, y in PORES:
        tile.stamp("44 46", x, y)
    return tile


def overlay(picture: str) -> Canvas:
    tile = Canvas()
    tile.stamp(picture, 0, 0)
    return tile


def sprites() -> dict[str, Canvas]:
    return {"water": water(), "rock": rock(),
            "rock-edge": overlay(RIM), "rock-top": overlay(CAP)}
