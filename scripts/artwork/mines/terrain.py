# SPDX-License-Identifier: GPL-3.0-or-later
"""Tiles that repeat: the rock face, floors, ladder, rope and pole."""

from pixels import CLEAR, OUTLINE, TILE, Canvas, noise

# Left, top and the face's ink of each brick. A brick is 15x7, with mortar right and below.
BRICKS = ((0, 0, "d"), (16, 0, "d"), (8, 8, "c"), (24, 8, "d"),
          (0, 16, "d"), (16, 16, "c"), (8, 24, "d"), (24, 24, "d"))

# How far the broken edge lies below its average depth, for each pair of columns.
CRATER = (-4, -3, -1, -1, 1, 1, 2, 3, 3, 1, 2, 0, 0, -2, -2, -4)

# Offsets of the flying chips from the left of the cell and above the broken edge.
CHIPS = ((5, 4), (11, 9), (18, 6), (24, 7))

ROCK_FACETS = ((6, 5), (22, 2), (15, 15), (30, 17), (7, 25), (22, 26))

STONE = """
    33777777777777777663777777766633
    37766666666666666664766666666543
    77666666666666666665466666655443
    76666666666666555555466555555443
    76666666666655555555546555555443
    76666776665555555555555555555443
    76666666555555555555555555555443
    76666655555555555555555555555443
    76666555555556666555555544555443
    76666555555666666665555446655443
    76665555566666665554555556555443
    76665555666665555544555555555443
    36655555555555544445555555555443
    34655555555444445555555555555443
    77555555555555555555555555555433
    76655555555555555555555555555543
    76655555555555555555555555555443
    76555555555555555555566665555443
    76555445555555555566666655555443
    66555566555555555666655554554443
    66555555555555555555555444554443
    66555555555555555554444455554443
    66555555555555555555555555544443
    66555555566655555555555555544443
    65555555665554555555555555444443
    65555555554444555555555544444443
    65555555555555555555544444444443
    65555555555555555444444444444443
    55544445555444444444444444444433
    34444444443444444444444444444333
    33444444433344444444444443333333
    33333333333333333333333333333333
"""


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
    tile = Canvas()
    tile.paste(brick())
    depth = quarters * TILE // 4
    for x in range(TILE):
        edge = depth + CRATER[x // 2]
        tile.rect(x, 0, 1, edge, CLEAR)
        tile.rows(x, edge - 1, 1, OUTLINE + "e")
    for x, run in ((9, -1), (21, 1)):
        y = depth + CRATER[x // 2]
        tile.line([(x, y), (x + run, y + 2), (x, y + 4), (x + 2 * run, y + 6)], "a")
    for index, (x, height) in enumerate(CHIPS):
        y = depth + CRATER[x // 2] - 1 - height * (quarters + 2) // 4
        tile.stamp("ee. edb .bb" if (index + quarters) % 2 else "ed db", x, y)
    return tile


def ladder() -> Canvas:
    tile = Canvas(wrap=True)
    for y in range(2, TILE, 8):
        tile.rows(8, y, 16, "jjh#")
        tile.rows(9, y, 1, "ii")
        tile.rect(11 + y * 3 % 7, y, 4, 1, "k")
    for x in (3, 23):
        tile.columns(x, 0, TILE, "#jjih#")
        for y in range(2, TILE, 8):
            tile.stamp("8 h", x + 2, y)
        for y in (5, 21):
            tile.rect(x + 2, y + x % 2, 1, 3, "i")
    return tile


def bar() -> Canvas:
    tile = Canvas(wrap=True)
    for x in range(0, TILE, 4):
        tile.stamp("jkkk kkji kjii", x, 3)
    return tile.outlined(OUTLINE)


def pole() -> Canvas:
    tile = Canvas()
    tile.columns(13, 0, TILE, "#8W76#")
    return tile


def sprites() -> dict[str, Canvas]:
    return {
        "background": background(),
        "brick": brick(),
        **{f"brick-dug-{quarters}": dug_brick(quarters) for quarters in (1, 2, 3)},
        "stone": Canvas.parse(STONE),
        "ladder": ladder(),
        "bar": bar(),
        "pole": pole(),
    }
