# SPDX-License-Identifier: GPL-3.0-or-later
"""The inks of the set. Each ramp runs from dark to light."""

from pixels import OUTLINE, Palette

PALETTE: Palette = {
    OUTLINE: 0x090911,
    # Night
    "0": 0x0F121E, "1": 0x121624, "2": 0x151A2A,
    # Stone and iron
    "3": 0x252D42, "4": 0x36425A, "5": 0x414F68, "6": 0x4C5C76, "7": 0x687B96, "8": 0xA3B4C8,
    # Brick
    "a": 0x44212A, "b": 0x76342F, "c": 0x934333, "d": 0xA85237, "e": 0xC87346,
    # Wood and rope
    "h": 0x4C2F20, "i": 0x7F542C, "j": 0xB4843F, "k": 0xDEB874,
    # Gold and lamplight
    "o": 0xC4761A, "y": 0xF5B226, "Y": 0xFFE060, "W": 0xFFFAE6,
    # Skin
    "f": 0xD58A62, "F": 0xFAC59A,
    # Denim
    "l": 0x2352A8, "m": 0x3689E6, "n": 0x7CCBFA,
    # Goblin
    "g": 0x26703F, "G": 0x52B043, "H": 0xA6E35F,
    # Violet
    "t": 0x38235E, "u": 0x6539A0, "v": 0xA26BDE, "w": 0xDDBDFA,
    # Red
    "r": 0xAA2436, "R": 0xF4503F,
}
