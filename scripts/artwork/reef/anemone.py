# SPDX-License-Identifier: GPL-3.0-or-later
"""The player: whole for the editor, and as the parts that the engine strings together."""

from pixels import OUTLINE, Canvas
from shapes import centred

HEAD = """
    ....dddddd....
    ..ddeeeddddc..
    .deeeddddddcc.
    .deddddddddcc.
    dddW#ddddW#dcc
    ddd##dddd##dcc
    ddd##dddd##dcc
    dbbddddddddbbc
    cddddaddadddcb
    .ccdddaadddcb.
    .bcccddddccbb.
    ..bbccccccbb..
    ....bbbbbb....
"""

HEAD_DAZED = """
    ....wwwwww....
    ..wwWWWwwwww..
    .wWWWwwwwwwwv.
    .wWwwwwwwwwwv.
    wwtwtwwwwtwtwv
    wwwtwwwwwwtwwv
    wwtwtwwwwtwtwv
    wwwwwwwwwwwwwv
    wwwwwttttwwwvv
    .wwwtwwcctwwv.
    .vvwwwwcbwvvv.
    ..vvvwwwvvvv..
    ....vvvvvv....
"""

FOOT = """
    ..ddcccccb..
    ..ddcccccb..
    .deccccccbb.
    dedccccccccb
    ddcbdccbdcbb
    .bb.bbb.bbb.
"""

STEM = "..cccc.. .dccccc. ddcccccb ddcccccb ddcccccb ddcccccb .dccccc. ..cccc.."
FROND = ".dd. dddd dddd .dd."
TIP = "..oyyo.. .yYYYYy. oYWWYYYo yYWWWYYy yYYWYYYy oYYYYYyo .yYYYyy. ..oyyo.."
SMALL_TIP = ".YYy. YWWYy YWYYy yYYyo .yyo."


def foot() -> Canvas:
    """The outline is open at the top, where the stem joins."""
    tile = centred(FOOT).outlined("a")
    tile.stamp("ddcccccb", 12, 12)
    return tile


def whole() -> Canvas:
    body = Canvas()
    for path in (((12, 12), (8, 11), (6, 9), (5, 6)), ((16, 11), (16, 4)),
                 ((20, 12), (24, 11), (26, 9), (27, 6))):
        body.line(path, "d", 2)
    body = body.shaded("cdd")
    for x, y in ((2, 3), (14, 1), (25, 3)):
        body.stamp(SMALL_TIP, x, y)
    body.columns(13, 20, 7, "dccccb")
    body.rect(13, 22, 6, 1, "b")
    body.stamp(FOOT, 10, 25)
    body.stamp(HEAD, 9, 9)
    return body.outlined(OUTLINE)


def sprites() -> dict[str, Canvas]:
    return {
        "anemone": whole(),
        "anemone-foot": foot(),
        "anemone-stem": centred(STEM),
        "anemone-head": centred(HEAD).outlined("a"),
        "anemone-frond": centred(FROND),
        "anemone-tip": centred(TIP),
        "anemone-dead": centred(HEAD_DAZED).outlined("t"),
    }
