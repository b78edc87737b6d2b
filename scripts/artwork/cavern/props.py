# SPDX-License-Identifier: GPL-3.0-or-later
"""What falls, the two doors, and blasts."""

import math

from pixels import CLEAR, OUTLINE, Canvas, noise
from shapes import ball, centred, spine

from .palette import key
from .terrain import steel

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
VOODOO_FACE = """
    #.#....#.#
    .#......#.
    #.#....#.#
    ..........
    ..#.##.#..
    .########.
    ..#.##.#..
"""

HEART = "RR.rr Rrrrr .rrq. ..q.."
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


def exit_hidden() -> Canvas:
    """What the designer sees: steel, with the ghost of an arch. In play it is plain steel."""
    tile = steel()
    arch = doorway("GHHG", "h")
    for x, y in tile.points():
        if arch.get(x, y) in "GH" and (x // 2 + y // 2) % 2:
            tile.put(x, y, arch.get(x, y))
    return tile


def voodoo() -> Canvas:
    """A doll of sackcloth, with a pin in it."""
    tile = Canvas()
    tile.rows(4, 17, 24, "Yyyo")
    tile.columns(11, 15, 11, "Yyyyyyyyoo")
    for x in (10, 17):
        tile.columns(x, 25, 6, "Yyyyo")
    tile.paste(ball((16, 9), (8, 7.5), "oyyYY"))
    tile.stamp(VOODOO_FACE, 11, 6)
    tile.stamp(HEART, 14, 19)
    tile = tile.outlined(OUTLINE)
    tile.line(((18, 20), (26, 12)), "7")
    tile.stamp(".R. RRr .r.", 26, 9)
    return tile


def gravestone() -> Canvas:
    tile = Canvas()
    for x, y in tile.points():
        if math.hypot(x - 15.5, min(y - 12, 0)) < 10 and y < 28:
            tile.put(x, y, "6" if x < 9 else "5" if x < 22 else "4")
    tile.rect(15, 8, 2, 14, "2")
    tile.rect(11, 12, 10, 2, "2")
    tile.rows(3, 27, 26, "5432")
    return tile.outlined(OUTLINE)


def steel_blast(stage: int) -> Canvas:
    """The sparks round a crushed doll, which harden into steel from the middle."""
    tile = burst(stage + 1, "Wnllkji")
    plate = steel()
    for x, y in tile.points():
        if max(abs(x - 15.5), abs(y - 15.5)) < 4 * stage + 2:
            tile.put(x, y, plate.get(x, y))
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
    result = {"rock": rock(), "monolith": monolith(), "tnt": tnt(), "exit": exit_shut(),
              "exit-hidden": exit_hidden(), "voodoo": voodoo(), "gravestone": gravestone()}
    result |= {f"steel-blast-{stage + 1}": steel_blast(stage) for stage in range(4)}
    result |= {f"exit-open-{frame + 1}": exit_open(frame) for frame in range(4)}
    for stage in range(STAGES):
        result[f"blast-{stage + 1}"] = burst(stage, "WYyRrq3")
        result[f"sparkle-{stage + 1}"] = sparkle(stage)
    return result
