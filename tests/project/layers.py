# SPDX-License-Identifier: GPL-3.0-or-later
"""Includes point down only, and nothing below the editor needs GTK."""

import re
import unittest
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2] / "src"
MAY_INCLUDE = {
    "formats": {"formats"},
    "engine": {"engine", "formats"},
    "cli": {"cli", "engine", "formats"},
    "editor": {"editor", "engine", "formats"},
}
TOOLKIT = re.compile(r"(^|/)(gtk|gdk|gsk|(lib)?adw)")


def includes(layer):
    files = sorted((SOURCES / layer).rglob("*.[ch]"))
    return [(file, header) for file in files
            for header in re.findall(r'^\s*#\s*include\s*[<"]([^>"]+)',
                                     file.read_text(encoding="utf-8"), re.MULTILINE)]


def layer_of(file, header):
    """The layer that a header belongs to, however its path is spelled, or None."""
    for folder in (file.parent, SOURCES, SOURCES.parent):
        path = (folder / header).resolve()
        if path.is_file() and path.is_relative_to(SOURCES):
            return path.relative_to(SOURCES).parts[0]
    return None


class Layers(unittest.TestCase):
    def test_every_folder_is_a_known_layer(self):
        folders = {path.name for path in SOURCES.iterdir() if path.is_dir()}
        self.assertEqual(folders - set(MAY_INCLUDE), set())

    def test_includes_point_down(self):
        self.assertIn("formats", {layer_of(*include) for include in includes("engine")})
        self.assertEqual([f"{file}: {header}" for layer, allowed in MAY_INCLUDE.items()
                          for file, header in includes(layer)
                          if layer_of(file, header) not in allowed | {None}], [])

    def test_the_editor_and_the_command_line_name_no_game(self):
        games = {path.name for path in (SOURCES / "formats").iterdir()
                 if (SOURCES / "engine/games" / path.name).is_dir()}
        self.assertGreaterEqual(len(games), 5)
        names = re.compile("|".join(games | {"h-world", "bdcff"}), re.IGNORECASE)
        self.assertEqual([str(file) for layer in ("editor", "cli")
                          for file in (SOURCES / layer).rglob("*.[ch]")
                          if not file.is_relative_to(SOURCES / "editor/games")
                          and names.search(file.read_text(encoding="utf-8"))], [])

    def test_only_the_editor_includes_gtk(self):
        self.assertEqual([f"{file}: {header}" for layer in ("formats", "engine", "cli")
                          for file, header in includes(layer) if TOOLKIT.search(header)], [])
