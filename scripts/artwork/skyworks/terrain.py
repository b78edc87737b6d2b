# SPDX-License-Identifier: GPL-3.0-or-later
"""Tiles that repeat: the sky, floors, rope ladder, cable and pole."""

from pixels import CLEAR, OUTLINE, TILE, Canvas

CLOUD = """
    ......3333........
    .....332223.......
    ....33222222.333..
    ....322222223222..
    .333222222222222..
    332222222222222233
    322222222222222222
    222222222222222222
    .2222222222222222.
"""

PLATE = """
    llllllllllllllkh
    lkkkkkkkkkkjjjih
    lkqjkkkkkkjjqjih
    lkjhkkkkkjjkjhih
    lkkkkkkkjjkjjjih
    lkkkkkkjjkjjjjih
    lkkkkkjjkjjjjjih
    kkkkkjjkjjjjjjih
    kkkkjjkjjjjjjjih
    kkkjjkjjjjjjjjih
    kkjjjjjjjjjjjjih
    kjljjjjjjjjjljih
    kjjhjjjjjjjjjhih
    kjjjjjjjjjjjjjih
    jiiiiiiiiiiiiiih
    hhhhhhhhhhhhhhhh
"""

# Square, since a row of pointed pennants would pass for spikes.
FLAG = "gGGGGGg gHHHHGg gHWWHGg gHHHHGg .ggggg."

# How far the cut edge lies below its average depth, from the side of the cell to its middle.
MELT = (-5, -4, -3, -2, -1, -1, 0, 0, 1, 1, 2, 2, 2, 3, 3, 3)

# Offsets of the sparks from the left of the cell and above the cut edge.
SPARKS = ((6, 5), (12, 10), (18, 7), (24, 8))


def background() -> Canvas:
    tile = Canvas("1")
    tile.stamp(CLOUD, 2, 4)
    tile.stamp("...333.... ..32222... .32222233. 3222222222 .22222222.", 22, 22)
    return tile


def brick() -> Canvas:
    """Thin brass plates, riveted on in staggered courses."""
    tile = Canvas(wrap=True)
    for x, y in ((0, 0), (16, 0), (8, 16), (24, 16)):
        tile.stamp(PLATE, x, y)
    return tile


def dug_brick(quarters: int) -> Canvas:
    """The plates, melted down by the tinkerer's torch to an edge that still glows."""
    tile = Canvas()
    tile.paste(brick())
    edges = [quarters * TILE // 4 + sag for sag in MELT + MELT[::-1]]
    for x, edge in enumerate(edges):
        tile.rect(x, 0, 1, edge, CLEAR)
        tile.rows(x, edge - 1, 1, "rYNn" if 3 < x < TILE - 4 else "rNn")
    for x, length in ((8, 3), (15, 2), (22, 4)):
        tile.rows(x, edges[x] + 1, 1, "Y" * (length - 1) + "Nn")
    for index, (x, height) in enumerate(SPARKS):
        spark = ".N. NWN .N." if (index + quarters) % 2 else "WY YN"
        tile.stamp(spark, x, edges[x] - 2 - height * (quarters + 2) // 5)
    return tile


def stone() -> Canvas:
    """A cross-braced girder, the colour of slate."""
    tile = Canvas("b")
    for ink, drop, width in (("a", 2, 4), ("d", 0, 4), ("c", 1, 3)):
        tile.line([(4, 3 + drop), (28, 27 + drop)], ink, width)
        tile.line([(28, 3 + drop), (4, 27 + drop)], ink, width)
    tile.columns(0, 0, TILE, "dccca")
    tile.columns(27, 0, TILE, "dccba")
    tile.rows(1, 0, 30, "edccc")
    tile.rect(5, 5, 22, 1, "a")
    tile.rows(1, 27, 30, "cccba")
    tile.rect(5, 27, 22, 1, "d")
    for x, y in ((2, 2), (28, 2), (2, 28), (28, 28), (15, 15)):
        tile.stamp("6d da", x, y)
    return tile


def ladder() -> Canvas:
    """Pale slats knotted to thin ropes, open enough never to be taken for a floor."""
    tile = Canvas(wrap=True)
    for x in (5, 25):
        for y in range(0, TILE, 4):
            tile.stamp("pi iu ui ip", x, y)
    for y in range(2, TILE, 8):
        tile.rows(4, y, 24, "qp")
        for x in (5, 25):
            tile.stamp("ki iu", x, y)
    return tile.outlined("t")


def bar() -> Canvas:
    """A steel cable with signal flags, dark so that it does not melt into the sky when small."""
    tile = Canvas()
    tile.rect(0, 2, TILE, 5, OUTLINE)
    for x in range(0, TILE, 4):
        tile.stamp("a877 76ea edae", x, 3)
    tile.stamp(FLAG, 12, 7)
    return tile


def pole() -> Canvas:
    """A mast with a spiral stripe, which leads the eye down."""
    tile = Canvas()
    tile.columns(13, 0, TILE, "#WW87#")
    for y in range(TILE):
        for offset, ink in enumerate("Gggg"):
            if (y + offset) % 8 < 4:
                tile.put(14 + offset, y, ink)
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
