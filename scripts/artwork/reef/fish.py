# SPDX-License-Identifier: GPL-3.0-or-later
"""Two fish that face right: a red one that is mostly jaws, and a small yellow one."""

from pixels import CLEAR, OUTLINE, Canvas
from shapes import ball, centred, spine

GLARE = """
    ###.....
    .####...
    .YY####.
    .YWY#Y##
    .yYY#Yy.
    ..yyyy..
"""

# In these, "x" is bitten out of the body.
JAWS_OPEN = """
    ......qqqqqqqqqq
    ...qqqWWW#WWW#WW
    .qq###WWw#WWw#Ww
    q######W###W#xWx
    q###########xxxx
    q##########xxxxx
    .q#aaaa##W##xWxx
    .q#abWba#W##xWxx
    ..qaWWwaWWw#WWwx
    ...qWWwqWWw#WWw#
    ....rRRRRRRRRRRr
    .....rrrrrrrrrq.
    ......qqqqqqqq..
"""

JAWS_SHUT = """
    ......qqqqqqqqqq
    ...qqqWWW#WWW#WW
    .qq###WWw#WWw#Ww
    q######W###W##W#
    .q###W###W###W##
    ..q#WWw#WWw#WWw#
    ...qWWwqWWw#WWw#
    ....rRRRRRRRRRRr
    .....rrrrrrrrrq.
    ........qqqqqq..
"""

TAILS = ("R...... RR..... rRR.... .rRR... .rrRRr. .qqrrrr ..rRrrr .qqrrqq .rrrqq. .rrq... "
         "rrq.... rq..... q......",
         "....... ..R.... ..RR... ..rRR.. ..rrRr. ...qrrr ...Rrrr ...qrqq ..rrqq. ..rrq.. "
         "..rq... ..q.... .......")

TIDDLER = """
    ...mnnnm.......
    ..mmmnmmm......
    ...lYYYYYYY....
    ..YmnYYYYYYYY..
    .YYmnYYYYW#YYY.
    YYymnyYYY##YYY.
    yyymnyyyy##yyYY
    yyymmyyyyyyyyyy
    .oymmyyyccyayya
    ..olmyyyyyyyaa.
    ...looyyyyooo..
    .....ooooo.....
    .....mml.......
    .....ml........
"""

TIDDLER_TAILS = ("nn... mnn.. .mnnm .mmmm .mmml mml.. ll...",
                 "..n.. .nnn. ..nnm ..mmm ..mml .mml. ..l..")


def deadly(frame: int) -> Canvas:
    tile = Canvas()
    for root, tip in (((12, 13), (6, 5)), ((15, 11), (10, 2)), ((19, 10), (16, 2)),
                      ((13, 21), (8, 28)), ((17, 23), (13, 30))):
        tile.paste(spine(root, (tip[0] - frame, tip[1]), 5, "qqrRW", "qqqrW"))
    tile.stamp(TAILS[frame], 2, 10)
    tile.paste(ball((18.5, 16.5), (10.7, 9.8), "qrrRR").outlined("q"))
    for x, y in ((11, 12), (14, 10)):
        tile.stamp(".r r. .r", x, y)
    tile.stamp(GLARE, 19, 8)
    tile.stamp((JAWS_OPEN, JAWS_SHUT)[frame], 14, 15)
    tile.stamp(("..qq. qqRRq RRRRq qRRq. .qq..", "..... ..qq. .qRRq qRRRq RRqq.")[frame], 9, 16)
    return tile.recoloured("x", CLEAR).outlined(OUTLINE)


def harmless(frame: int) -> Canvas:
    tile = Canvas()
    tile.stamp(TIDDLER_TAILS[frame], 6, 12)
    tile.paste(centred(TIDDLER), 3, 0)
    return tile.outlined(OUTLINE)


def sprites() -> dict[str, Canvas]:
    return {f"fish-{name}-{frame + 1}": draw(frame)
            for name, draw in (("deadly", deadly), ("harmless", harmless)) for frame in (0, 1)}
