# SPDX-License-Identifier: GPL-3.0-or-later
"""What falls, the two doors, and blasts."""

import math

from pixels import CLEAR, OUTLINE, Canvas, noise
from shapes import ball, centred, spine

from .palette import key

STAGES = 5

TNT_LABEL = """
    FFFFFFFFFFFFFFFFFFFFFF
    F######F##FF##F######F
    FFF##FFF###F##FFF##FFF
    FFF##FFF######FFF##FFF
    FFF##FFF##F###FFF##FFF
    FFF##FFF##FF##FFF##FFF
    EEEEEEEEEEEEEEEEEEEEEE
"""

RUNE = "..tt.. .t..t. t.vv.t t.vv.t .t..t. ..tt.. ...... tttttt ...... .tttt. ...... ..tt.."
PADLOCK = "..6666.. .6....5. .6....5. YYYYYYyo Yyy##yyo Yyy##yyo Yyyy#yyo oooooooo"
ARROW = "...WW... ..WWWW.. .WWWWWW. WWWWWWWW ..WWWW.. ..WWWW.. ..WWWW.."


def rock() -> Canvas:
    shape = Canvas()
    for x, y in shape.points():
        u, v = x - 15.5, y - 16
        turn = math.atan2(v, u)
        if math.hypot(u, v) < 14.4 + 0.5 * math.sin(5 * turn) + 0.4 * math.sin(3 * turn + 1):
            light = 1 - math.hypot(u + 5, v + 6) / 23 + 0.09 * (noise(x // 2, y // 2, 5) - 0.5)
            shape.put(x, y, "2334455667"[max(0, min(int(light * 10), 9))])
    shape.line(((22, 7), (20, 11), (23, 15)), "3")
    shape.line(((7, 19), (11, 21), (12, 25)), "3")
    shape.stamp("33. 345 .55", 17, 19)
    shape.stamp("44 46", 7, 13)
    return shape.outlined(OUTLINE)


def monolith() -> Canvas:
    tile = Canvas()
    for y in range(1, 28):
        inset = max(0, 5 - y) * 2 + (27 - y) // 12
        tile.columns(5 + inset, y, 1, "7" + "6" * (8 - inset // 2) + "5" * (9 - inset) +
                     "4" * (4 - (inset + 1) // 2))
    tile.rows(3, 27, 26, "7543")
    tile.stamp(RUNE, 12, 10)
    return tile.outlined(OUTLINE)


def tnt() -> Canvas:
    tile = Canvas()
    for x in (4, 12, 20):
        tile.columns(x, 9, 21, "rRRrrrqq")
        tile.rect(x + 1, 8, 6, 1, "R")
        tile.rect(x + 1, 30, 6, 1, "q")
    tile.stamp(TNT_LABEL, 5, 16)
    tile.line(((15, 7), (16, 4), (19, 3), (21, 4)), "E")
    tile.stamp(".y. yWy .y.", 21, 2)
    return tile.outlined(OUTLINE)


def doorway(frame: str, inside: str) -> Canvas:
    """Draw an arch; `inside` is a ramp from the top down."""
    tile = Canvas()
    for x, y in tile.points():
        distance = math.hypot(x - 15.5, min(y - 15.5, 0))
        if distance < 10.5:
            tile.put(x, y, inside[max(y - 5, 0) * len(inside) // 27])
        elif distance < 15:
            tile.put(x, y, OUTLINE if distance < 11.5 else frame[int(distance - 11.5)])
    return tile.outlined(OUTLINE)


def exit_shut() -> Canvas:
    tile = doorway("fgGg", "h")
    for x, y in tile.points():
        if tile.get(x, y) == "h" and x % 5 in (2, 3):
            tile.put(x, y, "k" if x % 5 == 2 else "j")
    tile.paste(centred(PADLOCK).outlined(OUTLINE), 0, 3)
    return tile


def exit_open(frame: int) -> Canvas:
    tile = doorway(("GHWH", "GHHG", "gGHG", "GHHG")[frame], "WWYYyy")
    tile.paste(centred(ARROW).recoloured("W", "g").outlined("f"), 0, 5 - frame)
    return tile


def burst(stage: int, ramp: str) -> Canvas:
    """A ball of fire that swells, hollows and breaks up. `ramp` runs from its heart outwards."""
    outer, inner = ((10, 0), (14, 0), (15, 4), (15.5, 9), (15.5, 12))[stage]
    tile = Canvas()
    for x, y in tile.points():
        u, v = x - 15.5, y - 15.5
        distance = math.hypot(u, v) * (1.08 + 0.09 * math.sin(7 * math.atan2(v, u) + 2 * stage))
        if inner <= distance < outer and noise(x // 2, y // 2, stage) > 0.22 * (stage - 2):
            tile.put(x, y, ramp[min(int(distance / outer * 4 + stage * 0.7), len(ramp) - 1)])
    return tile


def star(reach: float, ramp: str) -> Canvas:
    tile = Canvas()
    for ray in range(8):
        length = reach * (0.62 if ray % 2 else 1)
        tip = (16 + length * math.cos(ray * math.pi / 4), 16 + length * math.sin(ray * math.pi / 4))
        tile.paste(spine((16, 16), tip, 5, ramp, ramp))
    return tile


def sparkle(stage: int) -> Canvas:
    """The blast of a butterfly, which draws together into a diamond."""
    ramp = "".join(key(1, 2 * step, light) for step, light in enumerate((7, 7, 6, 5, 4, 4, 3)))
    tile = burst(stage, ramp) if stage < STAGES - 1 else Canvas(CLEAR)
    if stage >= 2:
        tile.paste(star(4 * stage - 1, ramp[:5]))
        tile.paste(ball((16, 16), (stage, stage), "W"))
    return tile


def sprites() -> dict[str, Canvas]:
    result = {"rock": rock(), "monolith": monolith(), "tnt": tnt(), "exit": exit_shut()}
    result |= {f"exit-open-{frame + 1}": exit_open(frame) for frame in range(4)}
    for stage in range(STAGES):
        result[f"blast-{stage + 1}"] = burst(stage, "WYyRrq3")
        result[f"sparkle-{stage + 1}"] = sparkle(stage)
    return result
