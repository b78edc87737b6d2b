# SPDX-License-Identifier: GPL-3.0-or-later
"""Ten cuts of diamond. Colours cycle down their rows; the last three have both cycles."""

import math
from collections.abc import Callable

from pixels import OUTLINE, Canvas

from .palette import PLACES, key

# Each cut says how far out a point is from the middle of the tile: 1 is on the rim.
Cut = Callable[[float, float], float]

GLINT = ".W. WWW .W."


def polygon(*corners: tuple[float, float]) -> Cut:
    """Return the cut with these corners, which go clockwise round the middle."""
    def reach(u: float, v: float) -> float:
        for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1]):
            if x0 * v - y0 * u >= 0 >= x1 * v - y1 * u:
                return (u * (y1 - y0) - v * (x1 - x0)) / (x0 * y1 - x1 * y0)
        return 0
    return reach


def pointed(points: int, outer: float, inner: float) -> Cut:
    return polygon(*(((inner if step % 2 else outer) * math.sin(step * math.pi / points),
                      -(inner if step % 2 else outer) * math.cos(step * math.pi / points))
                     for step in range(2 * points)))


def gem(cut: Cut, table: float = 0.5, second: bool = False, down: float = 0) -> Canvas:
    """Facets slope from a flat table, which has the second cycle's colours if `second`."""
    tile = Canvas()
    for x, y in tile.points():
        u, v = x - 15.5, y - 15.5 - down
        reach = cut(u, v)
        if reach > 1:
            continue
        du, dv = cut(u + 0.05, v) - reach, cut(u, v + 0.05) - reach
        facing = -(0.6 * du + 0.8 * dv) / (math.hypot(du, dv) or 1)
        on_table = reach < table
        light = 4 + round(2.2 * facing)
        if on_table:
            light = 5 if cut(u - 1, v - 1) < table else 7
        tile.put(x, y, key(2 if on_table and second else 1, y * PLACES // tile.height, light))
    return tile


def brilliant() -> Canvas:
    tile = Canvas()
    for x, y in tile.points():
        half = 8 + (y - 4) * 0.9 if y < 12 else (30.5 - y) * 0.8
        across = (x - 15.5) / half if half > 0 else 2
        if y >= 4 and abs(across) <= 1:
            facet = min(int((across + 1) * 2.5), 4)
            light = 7 if y == 11 else ((6, 5, 6, 4, 3) if y < 12 else (4, 5, 4, 3, 2))[facet]
            tile.put(x, y, key(1, y // 2, light))
    return tile


def cluster() -> Canvas:
    tile = Canvas()
    small = polygon((0, -9), (4.5, -4), (4.5, 7), (-4.5, 7), (-4.5, -4))
    for shift in (-10, 10):
        tile.paste(gem(small, 1.0, True, 8).outlined(OUTLINE), shift, 0)
    tile.paste(gem(polygon((0, -15), (7, -7), (6, 15), (-6, 15), (-7, -7)), 0.3).outlined(OUTLINE))
    return tile


def sprites() -> dict[str, Canvas]:
    heart = polygon((0, -7), (4, -12), (10, -12), (14.5, -7), (14.5, 0), (0, 14.5), (-14.5, 0),
                    (-14.5, -7), (-10, -12), (-4, -12))
    cuts = (
        (gem(polygon((0, -15.5), (14, 0), (0, 15.5), (-14, 0)), 0.45), (10, 8)),
        (brilliant(), (9, 6)),
        (gem(polygon((-6, -14), (6, -14), (11, -9), (11, 9), (6, 14), (-6, 14), (-11, 9),
                     (-11, -9)), 0.6), (8, 5)),
        (gem(polygon((0, -18), (15.5, 9), (-15.5, 9)), 0.45, down=4), (12, 9)),
        (gem(heart, 0.5), (6, 6)),
        (gem(pointed(5, 16.5, 8), 0, down=1.5), (14, 8)),
        (gem(polygon((0, -20), (10, -4), (11, 3), (6, 10), (-6, 10), (-11, 3), (-10, -4)), 0.5,
             down=4.5), (11, 11)),
        (gem(polygon((-8, -13), (8, -13), (15, 0), (8, 13), (-8, 13), (-15, 0)), 0.55, True),
         (8, 5)),
        (gem(pointed(8, 15.5, 11), 0.5, True), (9, 8)),
        (cluster(), (12, 7)),
    )
    result = {}
    for number, (tile, (x, y)) in enumerate(cuts):
        tile.stamp(GLINT, x, y)
        result[f"diamond-{number}"] = tile.outlined(OUTLINE)
    return result
