# SPDX-License-Identifier: GPL-3.0-or-later
"""Assemble a figure from drawn parts and jointed limbs."""

from collections.abc import Sequence

from pixels import OUTLINE, Canvas, Point


def part(picture: str, x: int, y: int) -> Canvas:
    layer = Canvas()
    layer.stamp(picture, x, y)
    return layer


def limb(joints: Sequence[Point], ramp: str, width: int, end: str, offset: Point) -> Canvas:
    """Draw a shaded limb, with the picture of a hand or foot at `offset` from its last joint."""
    shape = Canvas()
    shape.line(joints, OUTLINE, width)
    layer = shape.shaded(ramp)
    layer.stamp(end, joints[-1][0] + offset[0], joints[-1][1] + offset[1])
    return layer


def joined(*layers: Canvas) -> Canvas:
    """Stack layers, back to front, with no line between them."""
    result = Canvas()
    for layer in layers:
        result.paste(layer)
    return result


def figure(*layers: Canvas) -> Canvas:
    """Stack layers, back to front, each with an outline of its own."""
    return joined(*(layer.outlined(OUTLINE) for layer in layers))
