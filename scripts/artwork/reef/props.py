# SPDX-License-Identifier: GPL-3.0-or-later
"""Things rooted in one cell: the urchin, the clam and sea grass."""

import math

from pixels import OUTLINE, TILE, Canvas
from shapes import ball, spine

# The tips of the urchin's spines left of the middle. The right half mirrors them.
BACK_SPINES = ((9, 3), (1, 13), (1, 26))
FRONT_SPINES = ((3, 4), (1, 18))

PEARL = """
    ...WWWW...
    .WWWWWWWW.
    .WWWWWWWn.
    WWWWWWWWnn
    WWWWWWWWnn
    WWWWWWWnnw
    nWWWWWnnnw
    .nnnnnnnw.
    .wnnnnwww.
    ...wwww...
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

# For one, two and three blades: each blade's column, and its shift in every row from the root up.
BLADES = (((12, "2222333444444333221111122334"),),
          ((17, "1111222333333222223345"), (8, "44444555554443322111111223344")),
          ((5, "55554443322111111222"), (18, "222334445555554444455667"),
           (12, "222223333332221111111222334455")))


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
        inset = 1 - math.hypot(dx / 14.5, (dy - 6) / 15.5) + 0.1 * (crest - 0.6)
        glow = math.hypot(dx, y + 0.5 - 19)
        if dy > 0 and rib < 3.5 and inset > 0:
            ramp = "wv" if inset < 0.13 else "vu" if glow > 9 else "ut"
            if inset > 0.2 and glow < 11 and crest > 0.8:
                ramp = "YY" if glow < 9 else "dd"
            fan.put(x, y, ramp[crest < 0.42])
    tile = fan.outlined(OUTLINE)
    tile.paste(ball((16, 24.5), (12, 3), "bbc").outlined("a"))
    pearl, shell = Canvas(), Canvas()
    pearl.stamp(PEARL, 11, 13)
    shell.stamp(LOWER_SHELL, 2, 24)
    tile.paste(shell.outlined("t"))
    tile.paste(pearl.outlined("y"))
    tile.stamp(SPARKLE, 27, 0)
    tile.stamp(".Y. YWY .Y.", 1, 3)
    return tile


def grass(count: int) -> Canvas:
    tile = Canvas()
    for column, shifts in BLADES[count - 1]:
        blade = Canvas()
        for step, shift in enumerate(shifts):
            below_tip = len(shifts) - 1 - step
            inks = ("H" if below_tip < 1 else "HG" if below_tip < 5
                    else "Ggg" if step < 3 else "GGg" if step < 8 else "HGg")
            blade.columns(column + int(shift), TILE - 1 - step, 1, inks)
        tile.paste(blade.outlined(OUTLINE))
    return tile


def sprites() -> dict[str, Canvas]:
    return {"spike": spike(), "goal": goal()} | {f"grass-{n}": grass(n) for n in (1, 2, 3)}
