# SPDX-License-Identifier: GPL-3.0-or-later
"""Floors in runs of nine, roads, and the patterns of unseen squares.

A run is laid in reading order. Its first tile is plain; two a side make a lattice, and three a
side frame a medallion.
"""

import math

from pixels import TILE, Canvas
from puppet import joined

from .brush import cobbles, courses, oval, strew

RUN = 9
MEDALLION = {4: (TILE, TILE), 5: (0, TILE), 7: (TILE, 0), 8: (0, 0)}


def slab(ramp: str, fleck: str, seed: int, side: int = TILE) -> Canvas:
    tile = strew(Canvas(ramp[1]), fleck, 4, seed)
    for at in range(0, TILE, side):
        tile.rect(0, at, TILE, 1, ramp[2])
        tile.rect(at, 0, 1, TILE, ramp[2])
    for at in range(side - 1, TILE, side):
        tile.rect(0, at, TILE, 1, ramp[0])
        tile.rect(at, 0, 1, TILE, ramp[0])
    return tile


def inlaid(tile: Canvas, centre: tuple[int, int], inks: str) -> Canvas:
    for x, y in tile.points():
        u, v = abs(x + 0.5 - centre[0]), abs(y + 0.5 - centre[1])
        if 21 < math.hypot(u, v) < 24 or math.sqrt(u) + math.sqrt(v) < 5.2:
            tile.put(x, y, inks[u + v < 6])
    return tile


def paving(step: int) -> dict[str, Canvas]:
    band = step > 0 and step not in MEDALLION
    tiles = {
        "flagstones": (slab("567", "77. ..5", step, 16) if band
                       else slab("577", "66. ..6", step), "68"),
        "sandstone": (slab("lmn", "nn", step, 16) if band else slab("mnN", "mm", step), "mD"),
        "marble": (slab("789", "9.. .99", step) if band
                   else slab("8XW", "9.... .99.. ...9. ....9", step), "8y"),
        "terracotta": (slab("BCC", "D", step, 8) if band else slab("CDD", "F", step, 16), "Fn"),
        "parquet": (slab("jkl", "jj", step, 16) if band else courses(32, 8, "kllm"), "kn"),
        "carpet": (slab("ABB", ".C. C.C .C.", step, 16) if band
                   else strew(Canvas("B"), "A.A", 9, step), "Cy"),
    }
    return {name: inlaid(tile, MEDALLION[step], inks) if step in MEDALLION else tile
            for name, (tile, inks) in tiles.items()}


def cave(step: int) -> Canvas:
    tile = strew(strew(Canvas("J"), ".KKK. KKKKK .KK..", 9, step), "L", 4, step + 20)
    finds = {2: ".LL. LKKM .MM.", 4: "M..... .MM... ...M.M ...MM. ..M...",
             7: ".TT.. TgTT. .TTgT ..TT.", 8: ".LLL.. LLKKM. LKKKML .MMM.M"}
    return strew(tile, finds.get(step, "L M"), 2, step + 40)


def meadow(step: int) -> Canvas:
    tile = strew(strew(Canvas("d"), ".eee. eeeee", 8, step), "g.g .g.", 5, step + 20)
    flowers = {3: ".N. NyN .N. .g.", 5: ".Y. YoY .g.", 7: ".w. wYw .g."}
    return strew(tile, flowers.get(step, "f e"), 1, step + 40)


def hatching() -> Canvas:
    tile = Canvas("1")
    for x, y in tile.points():
        if (x + y) % 8 == 0:
            tile.put(x, y, "3")
    return tile


def sprites() -> dict[str, Canvas]:
    runs = {f"{name}-{step}": tile for step in range(RUN) for name, tile in
            (paving(step) | {"cave": cave(step), "meadow": meadow(step)}).items()}
    return runs | {
        "road-dirt": strew(strew(Canvas("m"), ".nnn nnn.", 12, 1), "N l", 6, 2),
        "road-cobbles": cobbles(4, "JLLm"),
        "road-gravel": strew(strew(Canvas("L"), "9 J", 30, 3), "KK", 24, 4),
        "road-bricks": courses(8, 4, "CDDF"),
        "corridor": cobbles(3, "MJJK", 5),
        "boards": courses(32, 8, "kllm", 3),
        "background": Canvas("0"),
        "unseen-fog": joined(Canvas("3"), oval(11, 9, 10, 3, "4"), oval(15, 6, 5, 3, "4"),
                             oval(22, 25, 9, 2.5, "4"), oval(20, 22, 4, 3, "4")),
        "unseen-stars": strew(strew(Canvas("1"), "5", 6, 1), ".4. 484 .4.", 1, 2),
        "unseen-thicket": cobbles(3, "01aa", 7),
        "unseen-hatching": hatching(),
    }
