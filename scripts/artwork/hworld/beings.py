# SPDX-License-Identifier: GPL-3.0-or-later
"""The player and the monsters."""

from pixels import Canvas
from puppet import joined, part

from .brush import both, box, figure, oval, polygon, stroke

EYE = "W# ## ##"
GLARE = "#... .##. .YR. .YY."


def body(coat: str, hands: str, boots: str) -> Canvas:
    return joined(both(box(11, 25, 4, 6, boots), oval(8.5, 21, 2.5, 3.5, hands)),
                  oval(16, 21, 7, 6.5, coat), box(10, 23, 12, 2, "h"), box(15, 23, 2, 2, "y"))


def blade() -> Canvas:
    return joined(part(".W. " + "W98 " * 12, 25, 6), part("Yyyyo ..i.. ..i.. ..y..", 24, 19))


def people() -> dict[str, Canvas]:
    return {
        "player": figure(
            polygon([(9, 15), (23, 15), (26, 28), (6, 28)], "BRR"), body("pqrs", "FG", "hij"),
            blade(), oval(16, 10, 7.5, 7, "ijk"), oval(16, 12, 6, 5, "FGGG"),
            oval(16, 5, 8, 4, "pqrs"), box(7, 7, 18, 2, "p"), part("WW... .WWW. ..WW9 ...y9", 6, 1),
            both(part("# #", 13, 11), part("F", 11, 13)), part("CC", 15, 14)),
        "goblin": figure(
            body("ijkl", "gf", "cgd"), part(".W W8 W8 W8 W8 yy i. i.", 24, 15),
            both(polygon([(1, 6), (11, 9), (10, 15)], "gef")), oval(16, 12, 8, 7, "cgef"),
            both(part(GLARE, 10, 8)), part("#W####W# .######.", 12, 15)),
        "skeleton": figure(
            both(stroke([(13, 24), (12, 30), (10, 30)], "9", 2),
                 stroke([(12, 17), (8, 19), (7, 24)], "9", 2)), blade(), box(15, 14, 2, 10, "9"),
            *(box(11 + i, 17 + 2 * i, 10 - 2 * i, 1, "W") for i in range(3)),
            box(12, 23, 8, 2, "X"), oval(16, 8, 7.5, 6.5, "89XW"),
            part("XXXXXXXX X#X##X#X", 12, 13), both(part("### #R# ###", 11, 7)),
            part("44", 15, 11)),
        "troll": figure(
            both(box(9, 25, 6, 6, "STU")), oval(16, 18, 11, 9.5, "STUU"), oval(16, 21, 6, 5, "TL"),
            box(9, 24, 14, 3, "ijk"), both(oval(4.5, 20, 3.5, 6, "STU7")),
            polygon([(27, 23), (24, 4), (27, 1), (31, 4), (29, 23)], "ikl"),
            oval(16, 9, 6.5, 6.5, "TUU7").outlined("S"),
            both(part("### .Y#", 11, 6), part("W... W... W###", 12, 10))),
        "knight": figure(
            body("4689", "58", "357"), blade(), part(".RRRR RRRB. .RB..", 14, 1),
            oval(16, 10, 7, 7, "5789W"), part("########## #YY####YY# ....##.... ....##....", 11, 9),
            polygon([(2, 16), (12, 16), (12, 24), (7, 29), (2, 24)], "ABR"), box(6, 17, 2, 9, "y")),
        "sorcerer": figure(
            polygon([(11, 15), (21, 15), (25, 31), (7, 31)], "tuv"), box(27, 9, 2, 22, "k"),
            oval(28, 7, 3, 3, "rsW"), oval(25, 21, 3, 2, "FG"), oval(16, 14, 5, 4, "FG"),
            polygon([(11, 16), (21, 16), (16, 27)], "8XW"), both(part("#", 13, 14)),
            polygon([(10, 11), (18, 0), (22, 11)], "tuv"), oval(16, 11, 10, 2, "tuv"),
            part(".Y. YYY .Y.", 16, 5)),
        "ghost": figure(
            polygon([(6, 13), (26, 13), (27, 29), (22, 25), (19, 30), (15, 25), (11, 30), (8, 25),
                     (4, 28)], "s9X"), both(oval(4, 16, 3, 2, "X")), oval(16, 12, 10, 10, "9XXWW"),
            both(oval(12, 12, 2, 3, "t")), oval(16, 19, 2, 2.5, "t")),
    }


def beasts() -> dict[str, Canvas]:
    legs = [stroke([(13, 17 + i), (6 + i // 2, 8 + 5 * i), (2 + i, 14 + 5 * i)], "u", 2)
            for i in range(4)]
    return {
        "rat": figure(
            stroke([(24, 24), (29, 21), (29, 15), (26, 11)], "F", 2), part("FFF.......FFF", 10, 27),
            oval(18, 21, 9, 6.5, "ijkl"), polygon([(1, 22), (9, 15), (14, 19), (11, 25)], "jkl"),
            oval(12, 14, 3.5, 3.5, "k"), oval(12, 14, 2, 2, "G"), part("R# ##", 7, 19),
            part("GG. FF. ..W", 1, 21)),
        "bat": figure(
            both(polygon([(14, 13), (7, 7), (1, 12), (1, 22), (5, 18), (8, 23), (11, 19), (15, 22)],
                         "tuv"), polygon([(11, 5), (16, 12), (12, 13)], "tuv")),
            oval(16, 17, 5, 7, "2tuv"), both(part("YY YR", 13, 13), part("W W", 14, 17))),
        "spider": figure(
            both(*legs), oval(16, 12, 7, 7.5, "2345"), part("RRRR .RR. .RR. RRRR", 14, 9),
            oval(16, 21, 5.5, 4.5, "2345"), both(part("Y.. .RR .RR ... ... .W. ..W", 12, 19))),
        "snake": figure(
            stroke([(24, 26), (29, 22)], "y", 2), oval(16, 26, 11, 4.5, "CoyY"),
            oval(16, 22, 8, 3.5, "CoyY").outlined("B"),
            stroke([(17, 21), (21, 15), (19, 9)], "oyY", 5), oval(15, 8, 7, 4.5, "oyY"),
            part(EYE, 13, 5), part("R.... .RRRR R....", 3, 9), part("B...B...B...B", 9, 28)),
        "wolf": figure(
            polygon([(24, 18), (27, 7), (31, 9), (29, 19)], "579"),
            *(box(x, 22, 3, 8, "468") for x in (9, 14, 21, 25)), oval(18, 19, 10, 6, "4578"),
            polygon([(5, 10), (6, 2), (10, 7), (14, 2), (15, 11)], "468"),
            oval(11, 18, 4, 5, "89X"), oval(10, 12, 6, 5.5, "5789"), box(1, 12, 8, 4, "79X"),
            part("##..... ....... .#W#W##", 1, 12), part("### Y#.", 7, 9)),
        "slime": figure(
            oval(16, 26, 13, 4, "UUr"), oval(16, 19, 11, 10, "UUrrs"), part(".WW WW. W..", 9, 12),
            part(EYE, 12, 18), part(EYE, 19, 18), part("#...# .###.", 14, 23)),
        "toadstool": figure(
            both(oval(11, 29, 3, 2, "mn")), oval(16, 21, 7, 8, "mnNW"), oval(16, 10, 14, 8, "BCRR"),
            oval(10, 8, 3, 2, "W"), oval(19, 5, 2, 1.5, "W"), oval(23, 12, 3, 2, "N"),
            oval(14, 14, 2, 1.5, "N"), both(part("#.. .## .##", 11, 19)), part("####", 14, 25)),
        "dragon": figure(
            both(polygon([(13, 17), (4, 3), (1, 12), (1, 23), (5, 19), (9, 24)], "ABo"),
                 oval(10, 28, 4, 3, "BCR"), part("W.W", 7, 30)), oval(16, 22, 7, 8, "BCRR"),
            oval(16, 24, 4, 6, "oyY"), both(polygon([(9, 0), (14, 6), (11, 8)], "nNW")),
            joined(oval(16, 10, 6.5, 5.5, "BCRR"), oval(16, 15, 4.5, 3.5, "CRR")).outlined("A"),
            both(part("##. Y## YY#", 11, 8), part(".# .. .. W. W.", 13, 14))),
    }


def sprites() -> dict[str, Canvas]:
    return people() | beasts()
