# SPDX-License-Identifier: GPL-3.0-or-later
"""Tiles that repeat: the dark, dirt, and every kind of wall."""

import math

from pixels import TILE, Canvas, noise

from .palette import key

FRAMES = 4

DIRT_EDGE = """
    00000000000000000000000000000000
    000..0000....000...00000....0000
    0.....00.............00........0
"""

CLODS = ((3, 4), (17, 2), (26, 8), (10, 12), (20, 17), (2, 21), (28, 24), (13, 26))
CLOD = ".554. 54443 .3332 ..22."

GROWING_ARROW = "...W... ..WW... .WWWWWW WWWWWWW .HHHHHH ..HH... ...H..."
STAR = "..w.. ..W.. wWWWw ..W.. ..w.."


def background() -> Canvas:
    tile = Canvas("0")
    for x, y in ((5, 6), (22, 12), (12, 23), (27, 27)):
        tile.stamp("111 .11", x, y)
    return tile


def dirt() -> Canvas:
    """It is quiet, so that what lies in it stands out."""
    tile = Canvas("3", wrap=True)
    for x, y in tile.points():
        grain = noise(x // 2, y, 3)
        if grain < 0.09:
            tile.put(x, y, "2")
        elif grain > 0.86:
            tile.put(x, y, "4")
    for x, y in CLODS:
        tile.stamp(CLOD, x, y)
    return tile.recoloured("2345", "".join(key(1, 0, light) for light in (2, 3, 4, 5)))


def dirt_edge() -> Canvas:
    tile = Canvas()
    tile.stamp(DIRT_EDGE, 0, 0)
    return tile


def bricks(ramp: str) -> Canvas:
    mortar, dark, middle, light = list(ramp)
    tile = Canvas(mortar, wrap=True)
    for row in range(4):
        for column in range(2):
            x, y = 16 * column + 8 * (row % 2), 8 * row
            tile.rows(x, y, 15, light + middle * 5 + dark)
            tile.rect(x + 14, y + 1, 1, 6, dark)
            tile.rect(x + 2 + int(9 * noise(column, row)), y + 3 + row % 2, 2, 1, dark)
    return tile


def steel() -> Canvas:
    tile = Canvas("h")
    tile.rect(0, 0, 31, 31, "k")
    tile.rect(1, 1, 30, 30, "i")
    tile.rect(1, 1, 29, 29, "j")
    tile.rect(8, 8, 16, 16, "k")
    tile.rect(8, 8, 15, 15, "h")
    tile.rect(9, 9, 14, 14, "i")
    tile.line(((11, 17), (17, 11)), "j", 2)
    tile.line(((14, 20), (20, 14)), "j")
    for x, y in ((3, 3), (25, 3), (3, 25), (25, 25)):
        tile.stamp("lk. kkh .hh", x, y)
    return tile


def magic_wall(frame: int | None = None) -> Canvas:
    """While it mills, light runs down through the mortar."""
    tile = bricks("stuv")
    if frame is None:
        for x, y in ((5, 1), (21, 17)):
            tile.stamp(STAR, x, y)
        return tile
    for x, y in tile.points():
        if tile.get(x, y) == "s":
            tile.put(x, y, "WYyMMnnW"[((y + x // 4) // 2 - 2 * frame) % 8])
    tile.stamp(STAR, (5, 25, 9, 19)[frame], (1, 9, 25, 17)[frame])
    return tile


def sideways_arrows(margin: int) -> Canvas:
    arrows = Canvas()
    arrows.stamp(GROWING_ARROW, margin, 12)
    arrows.paste(arrows.mirrored())
    return arrows


def vertical_arrows(margin: int) -> Canvas:
    sideways, arrows = sideways_arrows(margin), Canvas()
    for x, y in arrows.points():
        arrows.put(x, y, sideways.get(y, x))
    return arrows


def growing_wall(*arrows: Canvas) -> Canvas:
    tile = bricks("#fgG")
    for pair in arrows:
        tile.paste(pair.outlined("#"))
    return tile


def slime(frame: int) -> Canvas:
    tile = Canvas()
    for x in range(TILE):
        top = 2 + round(1.4 * math.sin(2 * math.pi * (x / 16 + frame / FRAMES)))
        drip = max(0.0, math.sin(2 * math.pi * x / 16)) * (3 + (frame + x // 16 * 2) % FRAMES)
        tile.rows(x, top, 1, "nMM" + "m" * (18 - top + round(drip)) + "mLLL")
    for x, y in ((3, 0), (13, 5), (22, 2), (28, 7)):
        tile.stamp(".M. M.n .M.", x, 7 + (y - 3 * frame) % 12)
    return tile


def limbo() -> Canvas:
    """A lattice of mist."""
    tile = Canvas("s")
    for x, y in tile.points():
        distance = abs(x % 16 - 7.5) + abs(y % 16 - 7.5)
        if distance in (7, 8) or (distance < 4 and (x + y) % 2):
            tile.put(x, y, "t")
        if distance < 2:
            tile.put(x, y, "u")
    return tile


def sprites() -> dict[str, Canvas]:
    result = {"background": background(), "dirt": dirt(), "dirt-edge": dirt_edge(),
              "brick": bricks("abcd"), "steel": steel(), "magic-wall": magic_wall(),
              "growing-wall": growing_wall(sideways_arrows(5)),
              "growing-wall-vertical": growing_wall(vertical_arrows(5)),
              "growing-wall-two-way": growing_wall(sideways_arrows(3), vertical_arrows(3)),
              "limbo": limbo(), "blackness": Canvas("_")}
    for frame in range(FRAMES):
        result[f"magic-wall-{frame + 1}"] = magic_wall(frame)
        result[f"slime-{frame + 1}"] = slime(frame)
    return result
