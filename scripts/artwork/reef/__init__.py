# SPDX-License-Identifier: GPL-3.0-or-later
"""The "reef" set for The Anemone Of My Anemone: a coral reef in deep water."""

from pixels import Canvas

from . import anemone, fish, props, terrain
from .palette import PALETTE

__all__ = ["PALETTE", "sprites"]


def sprites() -> dict[str, Canvas]:
    return terrain.sprites() | props.sprites() | anemone.sprites() | fish.sprites()
