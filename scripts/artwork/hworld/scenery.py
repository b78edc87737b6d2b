# SPDX-License-Identifier: GPL-3.0-or-later
"""Trees."""

from pixels import Canvas
from puppet import joined, part

from .brush import box, oval, polygon, strew, within

CLUMPS = ((9, 17, 7), (23, 17, 7), (16, 18, 7), (10, 10, 7), (22, 10, 7), (16, 8, 7.5))


def rooted(crown: Canvas, bark: str) -> Canvas:
    trunk = joined(box(14, 20, 5, 9, bark), part(f"{bark[1]}.....{bark[0]}", 13, 28))
    return joined(oval(18, 28, 11, 3.5, "c"), joined(trunk, crown).outlined("a"))


def broadleaf(ramp: str, bark: str) -> Canvas:
    crown = joined(*(oval(x, y, radius, radius - 1, ramp[:-1] if y > 12 else ramp)
                     for x, y, radius in CLUMPS))
    leaves = strew(joined(crown), f"{ramp[1]}.{ramp[1]} .{ramp[1]}.", 14, 3)
    return rooted(within(crown, leaves), bark)


def pine() -> Canvas:
    tiers = []
    for top, half in ((11, 14), (5, 11), (0, 8)):
        foot = top + 8 + half // 2
        tiers += [polygon([(16, top), (16 + half, foot), (16, foot + 2), (16 - half, foot)], "abc"),
                  polygon([(16, top), (15, foot - 1), (18 - half, foot - 1)], "ccg")]
    return rooted(joined(*tiers), "hij")


def sprites() -> dict[str, Canvas]:
    return {
        "oak": broadleaf("bbcgd", "hij"),
        "birch": broadleaf("ccgef", "7XW"),
        "maple": broadleaf("ijloy", "hij"),
        "pine": pine(),
        "canopy": strew(Canvas("b"), ".cc. cccc .aa.", 12, 1),
    }
