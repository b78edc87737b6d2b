# SPDX-License-Identifier: GPL-3.0-or-later
"""Things that stand in one cell: the cog, gates, the lever, spikes, the hatch and the chute."""

import math

from pixels import CLEAR, OUTLINE, TILE, Canvas
from shapes import ball

COG = """
    .........WWWY.........
    .........WYYy.........
    ....WW...WYYy...WY....
    ...WWYW..WYYy..WYYy...
    ..WWYYYWWYYYYWWYYYyo..
    ..YYYYYYYYYYYYYYYyoo..
    ...yYYYYYooooYYYyyo...
    ....YYYYooooooYyyo....
    ....WYYoo....yYyyo....
    WWWWYYoo......YyyyYYYy
    WYYYYYoo......Wyyyyyyo
    WYYYYYoo......Wyyyyyyo
    YyyyYYoy......Wyyyoooo
    ....YYYyY....WYyyo....
    ....WYYyYYWWWYyyyo....
    ...WYYyyyyyyyyyyyyy...
    ..WYYyyyyyyyyyyyyyyo..
    ..YYyyyooyyyyooyyyoo..
    ...yyyo..Yyyo..oyoo...
    ....oo...Yyyo...oo....
    .........yyyo.........
    .........oooo.........
"""

GLINT = "...Y... ...W... ..YWY.. YWWWWWY ..YWY.. ...W... ...Y..."

SPIKE = """
    ...W....
    ...W....
    ...W....
    ...W....
    ...W6...
    ..W86...
    ..W86...
    ..W86...
    ..W876..
    .W8876..
    .W8876..
    .W8876..
    .W88766.
    W888766.
    8887766.
"""

PORTHOLE = """
    ..llkk..
    .lhhhhj.
    lhW87ehj
    lh87eehi
    kh7eedhi
    kheeddhi
    .jhhhhi.
    ..jiii..
"""

LAMP = ".####. #SWSR# #SSRR# #RRRr# .####."


def gold() -> Canvas:
    tile = Canvas()
    tile.stamp(COG, 5, 8)
    tile = tile.outlined("t")
    tile.stamp(GLINT, 24, 2)
    tile.stamp(".Y. YWY .Y.", 2, 6)
    return tile


def gate(rightwards: bool) -> Canvas:
    """A folding lift gate carrying an arrow, whose colour also tells the two directions apart."""
    tile = Canvas()
    for y in range(0, TILE, 8):
        tile.line([(8, y), (23, y + 15)], "c")
        tile.line([(23, y - 8), (8, y + 7)], "c")
    for x in (5, 23):
        tile.columns(x, 0, TILE, "#ed#")
    for y in (0, 28):
        tile.rows(4, y, 24, "#76#")
    arrow = Canvas()
    arrow.rect(3, 12, 15, 8, OUTLINE)
    for step in range(11):
        arrow.rect(18 + step, 5 + step, 1, 22 - 2 * step, OUTLINE)
    arrow = arrow.shaded("GHW") if rightwards else arrow.mirrored().shaded("nNF")
    tile.paste(arrow.outlined(OUTLINE))
    return tile


def switch(thrown: bool) -> Canvas:
    """An engine-room telegraph. The half of the dial that its handle points to is lit."""
    stand = Canvas()
    stand.columns(13, 24, 6, "87766e")
    stand.rows(9, 29, 14, "86")
    stand.paste(ball((16, 18), (9, 9), "ijkl"))
    face = ball((16, 18), (6.5, 6.5), "W")
    for x, y in face.points():
        if face.get(x, y) != CLEAR and y < 18 and (x >= TILE // 2) == thrown:
            face.put(x, y, "G" if thrown else "N")
    stand.paste(face)
    tip = 26 if thrown else 6
    handle = Canvas()
    handle.line([(16, 18), (tip, 8)], "8", 2)
    handle.paste(ball((tip, 7), (3.6, 3.6), "gGGH" if thrown else "nNNF"))
    tile = stand.outlined(OUTLINE)
    tile.paste(handle.outlined(OUTLINE))
    return tile


def spikes() -> Canvas:
    """Steel points on a plinth with warning stripes."""
    tile = Canvas()
    for x in range(0, TILE, 8):
        tile.stamp(SPIKE, x, 11)
        tile.stamp("SSSSSSSS RRRRWWRR RRRWWRRR RRWWRRRR rrrrrrrr", x, 27)
    return tile.outlined(OUTLINE)


def _arch(radius: float, ink: str) -> Canvas:
    shape = Canvas()
    for x, y in shape.points():
        if math.hypot(x - 15.5, min(y - 15.5, 0)) < radius:
            shape.put(x, y, ink)
    return shape


def _hatchway(inside: Canvas, lamp: Canvas) -> Canvas:
    """Put a riveted white arch and a signal lamp around what fills the hatch."""
    tile = _arch(14, OUTLINE).shaded("78W").outlined(OUTLINE)
    tile.paste(inside.outlined(OUTLINE))
    for x, y in ((7, 7), (4, 13), (3, 20), (3, 27)):
        tile.put(x, y, "6")
        tile.put(TILE - 1 - x, y, "6")
    tile.rows(2, 30, 28, "7#")
    tile.paste(lamp, 13, 0)
    return tile


def exit_shut() -> Canvas:
    door = _arch(9.6, OUTLINE).shaded("ggG")
    door.stamp(PORTHOLE, 12, 9)
    door.rows(6, 20, 20, "#SRRr#")
    for x in (8, 14, 20):
        door.stamp("..WW .WW. WW.. 77..", x, 21)
    return _hatchway(door, Canvas.parse(LAMP))


def exit_open() -> Canvas:
    light = _arch(9.6, "y")
    light.paste(_arch(8, "Y"))
    light.paste(_arch(5.5, "W"))
    light.stamp("...GG... ..GGGG.. .GGGGGG. GGGGGGGG ggGGGGgg ..GGGG.. ..GGGG.. ..GGGG.. ..gggg..",
                12, 16)
    return _hatchway(light, Canvas.parse(LAMP).recoloured("SRr", "HGg"))


def regen() -> Canvas:
    """The mouth of the chute that delivers new automatons: an iris, ajar on a violet glow."""
    tile = ball((16, 16), (13, 13), "e678")
    for x, y in tile.points():
        radius = math.hypot(x - 15.5, y - 15.5)
        blade = (math.atan2(y - 15.5, x - 15.5) / math.tau * 6 + radius / 5) % 1
        if radius < 4:
            tile.put(x, y, "W" if radius < 2 else "w")
        elif radius < 10.6:
            tile.put(x, y, OUTLINE if radius > 9.5 else "wVVv"[int(blade * 4)])
    return tile.outlined(OUTLINE)


def sprites() -> dict[str, Canvas]:
    return {
        "gold": gold(),
        "gate-left": gate(rightwards=False),
        "gate-right": gate(rightwards=True),
        "switch": switch(thrown=False),
        "switch-thrown": switch(thrown=True),
        "spikes": spikes(),
        "exit": exit_shut(),
        "exit-open": exit_open(),
        "regen": regen(),
    }
