# SPDX-License-Identifier: GPL-3.0-or-later
"""Tiles that repeat: the rock face, floors, ladder, rope and pole."""

from pixels import CLEAR, TILE, Canvas, noise

from .palette import OUTLINE

# Left, top and the face's ink of each brick. A brick is 15x7, with mortar right and below.
BRICKS = ((0, 0, "d"), (16, 0, "d"), (8, 8, "c"), (24, 8, "d"),
          (0, 16, "d"), (16, 16, "c"), (8, 24, "d"), (24, 24, "d"))

# How far the broken edge lies below its average depth, for each pair of columns.
CRATER = (-4, -3, -1, -1, 1, 1, 2, 3, 3, 1, 2, 0, 0, -2, -2, -4)

ROCK_FACETS = ((6, 5), (22, 2), (15, 15), (30, 17), (7, 25), (22, 26))


def _facet(x: int, y: int) -> int:
    """Return which facet of the rock face is nearest, on a tile that wraps around."""
    def distance(index: int) -> int:
        dx = (x - ROCK_FACETS[index][0] + TILE // 2) % TILE - TILE // 2
        dy = (y - ROCK_FACETS[index][1] + TILE // 2) % TILE - TILE // 2
        return dx * dx + 2 * dy * dy
    return min(range(len(ROCK_FACETS)), key=distance)


def background() -> Canvas:
    tile = Canvas("1")
    for x, y in tile.points():
        facet = _facet(x, y)
        if facet != _facet(x + 1, y) or facet != _facet(x, y + 1):
            tile.put(x, y, "0")
        elif facet != _facet(x - 1, y - 2):
            tile.put(x, y, "2")
    return tile


def brick() -> Canvas:
    tile = Canvas("a", wrap=True)
    for x, y, face in BRICKS:
        light, dark = ("e", "c") if face == "d" else ("d", "b")
        tile.rect(x, y, 15, 7, dark)
        tile.rect(x, y, 14, 6, face)
        tile.rect(x, y, 9 + int(noise(x, y) * 6), 1, light)
        tile.rect(x, y, 1, 4, light)
        tile.rect(x + 5, y + 6, 10, 1, "b")
        tile.put(x + 14, y + 6, "a")
        tile.rect(x + 3 + int(noise(x, y, 1) * 8), y + 2 + int(noise(x, y, 2) * 3), 2, 1, dark)
    return tile


def dug_brick(quarters: int) -> Canvas:
    tile = brick()
    depth = quarters * TILE // 4
    for x in range(TILE):
        edge = depth + CRATER[x // 2]
        tile.rect(x, 0, 1, edge, CLEAR)
        tile.rows(x, edge - 1, 1, OUTLINE + "e")
    for x, run in ((9, -1), (21, 1)):
        y = depth + CRATER[x // 2]
        tile.line([(x, y), (x + run, y + 2), (x, y + 4), (x + 2 * run, y + 6)], "a")
    for index, x in enumerate((5, 11, 18, 24)):
        y = depth - 4 - int(noise(index, quarters) * 3 * quarters) + CRATER[x // 2] // 2
        tile.stamp("ee. edb .bb" if (index + quarters) % 2 else "ed db", x, y)
    return tile


def stone() -> Canvas:
    tile = Canvas("3")
    tile.rect(0, 0, 31, 31, "4")
    tile.rect(0, 0, 30, 29, "6")
    tile.rect(2, 2, 28, 27, "5")
    tile.rect(1, 0, 28, 1, "7")
    tile.rect(0, 1, 1, 12, "7")
    for y, width in enumerate((19, 16, 15, 10, 9, 8, 5, 4, 4, 2, 1, 1), start=2):
        tile.rect(2, y, width, 1, "6")
    for y, width in enumerate((1, 1, 2, 4, 5, 9), start=23):
        tile.rect(30 - width, y, width, 1, "4")
    for x, y in ((20, 9), (7, 21), (15, 17)):
        tile.stamp("444. .666" if x != 15 else "44. .66", x, y)
    tile.stamp("37 77", 0, 0)
    tile.stamp("33 .3", 29, 0)
    tile.stamp("3. 33", 0, 29)
    tile.stamp(".3 33", 29, 29)
    return tile


def ladder() -> Canvas:
    tile = Canvas(wrap=True)
    for y in range(2, TILE, 8):
        tile.rows(8, y, 16, "kjh#")
        tile.rows(9, y, 1, "ji")
        tile.rect(13 + y * 3 % 7, y + 1, 3, 1, "i")
    for x in (3, 23):
        tile.columns(x, 0, TILE, "#kjji#")
        for y in range(2, TILE, 8):
            tile.stamp("hh" if y % 16 == 2 else "hi", x + 2, y + 1)
        for y in (6, 23):
            tile.rect(x + 3, y + x % 2, 1, 3, "i")
    return tile


def bar() -> Canvas:
    tile = Canvas(wrap=True)
    for x in range(0, TILE, 4):
        tile.stamp("jkkk kkji kjii", x, 3)
    return tile.outlined(OUTLINE)


def pole() -> Canvas:
    tile = Canvas()
    tile.columns(13, 0, TILE, "#8W87#")
    tile.rect(15, 18, 1, 9, "8")
    tile.stamp("######## #8WW876# #788764# ########", 12, 14)
    return tile


def sprites() -> dict[str, Canvas]:
    return {
        "background": background(),
        "brick": brick(),
        **{f"brick-dug-{quarters}": dug_brick(quarters) for quarters in (1, 2, 3)},
        "stone": stone(),
        "ladder": ladder(),
        "bar": bar(),
        "pole": pole(),
    }
