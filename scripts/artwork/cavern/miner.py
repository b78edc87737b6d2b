# SPDX-License-Identifier: GPL-3.0-or-later
"""The miner: a mole in a yellow helmet and blue dungarees. From the side he faces right."""

from pixels import OUTLINE, Canvas, Point
from puppet import figure, joined, limb, part

from .props import doorway, star

HEAD_FRONT = """
    .....yyyyyyyy.....
    ...yYYyonnoyyyo...
    ..yYYyynWWnyyyyo..
    ..yYyyynWWnyyyyo..
    ..yyyyyonnoyyyoo..
    YYyyyyyyyyyyyyyyoo
    .oooooooooooooooo.
    ..eEEEEEEEEEEEEe..
    .eEEW#EEEEEEW#EEe.
    .EEE##EFFFFE##EEe.
    .EEE##FPPPpF##EEe.
    .eEEEFFPpppFFEEEe.
    ..eEEFFFppFFFEEe..
    ...eeEF#WW#FEee...
"""

HEAD_BLINKING = (HEAD_FRONT.replace("W#EEEEEEW#", "EEEEEEEEEE")
                 .replace("##EFFFFE##", "EEEFFFFEEE"))

HEAD_SIDE = """
    ....yyyyyyy.........
    ..yYYYyyyyyoon......
    .yYYyyyyyyyonWn.....
    .yYyyyyyyyyonWn.....
    .yyyyyyyyyyoon......
    YYyyyyyyyyyyyyyyy...
    .ooooooooooooooo....
    .eeEEEEEEEEEE.......
    .eEEEEEEEW#EEF...PP.
    .eEEEEEEE##EFFFFPPPp
    .eEEEEEEE##FFFFFPppp
    .eeEEEEEFFFFFFFF.pp.
    ..eeEEEEFFF##W......
    ....eeeEEFFF........
"""

TORSO_FRONT = """
    .EMmEFFFFEmLe.
    EEMmEFFFFEmLee
    EEMymmmmmmyLee
    .MMmmmmmmmmmL.
    .MmmmLLLLmmmL.
    .MmmmmLLmmmmL.
    .mmmmmmmmmmLL.
    ..mmmLLLLmLL..
"""

TORSO_SIDE = """
    ..eEMmEEFF..
    .eEEMmEFFFF.
    .MMmmmmmymm.
    MMmmmmmmmmmL
    MmmmmmmmmmmL
    MmmmmmmmmmLL
    .mmmmmmmmLL.
    ..LLLLLLLL..
"""

PAW = ".PP. PPPP PPPp WpWp"
PAW_RAISED = "W.W. PPPW PPPp .pp."
BOOT = ".ddc. ddccc bbbbb"


def arm(shoulder: Point, wrist: Point) -> Canvas:
    return limb((shoulder, wrist), "eEF", 3, PAW_RAISED if wrist[1] <= shoulder[1] else PAW,
                (-2, -1))


def leg(hip: Point, ankle: Point) -> Canvas:
    return limb((hip, ankle), "LmM", 4, BOOT, (-2, 0))


def front(head: str, wrists: tuple[int, int] = (22, 22),
          ankles: tuple[int, int] = (28, 28)) -> Canvas:
    body = joined(leg((13, 24), (12, ankles[0])), leg((19, 24), (19, ankles[1])),
                  part(TORSO_FRONT, 9, 17))
    return figure(arm((9, 19), (6, wrists[0])), arm((22, 19), (26, wrists[1])), body,
                  part(head, 7, 2))


def side(stride: int, wrist: Point, bob: int = 0, lean: int = 0) -> Canvas:
    far = leg((15, 24), (15 - stride - lean, 28)).recoloured("Mm", "mL")
    body = joined(leg((14, 24), (14 + stride - lean, 28 - bob)),
                  part(TORSO_SIDE, 9 + lean // 2, 17 - bob))
    return figure(far, body, part(HEAD_SIDE, 7 + lean, 2 - bob + lean // 2),
                  arm((14 + lean, 20 - bob), wrist))


def start() -> Canvas:
    """The door that he will come out of, with his face at it."""
    tile = doorway("LmMm", "hhi")
    tile.paste(part(TORSO_FRONT, 9, 24).outlined(OUTLINE))
    tile.paste(part(HEAD_FRONT, 7, 9).outlined(OUTLINE))
    return tile


def sprites() -> dict[str, Canvas]:
    stand = front(HEAD_FRONT)
    glowing = Canvas()
    for x, y in stand.points():
        if stand.get(x, y) != ".":
            glowing.put(x, y, "M" if stand.get(x, y) == OUTLINE else "W")
    return {
        "start": start(),
        "birth-1": star(9, "WnM"), "birth-2": star(16, "WWnM"),
        "birth-3": joined(star(16, "nM"), glowing),
        "miner-stand": stand, "miner-blink": front(HEAD_BLINKING),
        "miner-tap": front(HEAD_FRONT, ankles=(28, 26)),
        "miner-climb-1": front(HEAD_FRONT, (14, 23), (28, 25)),
        "miner-climb-2": front(HEAD_FRONT, (23, 14), (25, 28)),
        "miner-walk-1": side(5, (9, 22)), "miner-walk-2": side(0, (15, 22), bob=1),
        "miner-walk-3": side(-5, (21, 22)), "miner-walk-4": side(1, (17, 22), bob=1),
        "miner-push-1": side(4, (28, 20), lean=4), "miner-push-2": side(-3, (28, 19), lean=4),
    }
