# SPDX-License-Identifier: GPL-3.0-or-later
"""The inks of the set. Each ramp runs from dark to light."""

from pixels import OUTLINE, Palette

PALETTE: Palette = {
    OUTLINE: 0x15111C,
    # Night
    "0": 0x0D0D16, "1": 0x151624, "2": 0x1F2133,
    # Stone and iron
    "3": 0x2D3043, "4": 0x42475C, "5": 0x5B6277, "6": 0x6E768B, "7": 0x7D869A, "8": 0xA9B2C4,
    "9": 0xC9D0DC, "X": 0xDDE1E8, "W": 0xFFFCF0,
    # Leaves and grass
    "a": 0x16352A, "b": 0x23532F, "c": 0x377238, "g": 0x4F8C41, "d": 0x64A04A, "e": 0x70AC50,
    "f": 0x9BCF66,
    # Swamp
    "S": 0x34503F, "T": 0x4A6644, "U": 0x3F7470,
    # Wood, earth and sand
    "h": 0x33211C, "i": 0x553626, "j": 0x7C5233, "k": 0x96683F, "l": 0xA87A4B, "m": 0xC4A06A,
    "n": 0xD4B57E, "N": 0xE8D3A2,
    # Cave
    "H": 0x271F27, "I": 0x3A3036, "M": 0x544748, "J": 0x7A6B62, "K": 0x87776B, "L": 0xA0907E,
    # Water
    "p": 0x24508F, "q": 0x3070B5, "r": 0x4B8FD1, "s": 0xA5D8F2,
    # Brick and red
    "A": 0x4F1C28, "B": 0x7E2D32, "C": 0xA4503C, "D": 0xBB6A4A, "R": 0xEE4B3E,
    # Gold and fire
    "o": 0xD07A1C, "y": 0xF5B226, "Y": 0xFFE36A,
    # Skin
    "F": 0xD98E6C, "G": 0xFAC9A2,
    # Violet
    "t": 0x38235E, "u": 0x6539A0, "v": 0xA26BDE, "w": 0xDDBDFA,
}
