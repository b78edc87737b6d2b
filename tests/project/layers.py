# SPDX-License-Identifier: GPL-3.0-or-later
"""Includes between folders point down only, only a game's own folders name it, and nothing below
the editor needs GTK."""

import re
import tempfile
import unittest
from collections import defaultdict
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2] / "src"

# From the top down. A folder may include from the rows below it, and not from the others in its own
# row. A star stands for each folder there that has no row of its own.
LAYERS = [
    ["editor", "cli", "web"],
    ["engine/publish"],
    ["engine/study", "engine/mend"],
    ["engine/analysis", "engine/rewrite", "engine/flaws"],
    ["engine/project"],
    ["engine/catalogue"],
    ["engine/games/*"],
    ["engine/games/converters"],
    ["engine/render"],
    ["engine/search", "engine/generate", "engine/convert"],
    ["engine/play"],
    ["engine/files"],
    ["formats/*"],
    ["formats/model"],
    ["formats/text"],
]
DEPTHS = {folder: depth for depth, row in enumerate(LAYERS) for folder in row}
INCLUDE = re.compile(r'^\s*#\s*include\s*[<"]([^>"]+)', re.MULTILINE)
TOOLKIT = re.compile(r"(^|/)(gtk|gdk|gsk|(lib)?adw)")


def read_sources(root):
    return {file.relative_to(root): file.read_text(encoding="utf-8")
            for file in sorted(root.rglob("*.[ch]"))}


def list_includes(root):
    """Each file with each header of the tree that it includes, however that is spelled."""
    for file, text in read_sources(root).items():
        for header in INCLUDE.findall(text):
            candidates = [(folder / header).resolve()
                          for folder in (root / file.parent, root, root.parent)]
            found = next((path for path in candidates if path.is_file()), None)
            if found and found.is_relative_to(root):
                yield file, found.relative_to(root)


def layer_of(file):
    """The folder in LAYERS that holds the file, and its depth there; or None."""
    for folder in file.parents:
        for name in (str(folder), f"{folder.parent}/*"):
            if name in DEPTHS:
                return folder, DEPTHS[name]
    return None


def find_strays(root):
    return [str(file) for file in read_sources(root) if not layer_of(file)]


def find_upward_includes(root):
    found = []
    for file, header in list_includes(root):
        own, other = layer_of(file), layer_of(header)
        if own and other and own != other and other[1] <= own[1]:
            found.append(f"{file}: {header}")
    return found


def branch_towards(file, fork):
    """The subfolder of the fork that holds the file, or the fork itself for its own files."""
    return Path(*file.parent.parts[:len(fork.parts) + 1])


def find_cycles(root):
    """Each arrow that is part of a cycle of folders, with one of the includes that make it.

    An arrow is drawn where the two paths fork, between whole branches. So a cycle is found whether
    it runs between a folder and its parent or through different subfolders of two neighbours."""
    examples = {}
    arrows = defaultdict(set)
    for file, header in list_includes(root):
        if file.parent == header.parent:
            continue
        fork = next(folder for folder in file.parents if header.is_relative_to(folder))
        start, end = (fork, branch_towards(file, fork)), (fork, branch_towards(header, fork))
        arrows[start].add(end)
        examples.setdefault((start, end), f"{file}: {header}")

    def reachable_from(start):
        seen, waiting = set(), [start]
        while waiting:
            fresh = arrows[waiting.pop()] - seen
            seen |= fresh
            waiting += fresh
        return seen

    return [example for (start, end), example in examples.items() if start in reachable_from(end)]


class Layers(unittest.TestCase):
    maxDiff = None

    def test_every_file_is_in_a_known_layer(self):
        self.assertEqual(find_strays(SOURCES), [])

    def test_includes_point_down(self):
        self.assertGreater(len(list(list_includes(SOURCES))), 500)
        self.assertEqual(find_upward_includes(SOURCES), [])

    def test_no_folders_include_each_other(self):
        self.assertEqual(find_cycles(SOURCES), [])

    def test_only_its_own_folders_name_a_game(self):
        games = {path.name for path in (SOURCES / "formats").iterdir()
                 if (SOURCES / "engine/games" / path.name).is_dir()}
        self.assertGreaterEqual(len(games), 5)

        names = re.compile("|".join(games | {"h-world", "bdcff"}), re.IGNORECASE)
        homes = ["engine/games", "editor/games", *(f"formats/{game}" for game in games)]
        self.assertEqual([str(file) for file, text in read_sources(SOURCES).items()
                          if names.search(text) and not any(map(file.is_relative_to, homes))], [])

    def test_only_the_editor_includes_gtk(self):
        self.assertEqual([f"{file}: {header}" for file, text in read_sources(SOURCES).items()
                          for header in INCLUDE.findall(text)
                          if TOOLKIT.search(header) and not file.is_relative_to("editor")], [])


class MadeUpTrees(unittest.TestCase):
    """The searches above find what they are meant to, and nothing else."""

    def make_tree(self, *includes):
        """Each of the includes is "FILE: HEADER"."""
        root = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        for file, header in (include.split(": ") for include in includes):
            target = root / file / ".." / header if header.startswith("..") else root / header
            for path in (root / file, target.resolve()):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch()
            with (root / file).open("a", encoding="utf-8") as stream:
                stream.write(f'#include "{header}"\n')
        return root

    def test_a_sound_tree_passes(self):
        root = self.make_tree("editor/a.c: editor/panes/b.h", "editor/panes/b.h: engine/play/c.h",
                              "engine/games/toy/d.c: engine/games/toy/rules/e.h",
                              "engine/games/toy/rules/e.h: engine/play/c.h",
                              "engine/play/c.h: formats/model/f.h")
        self.assertEqual(find_cycles(root) + find_upward_includes(root) + find_strays(root), [])

    def test_cycles_are_found(self):
        for cycle in (
            ["editor/a/a.c: editor/b/b.h", "editor/b/b.c: editor/a/a.h"],
            ["editor/a/a.c: editor/b/b.h", "editor/b/b.c: editor/c/c.h",
             "editor/c/c.c: editor/a/a.h"],
            ["editor/a/a.c: editor/top.h", "editor/top.c: editor/a/a.h"],
            ["editor/a/x/x.c: editor/b/b.h", "editor/b/b.c: editor/a/y/y.h"],
        ):
            with self.subTest(cycle):
                self.assertEqual(find_cycles(self.make_tree(*cycle, "editor/d/d.c: editor/a/a.h")),
                                 cycle)

    def test_includes_against_the_order_are_found(self):
        for include in ("engine/play/a.c: engine/render/b.h", "formats/model/a.c: formats/toy/b.h",
                        "engine/games/toy/a.c: engine/games/other/b.h", "cli/a.c: editor/b.h"):
            with self.subTest(include):
                self.assertEqual(find_upward_includes(self.make_tree(include)), [include])

    def test_a_relative_path_hides_nothing(self):
        root = self.make_tree("engine/play/a.c: ../render/b.h")
        self.assertEqual(find_upward_includes(root), ["engine/play/a.c: engine/render/b.h"])

    def test_an_unknown_folder_is_found(self):
        root = self.make_tree("engine/misc/a.c: formats/text/b.h")
        self.assertEqual(find_strays(root), ["engine/misc/a.c"])
