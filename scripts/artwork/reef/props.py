# SPDX-License-Identifier: GPL-3.0-or-later
"""Things rooted in one cell: the urchin, the clam and sea grass."""

import math

from pixels import TILE, Canvas

from .palette import OUTLINE
from .shapes import ball, spine

# The tips of the urchin's spines left of the middle. The right half mirrors them.
BACK_SPINES = ((9, 3), (1, 13), (1, 26))
FRONT_SPINES = ((2, 4), (0.5, 19))

PEARL = """
    ...WWWW...
    .WWWWWWWY.
    .WWWWWWWY.
    WWWWWWWWYY
    WWWWWWWWYY
    WWWWWWWYYY
    YWWWWWYYYy
    .YYYYYYYy.
    .yYYYYYyy.
    ...yyyy...
"""

LOWER_SHELL = """
    .WW...WWW...WWWW...WWW...ww.
    WwwWWWwwwWWWwwwwWWWwwwWWWwwv
    wwvvwwwwvvwwwwwwwvvwwwvvwwvv
    .wwvuwwwvuwwwwwwvuwwwvuwwvu.
    ..vwvuvwwvuwwwwvuwwvvuwvvu..
    ....vvuuvvuvvvvvuvvuuvuu....
    .......uuuuuuuuuuuuuu.......
"""

SPARKLE = "..Y.. ..W.. YWWWY ..W.. ..Y.."

# For one, two and three blades: each blade's root, height, lean and the phase of its wave.
BLADES = (((16, 27, 0, 0.0),),
          ((19, 21, 4, 0.6), (13, 28, -3, 0.0)),
          ((11, 20, -6, 0.4), (21, 24, 5, 0.8), (16, 30, 0, 0.0)))


def spike() -> Canvas:
    tile = Canvas()
    for tips, lit, shaded in ((BACK_SPINES, "qqrrRR", "qqqqrR"),
                              (FRONT_SPINES, "rrrRRRWW", "qqqrrrRW")):
        for x, y in tips:
            for tip in ((x, y), (TILE - x, y)):
                tile.paste(spine((16, 29), tip, 5, lit, shaded).outlined(OUTLINE))
    tile.paste(spine((15.5, 29), (15.5, 1), 5.5, "rrrRRRWW", "qqqrrrRW").outlined(OUTLINE))
    tile.paste(ball((16, 29), (9, 8.5), "ttuuv").outlined(OUTLINE))
    for x, y in ((15, 23), (11, 25), (19, 25), (9, 29), (14, 28), (18, 29), (22, 28)):
        tile.stamp("R q", x, y)
    return tile


def goal() -> Canvas:
    """The upper shell is a fan of ribs behind the pearl, which lights it from inside."""
    fan = Canvas()
    for x, y in fan.points():
        dx, dy = x + 0.5 - 16, 25 - y - 0.5
        rib = abs(math.atan2(dx, dy)) / 0.36
        crest = abs(math.cos(math.pi * rib))
        inset = 1 - math.hypot(dx / 15.5, (dy - 6) / 16) + 0.1 * (crest - 0.6)
        glow = math.hypot(dx, y + 0.5 - 19)
        if dy > 0 and rib < 3.5 and inset > 0:
            ramp = "Ww" if inset < 0.13 else "wv" if inset < 0.22 else "vu"
            if glow < 9.5:
                ramp = "yo" if glow < 7 else "dc"
            fan.put(x, y, ramp[crest < 0.42])
    tile = fan.outlined(OUTLINE)
    tile.paste(ball((16, 24.5), (12, 3), "bbc").outlined("a"))
    pearl, shell = Canvas(), Canvas()
    pearl.stamp(PEARL, 11, 14)
    shell.stamp(LOWER_SHELL, 2, 24)
    tile.paste(pearl.outlined("o"))
    tile.paste(shell.outlined(OUTLINE))
    tile.stamp(SPARKLE, 27, 0)
    tile.stamp(".Y. YWY .Y.", 1, 3)
    return tile


def grass(count: int) -> Canvas:
    tile = Canvas()
    for root, height, lean, phase in BLADES[count - 1]:
        blade = Canvas()
        for step in range(height):
            along = step / height
            middle = root + lean * along + 2.6 * along**0.5 * math.sin(step / 3.8 + phase)
            inks = ("Gg" if along < 0.1 else "GGg" if along < 0.3 else "HGGg" if along < 0.65
                    else "HGg" if along < 0.82 else "HG" if along < 0.94 else "H")
            blade.columns(round(middle - len(inks) / 2), TILE - 1 - step, 1, inks)
        tile.paste(blade.outlined(OUTLINE))
    return tile


def sprites() -> dict[str, Canvas]:
    return {"spike": spike(), "goal": goal()} | {f"grass-{n}": grass(n) for n in (1, 2, 3)}
