# SPDX-License-Identifier: GPL-3.0-or-later
"""The flies, which are drawn facing up, and the amoeba."""

import math

from pixels import CLEAR, OUTLINE, Canvas
from shapes import ball

from .palette import key

FRAMES = 4

NOSE = """
    .......WW.......
    ......WWWW......
    .....WWYYWW.....
    ....WWYYYYWW....
    ...WWYYYYYYWW...
    ..WWYYYYYYYYWW..
    .WWYYYYYYYYYYWW.
"""

EYES = "WWW..WWW W#W..W#W W#W..W#W WWW..WWW"
ARROWHEAD = "....WW.... ...WWWW... ..WWWWWW.. .WWWWWWWW. WWWW66WWWW"

# The middle and the radius of each of the amoeba's cells.
CELLS = ((6, 6, 6), (21, 9, 7.5), (10, 21, 7), (26, 25, 6))


def firefly(frame: int) -> Canvas:
    """A box of embers with a pointed nose."""
    box = Canvas()
    for x, y in box.points():
        ring = int(max(abs(x - 15.5), abs(y - 19.5)))
        if ring < 11:
            box.put(x, y, "R" if ring == 10 else "qrRy"[(ring // 2 - frame) % FRAMES])
    box.rect(11, 15, 10, 6, OUTLINE)
    box.stamp(EYES, 12, 16)
    box.stamp(NOSE, 8, 1)
    return box.outlined(OUTLINE)


def butterfly(frame: int) -> Canvas:
    """Its wings are swept back, so that the whole of it is an arrow."""
    spread = (1, 0.8, 0.55, 0.8)[frame]
    wings = Canvas()
    for x, y in wings.points():
        u = abs(x - 15.5) / spread
        fore = math.hypot((u - 7.5 + (15 - y) * 0.35) / 7, (y - 15) / 7)
        hind = math.hypot((u - 6) / 5.2, (y - 25.5) / 5.2)
        depth = min(fore, hind)
        if depth < 1:
            light = 7 if depth < 0.25 else 2 if depth < 0.42 else 4 if depth < 0.8 else 6
            wings.put(x, y, key(2, y // 2, light))
    tile = wings.outlined(OUTLINE)
    body = ball((16, 17), (2.2, 11), "3456")
    body.stamp(ARROWHEAD, 11, 1)
    tile.paste(body.outlined(OUTLINE))
    return tile


def amoeba(frame: int) -> Canvas:
    tile = Canvas("g", wrap=True)
    for index, (x, y, radius) in enumerate(CELLS):
        phase = 2 * math.pi * (frame + index) / FRAMES
        radii = (radius + math.sin(phase), radius - math.sin(phase))
        cell = ball((16, 16), radii, "gGGGH").outlined("f")
        cell.stamp(".ff. fYHf fHgf .ff.", 14 + round(math.cos(phase)), 15)
        for column, row in cell.points():
            if cell.get(column, row) != CLEAR:
                tile.put(column + x - 16, row + y - 16, cell.get(column, row))
    return tile


def sprites() -> dict[str, Canvas]:
    return {f"{draw.__name__}-{frame + 1}": draw(frame)
            for draw in (firefly, butterfly, amoeba) for frame in range(FRAMES)}
