# SPDX-License-Identifier: GPL-3.0-or-later
"""Things that stand in one cell: gold, gates, the lever, spikes, the exit and the portal."""

import math

from pixels import OUTLINE, TILE, Canvas

INGOT = """
    ..WWWWWWWWY..
    .WYYYYYYYYYy.
    .YWWYyyyyyyo.
    YYWYyyyyyyyoo
    YYyyyyyyyyyoo
    yoooooooooooo
"""

SPARKLE = "...y... ...Y... ...W... yYWWWYy ...W... ...Y... ...y..."

LEVER_BASE = """
    ......888877......
    ....8877777766....
    ...877776666654...
    ..87776688666544..
    ..77766684666544..
    888888888888888877
    7#77777777777777#4
    444444444444444444
"""

SPIKE = """
    ...W....
    ...W....
    ...W....
    ...W7...
    ..W87...
    ..W87...
    ..W876..
    .W8876..
    .W8876..
    .888776.
    .888776.
    8887766.
    8877766.
    7776644.
"""

KNOB = ".RRRR. RWWRRr RWRRRr RRRRrr RRRrrr .rrrr."

LANTERN = "..##.. .#77#. #7764# #RRRr# #RRrr# #7644# .####."


def gold() -> Canvas:
    tile = Canvas()
    for x, y in ((2, 25), (16, 25), (9, 19)):
        tile.stamp(INGOT, x, y)
    tile = tile.outlined(OUTLINE)
    tile.stamp(SPARKLE, 19, 13)
    tile.stamp(".y. yWy .y.", 4, 16)
    return tile


def gate(rightwards: bool) -> Canvas:
    """An iron grille carrying an arrow, whose colour also tells the two directions apart."""
    tile = Canvas()
    for x in (6, 14, 22):
        tile.columns(x, 0, TILE, "#64#")
    for y in (0, 28):
        tile.rows(3, y, 26, "####")
        tile.rows(4, y, 24, "8764")
        for x in (7, 15, 23):
            tile.stamp("8 3", x, y + 1)
    arrow = Canvas()
    arrow.rect(4, 13, 13, 6, OUTLINE)
    for step in range(10):
        arrow.rect(17 + step, 6 + step, 1, 20 - 2 * step, OUTLINE)
    arrow = arrow.shaded("lnW") if rightwards else arrow.mirrored().shaded("rRF")
    tile.paste(arrow.outlined(OUTLINE))
    return tile


def switch(thrown: bool) -> Canvas:
    tip = 24 if thrown else 8
    handle = Canvas()
    handle.line([(16, 25), (tip, 13)], OUTLINE, 3)
    tile = handle.shaded("ijk")
    knob = Canvas.parse(KNOB)
    tile.paste(knob.recoloured("Rr", "nm") if thrown else knob, tip - 3, 9)
    tile.stamp(LEVER_BASE, 7, 24)
    return tile.outlined(OUTLINE)


def spikes() -> Canvas:
    tile = Canvas()
    for x in range(0, TILE, 8):
        tile.stamp(SPIKE, x, 15)
    tile.rows(0, 29, TILE, "rra")
    return tile.outlined(OUTLINE)


def _doorway(inside: Canvas, lantern: Canvas) -> Canvas:
    """Put pit props, a lintel and a signal lantern around what fills the door."""
    tile = Canvas()
    tile.paste(inside)
    for x in (1, 25):
        tile.columns(x, 6, 26, "#kjji#")
        tile.rows(x + 1, 26, 4, "864")
        tile.rect(x + 3, 13, 1, 5, "i")
    tile.rect(0, 1, TILE, 7, OUTLINE)
    tile.rows(1, 2, 30, "kjjih")
    for x in (3, 27):
        tile.stamp("hh", x, 4)
    tile.paste(lantern, 13, 0)
    return tile


def exit_shut() -> Canvas:
    door = Canvas()
    for x in range(7, 25, 6):
        door.columns(x, 8, 24, "jiiiih")
    door.rect(7, 8, 18, 2, "h")
    for y in (13, 26):
        door.rows(7, y, 18, "74")
        for x in (9, 15, 21):
            door.put(x, y, "8")
    door.stamp(".###. #Yyy# #y#o# #y#o# #yoo# .###.", 19, 17)
    return _doorway(door, Canvas.parse(LANTERN))


def exit_open() -> Canvas:
    light = Canvas()
    light.rect(7, 8, 18, 24, "y")
    for ink, radius in (("Y", 8.2), ("W", 5.2)):
        for x, y in light.points():
            if math.hypot(x - 17, min(y - 19, 0)) < radius:
                light.put(x, y, ink)
    light.rows(7, 28, 18, "YkYj")
    for step, ink in enumerate("hiij"):
        light.rect(7 + step, 8 + step, 1, 24 - step - step // 2, ink)
    for y in (14, 25):
        light.rect(7, y, 4, 1, "7")
    return _doorway(light, Canvas.parse(LANTERN).recoloured("Rr", "HG"))


def regen() -> Canvas:
    tile = Canvas()
    for x, y in tile.points():
        dx, dy = (x - 15.5) / 12.5, (y - 15.5) / 14.5
        radius = math.hypot(dx, dy)
        phase = (math.atan2(dy, dx) / math.pi + radius * 2.1) % 1
        if radius < 0.16:
            tile.put(x, y, "W")
        elif radius < 1 and phase < 0.5 * min(1, (1.05 - radius) * 4):
            ramp = "wv" if radius < 0.6 else "vu"
            tile.put(x, y, ramp[phase > 0.28])
        elif radius < 0.75:
            tile.put(x, y, "t")
    for x, y in ((3, 4), (26, 25)):
        tile.stamp(".u. uwu .u.", x, y)
    return tile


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
