# SPDX-License-Identifier: GPL-3.0-or-later
"""The inks of the set. Each ramp runs from dark to light."""

from pixels import OUTLINE, Palette

PLACES = 16
# How light a key colour is: 128 is the cave's colour itself.
LIGHTS = (48, 76, 98, 114, 128, 148, 184, 228)


def key(number: int, place: int, light: int) -> str:
    """Return the ink that a cave replaces with a colour from its first or second cycle."""
    return chr(0x1000 * number + 0x10 * (place % PLACES) + max(0, min(light, len(LIGHTS) - 1)))


PALETTE: Palette = {
    OUTLINE: 0x09070F,
    # The dark of the cave
    "_": 0x000000, "0": 0x13101C, "1": 0x171422,
    # Stone
    "2": 0x3A3644, "3": 0x57525F, "4": 0x7A747E, "5": 0x9F989C, "6": 0xC6BFBA, "7": 0xE9E3D8,
    # Steel
    "h": 0x1C2438, "i": 0x2F3D59, "j": 0x435678, "k": 0x5F779C, "l": 0x9AB2D1,
    # Brick
    "a": 0x2E1C26, "b": 0x7A3838, "c": 0xA24C42, "d": 0xC4705A,
    # Fire
    "q": 0x7C1530, "r": 0xCB2734, "R": 0xF8573A, "o": 0xE08A1E, "y": 0xFAC233, "Y": 0xFFE97F,
    "W": 0xFFFCF0,
    # Green
    "f": 0x12482E, "g": 0x1F8040, "G": 0x4CBF48, "H": 0xB0EE6C,
    # Violet
    "s": 0x211638, "t": 0x3C2468, "u": 0x683CA8, "v": 0xA273E0, "w": 0xE0C8FA,
    # Blue
    "L": 0x144A78, "m": 0x2383BE, "M": 0x4CC0E8, "n": 0xB4F2F6,
    # Fur and snout
    "e": 0x8E7C84, "E": 0xC2B0AC, "F": 0xEBDDD0, "p": 0xD85C80, "P": 0xFFA3B0,
} | {key(number, place, light): number << 16 | green << 8 | place * 16 + 8
     for number in (1, 2) for place in range(PLACES) for light, green in enumerate(LIGHTS)}
