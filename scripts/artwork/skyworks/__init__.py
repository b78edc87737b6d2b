# SPDX-License-Identifier: GPL-3.0-or-later
"""The "skyworks" set for PyRunner: an airship yard in broad daylight."""

from pixels import Canvas

from . import automaton, props, terrain, tinkerer
from .palette import PALETTE

__all__ = ["PALETTE", "sprites"]


def sprites() -> dict[str, Canvas]:
    return terrain.sprites() | props.sprites() | tinkerer.sprites() | automaton.sprites()
