# SPDX-License-Identifier: GPL-3.0-or-later
"""Things to pick up."""

from pixels import CLEAR, Canvas
from puppet import joined, part

from .brush import both, box, figure, oval, polygon, stroke


def hoop(x: float, y: float, radius: float) -> Canvas:
    return joined(oval(x, y, radius, radius, "oyY"), oval(x, y, radius - 3, radius - 3, "0")
                  ).recoloured("0", CLEAR)


def arms() -> dict[str, Canvas]:
    return {
        "sword": figure(polygon([(10, 19), (23, 5), (28, 4), (27, 9), (13, 22)], "79W"),
                        stroke([(11, 21), (6, 26)], "j", 3), stroke([(8, 17), (15, 24)], "y", 2),
                        oval(5.5, 27, 2, 2, "oyY")),
        "dagger": figure(polygon([(13, 17), (19, 10), (24, 8), (22, 14), (16, 20)], "79W"),
                         stroke([(13, 19), (9, 23)], "B", 3), stroke([(12, 16), (17, 21)], "8", 2)),
        "axe": figure(stroke([(7, 27), (21, 6)], "jkl", 3),
                      polygon([(16, 7), (21, 10), (27, 9), (28, 15), (25, 20), (20, 22), (19, 15),
                               (14, 11)], "68W")),
        "bow": figure(stroke([(11, 4), (11, 27)], "N"),
                      stroke([(11, 4), (17, 7), (21, 13), (21, 19), (17, 25), (11, 28)], "jlm", 3),
                      stroke([(6, 16), (26, 16)], "n"), part("W.. WWW 8..", 26, 15),
                      part("RR. .RR RR.", 4, 15)),
        "shield": figure(polygon([(6, 6), (26, 6), (26, 18), (22, 25), (16, 29), (10, 25), (6, 18)],
                                 "69W"),
                         polygon([(8, 8), (24, 8), (24, 18), (16, 27), (8, 18)], "pqr"),
                         box(15, 9, 2, 15, "Y"), box(10, 13, 12, 2, "Y")),
        "armour": figure(both(polygon([(9, 7), (13, 7), (16, 11), (17, 27), (8, 27), (10, 20)],
                                      "689"), oval(8, 11, 4, 4, "579W")),
                         box(10, 21, 12, 2, "j"), box(15, 21, 2, 2, "Y")),
    }


def goods() -> dict[str, Canvas]:
    coins = [oval(x, y, 5, 2.5, "yYY").outlined("o")
             for x, y in ((20, 22), (20, 19), (20, 16), (20, 13), (11, 23), (11, 20), (17, 26))]
    return {
        "potion": figure(box(13, 8, 6, 7, "rsW"), oval(16, 20, 8, 8, "rsW"),
                         oval(16, 21, 6.5, 6, "BRR"), box(14, 5, 4, 4, "jlm"),
                         part(".W W. W.", 11, 17)),
        "scroll": figure(box(8, 8, 16, 16, "mNN"), box(6, 5, 20, 4, "lnW"),
                         box(6, 23, 20, 4, "lnW"),
                         *(part("jjj.jj.jjj", 11, y) for y in (12, 15)),
                         oval(19, 20, 2.5, 2.5, "BR")),
        "ring": figure(hoop(16, 19, 7.5), oval(16, 10, 4, 3.5, "uvwW")),
        "key": figure(hoop(9, 15, 6), box(14, 14, 14, 3, "oyY"), box(21, 17, 2, 3, "y"),
                      box(25, 17, 3, 5, "oyY")),
        "chest": figure(box(4, 16, 24, 11, "ijk"), box(5, 7, 22, 3, "lmm"), box(4, 9, 24, 7, "jlm"),
                        box(4, 16, 24, 1, "h"), both(box(7, 7, 3, 20, "oyY")),
                        part("YYYy Y##y Y##y yyyo", 14, 14)),
        "coins": figure(*coins),
        "gem": figure(polygon([(11, 9), (21, 9), (26, 15), (16, 27), (6, 15)], "qrs"),
                      polygon([(13, 9), (19, 9), (20, 15), (16, 26), (12, 15)], "rsW"),
                      box(7, 15, 18, 1, "W")),
        "apple": figure(oval(18, 19, 6.5, 7.5, "BCR"), oval(14, 19, 6.5, 7.5, "BRRR"),
                        part("...eef i.eed. i.dd.. i..... i.....", 16, 8), part(".W W.", 11, 15)),
    }


def sprites() -> dict[str, Canvas]:
    return arms() | goods()
