# SPDX-License-Identifier: GPL-3.0-or-later
"""The "mines" set for PyRunner: a lantern-lit old mine."""

from pixels import Canvas

from . import enemy, props, runner, terrain
from .palette import PALETTE

__all__ = ["PALETTE", "sprites"]


def sprites() -> dict[str, Canvas]:
    return terrain.sprites() | props.sprites() | runner.sprites() | enemy.sprites()
