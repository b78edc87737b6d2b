# SPDX-License-Identifier: GPL-3.0-or-later
"""The explorer: upright, in blue overalls and a yellow helmet with a lamp."""

from pixels import CLEAR, TILE, Canvas, Point
from puppet import figure, joined, limb, part

HELMET = """
    ....YYYyy.....
    ..YYWWYyyyo87.
    .YYWYYyyyy87WW
    .YYYyyyyyy77WW
    .yyyyyyyyoo44.
    oyyyyyooooooo.
"""

HEAD = HELMET + """
    .hhhhfffffff..
    .hihhFFFF#FF..
    .hhFfFFFF#FFF.
    ..hffFFFFFFFf.
    ...hffFFFbbf..
    .....fffff....
"""

HEAD_ALARMED = HELMET + """
    .hhhhfffffff..
    .hihhFFFW#FF..
    .hhFfFFFW#FFF.
    ..hffFFFFFFFf.
    ...hffFFFaaf..
    .....ffffaa...
"""

HEAD_BACK = """
    ...YYYyyy...
    ..YWWYyyyo..
    .YWYYYyyyyo.
    .YYYyYyyyoo.
    .7777887444.
    yyyyyyoooooo
    .hhhhhhhhhh.
    FhiihihhhhhF
    fhihhhhhhhhf
    ..hhhhhhhh..
    ....ffff....
"""

HEAD_STUNNED = """
    ...hiiihhh...
    .hiiihhhhhhh.
    hihhFFFhFFFh.
    hhFFFFFFFFFFf
    hhFaFaFFFaFaf
    hhFFaFFFFFaFf
    hfFaFaFFFaFaf
    .hfFFFFFFFFf.
    ..ffFFaaFFf..
    ....ffRRff...
"""

TORSO = """
    .RRRRRrr.
    WWnmWRrm.
    WWnmWWnm8
    WWnmmmYml
    nnmmmmmml
    nmmmmmmll
    hhhhhhyhh
    nmmmmmmll
"""

TORSO_BACK = """
    .RRRRRRrr.
    WWnmRrmlW8
    WWWnmmlW88
    WWnmmmml88
    nnmmmmmmll
    nmmmmmmmll
    hhhhhhhhhh
    nmmmmmmmll
"""

PICK = """
    .......8W.
    .......8W7
    ........87
    ........87
    .......887
    .......87.
    ......887.
    ....8887..
    WW88877...
    .7777.....
"""

BOOT = "jji.. jjjji iiiih"
BOOT_TIPTOE = "jji jji jih ji."
BOOT_BACK = "kjj jji iih"


def _shadowed(layer: Canvas) -> Canvas:
    """Darken a limb on the far side of the body."""
    return layer.recoloured("nmWFjk", "ml8fij")


def _arm(*joints: Point) -> Canvas:
    return limb(joints, "8WW", 3, "FFF FFf Fff", (-1, -1))


def _leg(*joints: Point, boot: str = BOOT) -> Canvas:
    return limb(joints, "lmn", 3, boot, (-1, 0))


def _side_view(x: int, y: int, arms: tuple[Canvas, Canvas], legs: tuple[Canvas, Canvas],
               lean: int = 0, head: str = HEAD) -> Canvas:
    """Pose the figure with its torso's corner at x, y. Limbs come as (far, near)."""
    body = joined(legs[1], part(TORSO, x, y), part(head, x - 2 + lean, y - 12))
    return figure(_shadowed(arms[0]), _shadowed(legs[0]), body, arms[1])


def _stride(near_leg_leads: bool) -> Canvas:
    legs = (_leg((14, 23), (11, 26), (7, 25), boot=BOOT_TIPTOE),
            _leg((17, 23), (20, 25), (22, 28)))
    if near_leg_leads:
        arms = (_arm((18, 17), (22, 20), (25, 18)), _arm((14, 17), (10, 18), (9, 20)))
        return _side_view(12, 15, arms, legs, lean=1)
    arms = (_arm((14, 17), (9, 17), (7, 20)), _arm((15, 18), (19, 20), (23, 18)))
    return _side_view(12, 15, arms, (legs[1], legs[0]), lean=1)


def _passing(near_leg_planted: bool) -> Canvas:
    planted = _leg((15, 21), (15, 25), (14, 28))
    if near_leg_planted:
        arms = (_arm((17, 16), (20, 19), (22, 19)), _arm((14, 16), (13, 19), (15, 20)))
        return _side_view(12, 13, arms, (_leg((17, 21), (21, 23), (20, 25)), planted), lean=1)
    arms = (_arm((14, 16), (10, 18), (10, 19)), _arm((15, 16), (15, 19), (19, 19)))
    return _side_view(12, 13, arms, (planted, _leg((16, 21), (20, 23), (19, 25))), lean=1)


def _climb(left_hand_high: bool) -> Canvas:
    def side(*joints: Point) -> list[Point]:
        return [(x if left_hand_high else TILE - 1 - x, y) for x, y in joints]

    body = joined(_arm(*side((11, 16), (7, 13), (7, 7))),
                  _arm(*side((20, 16), (25, 18), (25, 13))),
                  _leg(*side((13, 22), (13, 28)), boot=BOOT_BACK),
                  _leg(*side((19, 21), (20, 22), (19, 24)), boot=BOOT_BACK),
                  part(TORSO_BACK, 11, 14))
    return figure(body, part(HEAD_BACK, 10, 3))


def _hang(reaching: bool) -> Canvas:
    if reaching:
        arms = (_arm((19, 19), (25, 13), (26, 4)), _arm((13, 19), (7, 13), (6, 4)))
        legs = (_leg((17, 25), (20, 26), (21, 28)),
                _leg((14, 25), (12, 27), boot=BOOT_TIPTOE))
    else:
        arms = (_arm((18, 19), (25, 13), (22, 4)), _arm((13, 19), (8, 13), (10, 4)))
        legs = (_leg((16, 25), (15, 27), boot=BOOT_TIPTOE), _leg((14, 25), (17, 26), (18, 28)))
    return _side_view(11, 18, arms, legs, lean=1)


def _dig() -> Canvas:
    pick = Canvas()
    pick.line([(15, 18), (28, 27)], "j", 2)
    pick.stamp(PICK, 21, 21)
    body = joined(_leg((10, 24), (7, 26), (5, 28)), part(TORSO, 8, 16), part(HEAD, 9, 5))
    return figure(_shadowed(_leg((14, 24), (16, 25), (14, 28))),
                  _shadowed(_arm((15, 19), (21, 22))), body, pick,
                  _arm((11, 19), (13, 21), (17, 20)))


def _dead() -> Canvas:
    """Slumped on the floor and seeing stars, with the helmet knocked off and its lamp out."""
    body = joined(_leg((14, 29), (22, 29), boot=CLEAR), part(TORSO, 8, 23),
                  part(".jji .jji jjih jjih iiih", 22, 26), part(HEAD_STUNNED, 6, 13))
    helmet = part(HELMET.replace("WW\n", "66\n"), 17, 6)
    tile = figure(body, _arm((9, 25), (6, 27), (4, 29)), helmet)
    for x, y in ((2, 11), (9, 7)):
        tile.stamp(".Y. YWY .Y.", x, y)
    return tile


def sprites() -> dict[str, Canvas]:
    poses = {
        "stand": _side_view(
            11, 14, (_arm((19, 17), (21, 19), (22, 21)), _arm((12, 17), (11, 19), (11, 22))),
            (_leg((18, 22), (18, 28)), _leg((13, 22), (12, 28)))),
        "run-1": _stride(near_leg_leads=True),
        "run-2": _passing(near_leg_planted=True),
        "run-3": _stride(near_leg_leads=False),
        "run-4": _passing(near_leg_planted=False),
        "climb-1": _climb(left_hand_high=True),
        "climb-2": _climb(left_hand_high=False),
        "hang-1": _hang(reaching=True),
        "hang-2": _hang(reaching=False),
        "fall": _side_view(
            11, 15, (_arm((19, 17), (24, 16), (27, 11)), _arm((12, 17), (7, 15), (5, 10))),
            (_leg((18, 22), (22, 23), (22, 26)),
             _leg((13, 23), (10, 27), boot=BOOT_TIPTOE)), head=HEAD_ALARMED),
        "slide": _side_view(
            6, 15, (_arm((12, 17), (17, 15)), _arm((9, 18), (12, 20), (16, 19))),
            (_leg((12, 22), (17, 23), (17, 25)), _leg((9, 23), (14, 25), (14, 28))), lean=-1),
        "dig": _dig(),
        "dead": _dead(),
    }
    return {f"runner-{name}": pose for name, pose in poses.items()}
