# SPDX-License-Identifier: GPL-3.0-or-later
"""Walls, each as a top and as a top with its face below; doors and columns."""

from pixels import OUTLINE, TILE, Canvas
from puppet import joined, part

from .brush import both, box, cobbles, courses, figure, oval, polygon, strew, within

FACE_TOP = 12


def faced(top: Canvas, face: Canvas, lip: str) -> Canvas:
    tile = joined(top)
    tile.paste(face, 0, FACE_TOP + 2)
    tile.rows(0, FACE_TOP, TILE, lip)
    tile.rect(0, TILE - 1, TILE, 1, OUTLINE)
    return tile


def logs() -> Canvas:
    tile = Canvas()
    tile.rows(0, 0, TILE, "kjjjih" * 3)
    return strew(tile, "iii", 7, 2)


def fluting() -> Canvas:
    tile = Canvas()
    tile.columns(0, 0, TILE, "67788776" * 4)
    tile.rows(0, 0, TILE, "oy5")
    tile.rows(0, 14, TILE, "965")
    return tile


def column(ramp: str) -> Canvas:
    dark, middle, light = list(ramp)
    shaft = Canvas()
    shaft.columns(10, 6, 20, middle + light * 2 + middle + light + middle * 2
                  + dark + middle + dark * 3)
    return figure(box(6, 26, 20, 5, ramp), shaft, box(8, 24, 16, 2, ramp), box(9, 7, 14, 2, dark),
                  box(6, 1, 20, 6, ramp))


def door() -> Canvas:
    planks = Canvas()
    planks.columns(1, 0, TILE, "imlll" * 6)
    leaf = within(joined(oval(16, 14, 11, 10, "l"), box(5, 14, 22, 17, "l")), planks)
    return joined(both(box(0, 0, 16, TILE, "456")), leaf.outlined(OUTLINE),
                  box(5, 12, 13, 2, "3"), box(5, 25, 13, 2, "3"),
                  part(".Yy. Y..y y..o .oo.", 21, 18))


def sprites() -> dict[str, Canvas]:
    kinds = {
        "stone": (courses(16, 16, "2333"), courses(16, 6, "2456"), "72"),
        "wood": (courses(32, 8, "hiii"), logs(), "lh"),
        "rock": (cobbles(3, "HHII", 2), cobbles(3, "HIMM", 4), "JI"),
        "brick": (courses(16, 8, "HAAA"), courses(8, 4, "ABCC"), "DA"),
        "marble": (courses(32, 16, "3444"), fluting(), "X8"),
        "sand": (courses(16, 16, "ijjj"), courses(16, 6, "ikll"), "nj"),
    }
    tiles: dict[str, Canvas] = {}
    for name, (top, face, lip) in kinds.items():
        tiles |= {f"wall-{name}": top, f"wall-{name}-face": faced(top, face, lip)}
    return tiles | {
        "door": door(),
        "column-stone": column("689"),
        "column-marble": column("8XW"),
        "column-wood": column("ijl"),
        "column-statue": figure(
            box(6, 25, 20, 6, "568"), both(polygon([(13, 10), (2, 3), (4, 14), (12, 20)], "678")),
            polygon([(12, 10), (20, 10), (23, 25), (9, 25)], "789"),
            oval(16, 6, 4.5, 5, "789X"), both(part("5", 14, 6), part("6. 6. .6", 13, 14))),
        "column-brazier": figure(
            box(9, 27, 14, 4, "345"), box(13, 20, 6, 7, "345"),
            polygon([(8, 15), (9, 6), (13, 9), (16, 0), (20, 8), (23, 5), (24, 15)], "Roy"),
            oval(16, 13, 4, 5, "yYW"), polygon([(5, 15), (27, 15), (21, 22), (11, 22)], "346")),
    }
