# SPDX-License-Identifier: GPL-3.0-or-later
"""The "cavern" set for Boulderdash: a mole in a miner's helmet, deep underground."""

from pixels import Canvas

from . import creatures, diamonds, miner, props, terrain
from .palette import PALETTE

__all__ = ["PALETTE", "sprites"]


def sprites() -> dict[str, Canvas]:
    return (terrain.sprites() | props.sprites() | diamonds.sprites() | creatures.sprites()
            | miner.sprites())
