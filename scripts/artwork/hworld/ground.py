# SPDX-License-Identifier: GPL-3.0-or-later
"""Open country, and the fringes by which one kind of ground meets another.

A fringe is drawn for the top edge or the top right corner, and turned for the others.
"""

import math

from pixels import TILE, Canvas, noise
from puppet import joined

from .brush import oval, strew

VARIANTS = 4
CORNER_RADIUS = 13


def rough(seed: int) -> Canvas:
    tile = strew(Canvas("g"), ".dd. dddd", 5, seed)
    return strew(tile, "..e.. e.d.e d.c.d .ccc.", 7, seed + 10)


def swamp(seed: int) -> Canvas:
    x, y = 10 + 12 * noise(seed, 1), 8 + 16 * noise(seed, 2)
    pool = joined(oval(x, y, 8, 3.5, "U"), oval(x + 2, y + 3, 5, 3, "U")).outlined("S")
    tile = strew(Canvas("T"), "SSS. .SSS", 6, seed)
    if seed == 0:
        tile.paste(pool)
    return strew(tile, ".i... .i.i. .d.i. .d.d. dg.g. .gg.d ..SS.", seed % 3, seed + 10)


def earth(seed: int) -> Canvas:
    return strew(strew(Canvas("k"), ".lll llll", 9, seed), "m. jj", 4, seed + 10)


def water(seed: int) -> Canvas:
    tile = strew(strew(Canvas("q"), ".ppp. p...p", 2, seed + 5), "r...r .rrr.", 4, seed + 15)
    return strew(tile, "ss", seed % 2, seed + 25)


def depth(x: int) -> float:
    return 3 + 1.3 * math.sin(x * math.tau / 16) + 0.8 * math.sin(x * math.tau * 3 / TILE)


def edge(inks: str, ragged: float = 0) -> Canvas:
    """The first ink is the ground's; the rest follow it as lines."""
    tile = Canvas()
    for x in range(TILE):
        tile.rows(x, 0, 1, inks[0] * round(depth(x) + ragged * (noise(x, 0) - 0.5)) + inks[1:])
    return tile


def corner(ink: str) -> Canvas:
    tile = Canvas()
    for x, y in tile.points():
        u, v = x - (TILE - 4 - CORNER_RADIUS), 3 + CORNER_RADIUS - y
        if u >= 0 and v >= 0 and math.hypot(u, v) + noise(x, y) > CORNER_RADIUS + 1:
            tile.put(x, y, ink)
    return tile


def sprites() -> dict[str, Canvas]:
    tiles = {f"{draw.__name__}-{seed}": draw(seed)
             for draw in (rough, swamp, earth, water) for seed in range(VARIANTS)}
    for name, ink in {"grass": "d", "rough": "g", "swamp": "T", "earth": "k"}.items():
        tiles |= {f"{name}-edge": edge(ink, 2), f"{name}-corner": corner(ink)}
    return tiles | {"shore": edge("mmsrr")}
