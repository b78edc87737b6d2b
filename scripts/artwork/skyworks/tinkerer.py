# SPDX-License-Identifier: GPL-3.0-or-later
"""The tinkerer: a white flying suit, a ginger ponytail, goggles and a long green scarf."""

from pixels import CLEAR, OUTLINE, Canvas, Point
from puppet import figure, joined, limb, part

GOGGLES = """
    ...NNNN.NN...
    ..NyyNNlllllk
    .NyNNNlWHlWHk
    .uuuuulHGkHGj
    nttttttjjijji
    nNNNnNNnNNnNN
"""

HEAD = GOGGLES + """
    nNNnFFFFFFFF.
    nnFfFFF#FF#F.
    .nffFFF#FF#F.
    ..nfFFfFFFFF.
    ....ffFFnnf..
"""

HEAD_ALARMED = GOGGLES + """
    nNNnFFWWFWWF.
    nnFfFFW#FW#F.
    .nffFFFFFFFF.
    ..nfFFFFrrFF.
    ....ffFFrrf..
"""

HEAD_DAZED = GOGGLES.replace("WH", "6c").replace("HG", "cc") + """
    nNNnF#F#F#F#.
    nnFfFF#FFF#F.
    .nffF#F#F#F#.
    ..nfFFFFFFFF.
    ....ffFrrSf..
"""

HEAD_BACK = """
    ...NNNNNN...
    .lNNyyNNNnk.
    lNNyNNNNNNnj
    uuuuulkuuuut
    tttttjittttt
    NNNNNNNNNnnn
    nNNNNNNNNnnn
    FnNNNNNNnnnf
    fnnNNNNnnnnf
    ..nnnnnnnn..
    ....ffff....
"""

TORSO = """
    .HHGGGGg.
    WGGGGggq.
    WWWWqqqqp
    WWWWWqqqp
    WWWWqqqqp
    uuuuuYyut
    WWqqqqqpp
    Wqqqqqqpp
"""

# The ponytail by how it swings. Each meets the head with its top right corner.
TAIL_RESTING = "..NNN .NyNn NNNn. NNn.. NNn.. .Nn.. ..n.."
TAIL_FLYING = "N..NNN. NNNyNNN .NNNNnn ..nnn.."
TAIL_TRAILING = "....NNN ..NNyNn NNNNNn. .nnnn.."
TAIL_LIFTED = "N.. NN. NyN NNn .nn"
TAIL_BACK = ".GG. NyNn NyNn NNNn NNn. .Nn. .n.."

TORCH = """
    SRR.....
    RRrl....
    Rrrkl...
    ....kl..
    .....k8.
"""

FLAME = ".WY... WWWYN. YWWWYN .YWWYN .NYYYN ..NNN."

BOOT = "iuu.. iuuiu ttttt"
BOOT_TIPTOE = "iut iut uut it."
BOOT_UPTURNED = ".iut .iut iuut iuut uuut"
BOOT_BACK = "iuu iut ttt"


def _far(layer: Canvas) -> Canvas:
    """Darken a limb on the far side of the body."""
    return layer.recoloured("WqFi", "qpfu")


def _arm(*joints: Point) -> Canvas:
    return limb(joints, "qWW", 3, "FFF FFf Fff", (-1, -1))


def _leg(*joints: Point, boot: str = BOOT) -> Canvas:
    return limb(joints, "pqW", 3, boot, (-1, 0))


def _scarf(*bends: Point) -> Canvas:
    return limb(bends, "GGH", 2, CLEAR, (0, 0))


def _side_view(x: int, y: int, arms: tuple[Canvas, Canvas], legs: tuple[Canvas, Canvas],
               scarf: Canvas, tail: str = TAIL_RESTING, lean: int = 0, head: str = HEAD) -> Canvas:
    """Pose the figure with its torso's corner at x, y. Limbs come as (far, near)."""
    left, top = x - 2 + lean, y - 11
    ponytail = part(tail, left - Canvas.parse(tail).width, top + 2)
    body = joined(legs[1], part(TORSO, x, y), part(head, left, top))
    return figure(_far(arms[0]), _far(legs[0]), scarf, ponytail, body, arms[1])


def _leap(near_leg_leads: bool) -> Canvas:
    behind = _leg((15, 21), (12, 25), (7, 25), boot=BOOT_TIPTOE)
    ahead = _leg((19, 21), (22, 24), (24, 27))
    if near_leg_leads:
        arms = (_arm((20, 17), (24, 19), (27, 16)), _arm((16, 17), (12, 19), (11, 21)))
        scarf = _scarf((14, 15), (9, 14), (6, 16), (2, 15))
        return _side_view(13, 14, arms, (behind, ahead), scarf, TAIL_TRAILING, lean=2)
    arms = (_arm((15, 17), (11, 19), (9, 21)), _arm((17, 17), (20, 19), (25, 17)))
    scarf = _scarf((14, 15), (10, 16), (6, 13), (2, 14))
    return _side_view(13, 14, arms, (ahead, behind), scarf, TAIL_TRAILING, lean=2)


def _land(on_near_leg: bool) -> Canvas:
    planted = _leg((17, 23), (18, 25), (16, 28))
    kicked = _leg((16, 23), (15, 25), (10, 23), boot=BOOT_TIPTOE)
    if on_near_leg:
        arms = (_arm((19, 18), (22, 21), (24, 20)), _arm((16, 18), (15, 21), (18, 21)))
        scarf = _scarf((14, 16), (10, 16), (7, 14), (3, 12))
        return _side_view(13, 15, arms, (kicked, planted), scarf, TAIL_FLYING, lean=2)
    arms = (_arm((15, 18), (12, 20)), _arm((17, 18), (18, 21), (22, 20)))
    scarf = _scarf((14, 16), (10, 14), (6, 15), (3, 18))
    return _side_view(13, 15, arms, (planted, kicked), scarf, TAIL_FLYING, lean=2)


def _climb() -> Canvas:
    body = joined(_arm((12, 16), (7, 13), (7, 6)), _arm((20, 16), (24, 18), (25, 14)),
                  _leg((13, 21), (11, 23), (12, 24), boot=BOOT_BACK),
                  _leg((18, 22), (18, 28), boot=BOOT_BACK),
                  part(TORSO.replace("Yy", "uu"), 11, 14))
    return figure(body, part(HEAD_BACK, 10, 3), part(TAIL_BACK, 15, 10))


def _hang(reaching: bool) -> Canvas:
    if reaching:
        arms = (_arm((19, 19), (25, 14), (27, 4)), _arm((13, 20), (8, 14), (6, 4)))
        legs = (_leg((15, 25), (12, 27), (9, 26), boot=BOOT_TIPTOE),
                _leg((17, 25), (13, 27), boot=BOOT_TIPTOE))
        scarf = _scarf((12, 19), (7, 21), (3, 20))
    else:
        arms = (_arm((19, 19), (25, 13), (22, 4)), _arm((13, 20), (8, 14), (10, 4)))
        legs = (_leg((18, 24), (22, 24), (24, 26)), _leg((15, 25), (18, 26), (19, 28)))
        scarf = _scarf((12, 19), (8, 21), (6, 25))
    return _side_view(11, 18, arms, legs, scarf, lean=2)


def _dig() -> Canvas:
    """Crouched over her cutting torch, which points at the floor ahead."""
    tile = _side_view(8, 17, (_arm((14, 20), (20, 21)), _arm((11, 20), (14, 23), (18, 22))),
                      (_leg((14, 24), (17, 26), (16, 28)), _leg((10, 25), (7, 27), (5, 28))),
                      _scarf((9, 18), (5, 17), (2, 19)), TAIL_FLYING, lean=2)
    tile.paste(figure(part(TORCH, 20, 21)))
    tile.stamp(FLAME, 26, 26)
    for x, y in ((29, 21), (23, 29)):
        tile.stamp("WY YN", x, y)
    return tile


def _dead() -> Canvas:
    """Knocked off her feet, with sooty goggles, seeing stars."""
    arms = (_arm((17, 25), (21, 24)), _arm((11, 26), (8, 28), (5, 29)))
    leg = joined(_leg((16, 29), (24, 29), boot=CLEAR), part(BOOT_UPTURNED, 24, 26))
    tile = _side_view(10, 23, arms, (leg, leg), _scarf((10, 24), (5, 23), (2, 25)),
                      lean=-1, head=HEAD_DAZED)
    for x, y in ((4, 7), (13, 4), (22, 8)):
        tile.paste(part(".Y. YWY .Y.", x, y).outlined(OUTLINE))
    return tile


def sprites() -> dict[str, Canvas]:
    poses = {
        "stand": _side_view(
            12, 14, (_arm((20, 17), (22, 19), (23, 21)), _arm((13, 17), (11, 19), (13, 21))),
            (_leg((19, 22), (19, 28)), _leg((14, 22), (13, 28))),
            _scarf((12, 15), (8, 16), (5, 20))),
        "run-1": _leap(near_leg_leads=True),
        "run-2": _land(on_near_leg=True),
        "run-3": _leap(near_leg_leads=False),
        "run-4": _land(on_near_leg=False),
        "climb-1": _climb(),
        "climb-2": _climb().mirrored(),
        "hang-1": _hang(reaching=True),
        "hang-2": _hang(reaching=False),
        "fall": _side_view(
            12, 15, (_arm((20, 17), (25, 16), (28, 12)), _arm((13, 18), (8, 18), (4, 15))),
            (_leg((19, 22), (23, 23), (24, 26)), _leg((14, 23), (11, 27), boot=BOOT_TIPTOE)),
            _scarf((12, 16), (8, 13), (4, 9), (5, 4)), TAIL_LIFTED, lean=1, head=HEAD_ALARMED),
        "slide": _side_view(
            7, 15, (_arm((13, 17), (17, 15)), _arm((10, 18), (13, 20), (17, 19))),
            (_leg((13, 22), (18, 22), (17, 25)), _leg((10, 23), (15, 25), (14, 28))),
            _scarf((7, 17), (3, 18), (2, 15)), TAIL_LIFTED, lean=-1),
        "dig": _dig(),
        "dead": _dead(),
    }
    return {f"runner-{name}": pose for name, pose in poses.items()}
