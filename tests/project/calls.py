# SPDX-License-Identifier: GPL-3.0-or-later
"""No file of the editor uses another that leads back to it, as told by the built objects."""

import json
import os
import subprocess
import tempfile
import unittest
from collections import defaultdict
from pathlib import Path

EDITOR = Path(__file__).resolve().parents[2] / "src/editor"
BUILD = Path(os.environ["LEVELWRIGHT_BUILD"])


def list_objects(folder):
    """The object of each C file in the folder that this build compiles, by the file's name."""
    commands = json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8"))
    objects = {(BUILD / each["file"]).resolve(): BUILD / each["output"] for each in commands}
    return {str(source.relative_to(folder)): built for source, built in objects.items()
            if source.is_relative_to(folder) and source.suffix == ".c"}


def list_uses(objects):
    """For each file, the files whose functions or tables it uses, each with one such symbol."""
    owners, needs = {}, defaultdict(list)
    for file, built in objects.items():
        listing = subprocess.check_output(["nm", "--portability", "--extern-only", built],
                                          text=True)
        for symbol, kind, *_ in map(str.split, listing.splitlines()):
            if kind == "U":
                needs[file].append(symbol)
            else:
                owners[symbol] = file
    return {file: {owners[symbol]: symbol for symbol in needs[file] if symbol in owners}
            for file in objects}


def find_circles(uses):
    """Each use that is part of a circle."""
    def reachable_from(start):
        seen, waiting = set(), [start]
        while waiting:
            fresh = uses[waiting.pop()].keys() - seen
            seen |= fresh
            waiting += fresh
        return seen

    reachable = {file: reachable_from(file) for file in uses}
    return sorted(f"{file} uses {symbol} of {other}" for file in uses
                  for other, symbol in uses[file].items() if file in reachable[other])


class Calls(unittest.TestCase):
    maxDiff = None

    def test_the_editor_has_no_circle(self):
        uses = list_uses(list_objects(EDITOR))
        self.assertIn("document/document.c", uses["workspace/workspace.c"])
        self.assertEqual(find_circles(uses), [])

    def circles_in(self, **sources):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in sources.items():
            subprocess.run(["cc", "-c", "-x", "c", "-o", folder / name, "-"], input=text, text=True,
                           check=True)
        return find_circles(list_uses({name: folder / name for name in sources}))

    def test_a_chain_is_no_circle(self):
        self.assertEqual(self.circles_in(a="void g(void); void f(void) { g(); }",
                                         b="void g(void) {}"), [])

    def test_a_circle_is_found_even_if_it_runs_through_a_table(self):
        found = self.circles_in(a="void g(void); void f(void) { g(); }",
                                b="extern void (*table[])(void); void g(void) { table[0](); }",
                                c="void f(void); void (*table[])(void) = {f};",
                                outside="void f(void); void h(void) { f(); }")
        self.assertEqual(found, ["a uses g of b", "b uses table of c", "c uses f of a"])
