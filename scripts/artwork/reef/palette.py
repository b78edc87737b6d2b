# SPDX-License-Identifier: GPL-3.0-or-later
"""The inks of the set. Each ramp runs from dark to light."""

from pixels import OUTLINE, Palette

PALETTE: Palette = {
    OUTLINE: 0x07121F,
    # Water
    "0": 0x0C3247, "1": 0x0D354A, "2": 0x0F394E,
    # Rock and sand
    "3": 0x4B3C48, "4": 0x6B5958, "5": 0x74615C, "6": 0x7D6A61, "7": 0xA08974,
    "s": 0xC7AB80, "S": 0xEDD9A6,
    # Anemone
    "a": 0x6E2048, "b": 0xD04F78, "c": 0xF97C83, "d": 0xFFA68C, "e": 0xFFD5B5,
    # Yellow and white
    "o": 0xDB7F24, "y": 0xF9BE35, "Y": 0xFFE77A, "W": 0xFFFCF0,
    # Sea grass
    "g": 0x1B7358, "G": 0x36A866, "H": 0x92DB78,
    # Violet
    "t": 0x35205C, "u": 0x63399A, "v": 0x9F73D6, "w": 0xD9C4F2,
    # Red, which is kept for what kills
    "q": 0x7C1530, "r": 0xC42433, "R": 0xF8503A,
    # Blue
    "l": 0x1F6A94, "m": 0x3FB0D4, "n": 0xA9EEF0,
}
