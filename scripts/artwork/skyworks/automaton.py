# SPDX-License-Identifier: GPL-3.0-or-later
"""The automaton: a red boiler on one wheel, with one eye, pincers and a key in its back."""

from pixels import Canvas, Point
from puppet import figure, joined, limb, part

HEAD = """
    ..lk.........
    ..ji.SSRR....
    ..SSSSRRRRr..
    .SSWSRRRRRRr.
    .SSRR#######.
    SSRRR#aoYY##.
    SR7RR#oYWWY#.
    RRRRRr#oYYo#.
    rRRRRrr####r.
    .rrrrrrrrrr..
"""

HEAD_ALARMED = HEAD.replace("aoYY#", "WWWWW").replace("oYWWY", "WW#WW").replace("oYYo", "WWWW")

HEAD_BACK = """
    .....lk.....
    ....SjiR....
    ..SSSSRRRr..
    .SSWSRRRRRr.
    .SSRRRRRRRr.
    SSRRrrrrRRrr
    7RRRRRRRRRr6
    RRRRrrrrRrrr
    rRRRRRRRrrrr
    .rrrrrrrrrr.
"""

BOILER = """
    ...SSSRRRRr...
    .SSSRRRRRRRRr.
    SSWSRRRRRRRRrr
    SSSRRRRRRRRRrr
    SSRRRRRRRRRRrr
    llklkkjkjjijii
    SRRRRRRRRRRrrr
    .RRRRRRRRrrrr.
    ...rrrrrrrr...
"""

# The key from the side, through a quarter turn, and from behind.
KEY_FLAT = ".ll... l..k.. l..k.. .kkkkk .kjjii k..j.. k..i.. .ji..."
KEY_TILTED = "...... ...... .llk.. lk.kkk kj.jii .jii.. ...... ......"
KEY_EDGE_ON = "...... ...... ...... llllkk jjjjii ...... ...... ......"
KEY_TURN = (KEY_FLAT, KEY_TILTED, KEY_EDGE_ON, KEY_TILTED)
KEY_BACK = "lll....... l.kk...... kkkkWlk... ...jkkkkkj ......kj.i .......jii"

TYRE = """
    ...7776...
    .7766666e.
    .76aaaa6e.
    76aaaaaaed
    76aaaaaaed
    76aaaaaaed
    66aaaaaaed
    .6eaaaaed.
    .eeeeeedd.
    ...dddd...
"""

SPOKES = ("..ll.. ..ll.. lllWll lllkll ..ll.. ..ll..",
          "...l.. ...l.. lllW.. ..lkll ..l... ..l...",
          "l....l .l..l. ..lW.. ..lk.. .l..l. l....l",
          "..l... ..l... ..lWll lllk.. ...l.. ...l..")

WHEEL_BACK = "7.ed.6 7edcb6 7dbba6 .edcb. .dbba. .edcb. .dbba. ..cb.."

PUFFS = ("W8 87", ".WW. WWW8 .887", ".WW.. WWW8. W8888 .887.", "8..8 .... .8..")

PINCER_AHEAD = ".888 87.. 76.. .766"
PINCER_UP = "8..7 8..6 8776 .76."
PINCER_SHUT = ".887. .8#6. .766."


def _arm(*joints: Point, hand: str = PINCER_AHEAD) -> Canvas:
    return limb(joints, "678", 2, hand, (-2, -2))


def _wheel(x: int, y: int, beat: int) -> Canvas:
    """Draw the wheel about x, y, rolled on by a sixteenth of a turn for each beat."""
    wheel = part(TYRE, x - 5, y - 5)
    wheel.stamp(SPOKES[beat], x - 3, y - 3)
    return wheel


def _side_view(x: int, y: int, arms: tuple[Canvas, Canvas], wheel: Point, beat: int = 0,
               lean: int = 0, head: str = HEAD) -> Canvas:
    """Pose the figure with its boiler's corner at x, y. Arms come as (far, near)."""
    return figure(arms[0].recoloured("876e", "76ed"), part(KEY_TURN[beat], x - 6, y),
                  _wheel(*wheel, beat), part(BOILER, x, y),
                  part(head, x + 1 + lean, y - 10), arms[1])


def _roll(beat: int) -> Canvas:
    """Lean into the chase, bouncing on the axle, grabbing with each pincer in turn."""
    y = 13 + beat % 2
    reach = (2, 0, -2, 0)[beat]
    arms = (_arm((21, y + 2), (24, y + 2), (27 - reach, y)),
            _arm((16, y + 3), (19 + reach, y + 6), (25 + reach, y + 5)))
    tile = _side_view(9, y, arms, (14, 26), beat, lean=2)
    tile.stamp(PUFFS[beat], 10 - 3 * beat, 1 + beat // 2)
    return tile


def _climb() -> Canvas:
    arms = joined(_arm((10, 16), (6, 13), (7, 5), hand=PINCER_UP),
                  _arm((22, 17), (26, 19), (26, 14), hand=PINCER_UP))
    return figure(arms, part(WHEEL_BACK, 12, 23), part(BOILER, 9, 14), part(HEAD_BACK, 10, 4),
                  part(KEY_BACK, 11, 16))


def _hang(reaching: bool) -> Canvas:
    far, near, swing = (28, 4, -2) if reaching else (22, 10, 2)
    arms = (_arm((21, 18), (26, 13), (far, 5), hand=PINCER_SHUT),
            _arm((13, 19), (7, 13), (near, 5), hand=PINCER_SHUT))
    return _side_view(9, 16, arms, (16 + swing, 26), beat=0 if reaching else 1, lean=1)


def _trapped() -> Canvas:
    arms = (_arm((22, 22), (27, 19), (28, 12), hand=PINCER_UP),
            _arm((12, 23), (5, 18), (4, 8), hand=PINCER_UP))
    tile = _side_view(9, 19, arms, (20, 26), beat=2, head=HEAD_ALARMED)
    tile.stamp(PUFFS[1], 10, 4)
    tile.stamp(PUFFS[2], 15, 1)
    return tile


def sprites() -> dict[str, Canvas]:
    poses = {
        "stand": _side_view(9, 13, (_arm((21, 15), (27, 16)), _arm((15, 16), (17, 20), (24, 20))),
                            (16, 26)),
        **{f"run-{beat + 1}": _roll(beat) for beat in range(len(KEY_TURN))},
        "climb-1": _climb(),
        "climb-2": _climb().mirrored(),
        "hang-1": _hang(reaching=True),
        "hang-2": _hang(reaching=False),
        "fall": _side_view(9, 12, (_arm((22, 15), (27, 13), (28, 7), hand=PINCER_UP),
                                   _arm((12, 15), (6, 12), (4, 6), hand=PINCER_UP)),
                           (17, 26), beat=2, head=HEAD_ALARMED),
        "slide": _side_view(6, 13, (_arm((15, 14), (21, 13), hand=PINCER_SHUT),
                                    _arm((9, 16), (12, 19), (17, 19), hand=PINCER_SHUT)),
                            (11, 26), beat=1, lean=-1),
        "trapped": _trapped(),
    }
    return {f"enemy-{name}": pose for name, pose in poses.items()}
