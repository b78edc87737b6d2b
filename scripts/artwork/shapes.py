# SPDX-License-Identifier: GPL-3.0-or-later
"""Round and pointed shapes, measured from pixel corners: (16, 16) is the middle of a tile."""

import math

from pixels import TILE, Canvas

Spot = tuple[float, float]


def centred(picture: str) -> Canvas:
    shape = Canvas.parse(picture)
    tile = Canvas()
    tile.paste(shape, (TILE - shape.width) // 2, (TILE - shape.height) // 2)
    return tile


def ball(centre: Spot, radii: Spot, ramp: str) -> Canvas:
    """Draw an ellipse lit from above left, in equally wide bands of `ramp`, dark to light."""
    tile = Canvas()
    for x, y in tile.points():
        u, v = (x + 0.5 - centre[0]) / radii[0], (y + 0.5 - centre[1]) / radii[1]
        if u * u + v * v <= 1:
            light = 1 - math.hypot(u + 0.25, v + 0.45) / 1.5
            tile.put(x, y, ramp[max(0, min(int(light * len(ramp)), len(ramp) - 1))])
    return tile


def spine(root: Spot, tip: Spot, width: float, lit: str, shaded: str) -> Canvas:
    """Draw a tapering spine. Each of its two sides has a ramp that runs from root to tip."""
    tile = Canvas()
    dx, dy = tip[0] - root[0], tip[1] - root[1]
    length = math.hypot(dx, dy)
    for x, y in tile.points():
        u, v = x + 0.5 - root[0], y + 0.5 - root[1]
        along, across = (u * dx + v * dy) / length**2, (v * dx - u * dy) / length
        if 0 <= along < 1 and abs(across) <= 0.4 + (1 - along) * width / 2:
            ramp = lit if across <= 0.1 else shaded
            tile.put(x, y, ramp[int(along * len(ramp))])
    return tile
