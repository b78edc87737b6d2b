# SPDX-License-Identifier: GPL-3.0-or-later
"""The inks of the set. Each ramp runs from dark to light."""

from pixels import OUTLINE, Palette

PALETTE: Palette = {
    OUTLINE: 0x1B1830,
    # Sky: a middle tone, so that the editor's white and yellow marks show against it
    "1": 0x5896CE, "2": 0x5C99D0, "3": 0x619DD3,
    # Slate
    "a": 0x1F2339, "b": 0x2A314C, "c": 0x353F5E, "d": 0x445173, "e": 0x5E7096,
    # Steel
    "6": 0x6F7C9A, "7": 0xA5B2C8, "8": 0xD9E2EE,
    # Brass: duller than gold, which has to shine on top of it
    "h": 0x63402C, "i": 0x976435, "j": 0xB98543, "k": 0xCB9B52, "l": 0xEBC983,
    # Gold
    "o": 0xE07F12, "y": 0xFFC01E, "Y": 0xFFE95C, "W": 0xFFFFF4,
    # Canvas and rope
    "p": 0xC2A888, "q": 0xF0E2C2,
    # Leather
    "t": 0x4A2A26, "u": 0x7D472E,
    # Skin
    "f": 0xE09A72, "F": 0xFFD2AC,
    # Ginger
    "n": 0xC24A1C, "N": 0xF58230,
    # Verdigris
    "g": 0x0F6B62, "G": 0x1CAE8C, "H": 0x86F2CB,
    # Red enamel
    "r": 0x82183A, "R": 0xDA283C, "S": 0xFF6E62,
    # Violet
    "v": 0x4B2C85, "V": 0x8B55D6, "w": 0xD9B8FF,
}
