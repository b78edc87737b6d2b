# SPDX-License-Identifier: GPL-3.0-or-later
"""The mine goblin: hunched and green, all ears, nose and claws, in a violet rag."""

from pixels import TILE, Canvas, Point
from puppet import figure, joined, limb, part

BROW = """
    H..................G.
    HH................Gg.
    HGHH....HHHHHG...Ggg.
    .HgGHH.HHHGGGGGGggg..
    .HGbgGHHGGGGGGGGGg...
    ..GGbbGGG##GGGG##g...
    ...GGgGGGYR##G#RYg...
    ....ggGGGYRRGHHHHHG..
"""

HEAD = BROW + """
    ......gGGGGGGGGGGGGG.
    ......gG#GGGGGgggggg.
    .......gG#W###W#g....
    ........ggWGGGWg.....
    .........gggggg......
"""

HEAD_HOWLING = BROW + """
    ......gGGGGGGGGGGGGG.
    ......gGG#W###Wggggg.
    .......gG#######.....
    .......gG#rRRr##.....
    ........ggWGGGWg.....
    .........gggggg......
"""

HEAD_BACK = """
    H......................G
    HH....................Gg
    HGHH.....HHHHGG.....GGgg
    .HGGHH.HHHHGGGGGg.GGGgg.
    .HGGGGHHHGGGGGGGGgGGGgg.
    ..GGGGHGGGGGGGGGGgGggg..
    ...gggGGGGGGGGGGggggg...
    ......GGGGGGGGGGgg......
    ......gGGGGGGGGggg......
    .......ggGGGGgggg.......
    .........gggggg.........
"""

TORSO = """
    ...wvvvu....
    .wvvvvuuuu..
    .vvvuuuuuuu.
    wvvuuuuuuuut
    vvuuuuuuuuut
    vuuuuuuuuutt
    vuuuuuuuuttt
    .jjiiiiiiih.
    .vuuuuuuutt.
    .uu.uut.ut..
"""

FOOT = "HGGG. GGggW"
FOOT_TIPTOE = "HG Gg Gg W."
FOOT_BACK = "HGG GGg"
CLAW_UP = "W.W.W HGHGg .GGg."
CLAW_DOWN = ".HGG. HGGGg W.W.W"
FIST = ".HHG. .HGg. .Ggg."


def _shadowed(layer: Canvas) -> Canvas:
    """Darken a limb on the far side of the body."""
    return layer.recoloured("HGW", "Gg8")


def _arm(*joints: Point, hand: str = CLAW_DOWN) -> Canvas:
    return limb(joints, "GGH", 2, hand, (-2, -1))


def _leg(*joints: Point, foot: str = FOOT) -> Canvas:
    return limb(joints, "gGH", 3, foot, (-1, 0))


def _side_view(x: int, y: int, arms: tuple[Canvas, Canvas], legs: tuple[Canvas, Canvas],
               neck: Point = (0, -9), head: str = HEAD) -> Canvas:
    """Pose the figure with its torso's corner at x, y. Limbs come as (far, near)."""
    return figure(_shadowed(arms[0]), _shadowed(legs[0]), joined(legs[1], part(TORSO, x, y)),
                  arms[1], part(head, x + neck[0], y + neck[1]))


def _stride(near_leg_leads: bool) -> Canvas:
    legs = (_leg((12, 24), (9, 27), (5, 26), foot=FOOT_TIPTOE),
            _leg((16, 24), (19, 26), (20, 29)))
    if near_leg_leads:
        arms = (_arm((18, 21), (23, 23), (27, 22)), _arm((13, 19), (7, 18), (4, 20)))
        return _side_view(8, 16, arms, legs, neck=(1, -9))
    arms = (_arm((11, 19), (6, 18), (4, 20)), _arm((13, 20), (18, 23), (25, 23)))
    return _side_view(8, 16, arms, (legs[1], legs[0]), neck=(1, -9))


def _passing(near_leg_planted: bool) -> Canvas:
    planted = _leg((13, 23), (14, 26), (12, 29))
    lifted = _leg((15, 23), (19, 24), (18, 26))
    if near_leg_planted:
        arms = (_arm((17, 19), (21, 21), (24, 21)), _arm((12, 18), (9, 20), (9, 23)))
        return _side_view(8, 14, arms, (lifted, planted), neck=(1, -9))
    arms = (_arm((11, 18), (7, 20), (6, 22)), _arm((12, 18), (13, 21), (17, 21)))
    return _side_view(8, 14, arms, (planted, lifted), neck=(1, -9))


def _climb(left_hand_high: bool) -> Canvas:
    def side(*joints: Point) -> list[Point]:
        return [(x if left_hand_high else TILE - 1 - x, y) for x, y in joints]

    body = joined(_arm(*side((11, 18), (6, 16), (7, 4)), hand=CLAW_UP),
                  _arm(*side((21, 19), (25, 21), (26, 16)), hand=CLAW_UP),
                  _leg(*side((13, 24), (11, 26), (12, 29)), foot=FOOT_BACK),
                  _leg(*side((19, 23), (22, 24), (21, 26)), foot=FOOT_BACK),
                  part(TORSO, 10, 15))
    return figure(body, part(HEAD_BACK, 4, 6))


def _hang(reaching: bool) -> Canvas:
    if reaching:
        arms = (_arm((20, 20), (27, 15), (28, 4), hand=FIST),
                _arm((12, 20), (5, 15), (4, 4), hand=FIST))
        legs = (_leg((18, 25), (21, 26), (22, 29)), _leg((12, 25), (9, 27), foot=FOOT_TIPTOE))
    else:
        arms = (_arm((19, 20), (21, 14), (19, 4), hand=FIST),
                _arm((12, 20), (10, 15), (13, 4), hand=FIST))
        legs = (_leg((13, 25), (13, 27), foot=FOOT_TIPTOE), _leg((16, 25), (18, 26), (18, 29)))
    return _side_view(10, 17, arms, legs, neck=(-4, -10))


def sprites() -> dict[str, Canvas]:
    poses = {
        "stand": _side_view(
            8, 15, (_arm((18, 19), (22, 22), (23, 25)), _arm((12, 19), (8, 22), (7, 25))),
            (_leg((17, 24), (18, 26), (17, 29)), _leg((12, 24), (13, 26), (11, 29))),
            neck=(-1, -9)),
        "run-1": _stride(near_leg_leads=True),
        "run-2": _passing(near_leg_planted=True),
        "run-3": _stride(near_leg_leads=False),
        "run-4": _passing(near_leg_planted=False),
        "climb-1": _climb(left_hand_high=True),
        "climb-2": _climb(left_hand_high=False),
        "hang-1": _hang(reaching=True),
        "hang-2": _hang(reaching=False),
        "fall": _side_view(
            10, 15, (_arm((20, 19), (26, 18), (28, 13), hand=CLAW_UP),
                     _arm((12, 19), (6, 17), (3, 12), hand=CLAW_UP)),
            (_leg((19, 23), (23, 24), (23, 27)), _leg((13, 24), (10, 27), foot=FOOT_TIPTOE)),
            neck=(-4, -11), head=HEAD_HOWLING),
        "slide": _side_view(
            3, 15, (_arm((12, 18), (17, 18), hand=FIST),
                    _arm((7, 19), (11, 22), (16, 21), hand=FIST)),
            (_leg((12, 23), (17, 24), (17, 26)), _leg((8, 24), (13, 26), (14, 29))),
            neck=(-2, -11)),
        "trapped": _side_view(
            10, 19, (_arm((20, 23), (26, 20), (28, 12), hand=CLAW_UP),
                     _arm((12, 23), (5, 19), (3, 13), (4, 7), hand=CLAW_UP)),
            (_leg((19, 27), (23, 26), (25, 29)), _leg((12, 27), (8, 27), (7, 29))),
            neck=(-4, -10), head=HEAD_HOWLING),
    }
    return {f"enemy-{name}": pose for name, pose in poses.items()}
