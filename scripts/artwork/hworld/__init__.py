# SPDX-License-Identifier: GPL-3.0-or-later
"""The set for H-World: woods, halls and caves seen from above, and what lives in them."""

from pixels import Canvas

from . import beings, floors, ground, items, scenery, walls, ways
from .palette import PALETTE

__all__ = ["PALETTE", "sprites"]


def sprites() -> dict[str, Canvas]:
    return (floors.sprites() | ground.sprites() | walls.sprites() | scenery.sprites()
            | ways.sprites() | beings.sprites() | items.sprites())
