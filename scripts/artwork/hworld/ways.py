# SPDX-License-Identifier: GPL-3.0-or-later
"""Exits and traps."""

import math

from pixels import Canvas
from puppet import joined, part

from .brush import both, box, cobbles, courses, figure, oval, polygon, stroke, within


def arch(half: int, top: int, ink: str) -> Canvas:
    return joined(oval(16, top + half, half, half, ink),
                  box(16 - half, top + half, 2 * half, 30 - top - half, ink))


def stairs_down() -> Canvas:
    steps = [box(5 + 5 * i, 8 + 4 * i, 5, 19 - 4 * i, ramp)
             for i, ramp in enumerate(("89W", "689", "467", "345"))]
    return figure(box(2, 2, 28, 28, "lnN"), box(5, 5, 22, 22, "0"), *steps,
                  part("..Y.. ..Y.. YYYYY .YYY. ..Y..", 20, 7))


def stairs_up() -> Canvas:
    steps = [box(2 + 7 * i, 23 - 7 * i, 7, 7 + 7 * i, ramp)
             for i, ramp in enumerate(("klN", "lmN", "mnW", "nNW"))]
    return figure(*steps, part("...Y... ..YYY.. .YYYYY. YYYYYYY ..YYy.. ..YYy.. ..YYy..", 4, 3))


def portal() -> Canvas:
    swirl = Canvas()
    for x, y in swirl.points():
        radius, angle = math.hypot(x - 15.5, (y - 15) * 0.8), math.atan2(y - 15, x - 15.5)
        band = int(radius + angle * 12 / math.tau + 6) % 6
        swirl.put(x, y, "W" if radius < 2 else "tuvwvu"[band])
    return figure(oval(16, 16, 13, 15, "qrsW"), within(oval(16, 16, 10, 12, "t"), swirl),
                  box(6, 28, 20, 3, "568"))


def exits() -> dict[str, Canvas]:
    bars = joined(*(box(x, 6, 1, 21, "y") for x in range(9, 24, 3)),
                  box(7, 14, 18, 1, "o"), box(7, 21, 18, 1, "o"))
    return {
        "stairs-down": stairs_down(),
        "stairs-up": stairs_up(),
        "cave-mouth": figure(
            within(polygon([(1, 30), (3, 13), (10, 3), (20, 2), (28, 11), (31, 30)], "L"),
                   cobbles(4, "MKLN")), arch(8, 11, "H"), arch(6, 14, "0"),
            part(".ee.. edgde g..g.", 8, 3)),
        "gate": figure(within(joined(box(1, 5, 30, 25, "8"), both(box(1, 1, 6, 4, "8")),
                                     box(12, 1, 8, 4, "8")), courses(8, 5, "589X")),
                       arch(9, 8, "0"), within(arch(9, 8, "0"), bars)),
        "doorway": figure(within(arch(14, 1, "n"), courses(8, 6, "lnnN")), arch(9, 6, "o"),
                          arch(7, 9, "y"), arch(5, 12, "Y"),
                          polygon([(7, 12), (13, 10), (13, 27), (7, 30)], "ABC")),
        "portal": portal(),
        "signpost": figure(
            box(14, 2, 4, 28, "ijl"),
            polygon([(6, 4), (25, 4), (30, 8), (25, 12), (6, 12)], "lNW"),
            polygon([(25, 14), (7, 14), (2, 18), (7, 22), (25, 22)], "knN"),
            part("iii.ii.iiii.ii", 9, 8), part("ii.iiii.iii", 9, 18)),
        "ladder": figure(oval(16, 21, 14, 9.5, "klmn"), oval(16, 21, 11, 7, "0"),
                         *(box(11, y, 10, 2, ink) for y, ink in zip(range(4, 26, 5), "Nnmki")),
                         both(box(9, 1, 3, 18, "lnN"), box(9, 19, 3, 7, "ijk"))),
    }


def traps() -> dict[str, Canvas]:
    plate = box(4, 6, 24, 22, "346")
    grille = joined(oval(16, 23, 11, 6, "3456"), *(box(x, 20, 2, 6, "0") for x in (9, 13, 17, 21)))
    teeth = joined(*(part("WW9 .9. .8.", x, y) for x, y in ((7, 12), (12, 10))),
                   *(part(".W. .W. W98", x, y) for x, y in ((7, 21), (12, 23))))
    return {
        "trap-spikes": figure(plate, *(part("..R.. ..W.. .W97. .W97. W9876 .###.", x, y)
                                       for x in (6, 13, 20) for y in (8, 18))),
        "trap-pit": figure(oval(16, 17, 13, 10, "ijkl"), oval(16, 17, 11, 8, "h"),
                           oval(16, 20, 9, 5, "0"), stroke([(5, 12), (13, 16)], "m"),
                           stroke([(26, 11), (19, 17)], "m"), stroke([(13, 27), (16, 21)], "m")),
        "trap-jaws": figure(oval(16, 18, 13, 10, "5689"), oval(16, 18, 11, 8, "2"), both(teeth),
                            box(1, 17, 30, 2, "7"), oval(16, 18, 3.5, 2.5, "BR")),
        "trap-fire": figure(grille, polygon([(10, 21), (10, 10), (14, 13), (17, 3), (23, 14),
                                             (21, 21)], "Roy"), oval(16, 18, 3, 4, "yY")),
        "trap-gas": figure(grille, oval(14, 15, 5, 4, "gdf"), oval(21, 9, 4, 3.5, "gdf"),
                           oval(12, 5, 2.5, 2.5, "def")),
        "trap-rune": figure(oval(16, 17, 13, 11, "vw"), oval(16, 17, 11, 9, "t"),
                            stroke([(16, 9), (22, 24), (7, 14), (24, 14), (10, 24), (16, 9)], "w")),
    }


def sprites() -> dict[str, Canvas]:
    return exits() | traps()
