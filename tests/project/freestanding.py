# SPDX-License-Identifier: GPL-3.0-or-later
"""A game's rules/ compile and link with no library at all, as they must for a browser."""

import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2] / "src"
COMPILER = shlex.split(os.environ.get("CC", "cc"))
SHARED = [
    "engine/play/freestanding-memory.c",
    "engine/play/maths.c",
    "engine/play/sounds.c",
    "engine/play/sprite.c",
]
CAVE_BUILDING = [f"formats/boulderdash/{name}.c" for name in ("generators", "recipe", "shapes")]
FLAGS = ["-std=gnu11", "-O1", "-ffreestanding", "-fno-math-errno", "-fno-stack-protector",
         "-Werror=implicit-function-declaration", "-nostdinc", f"-I{SOURCES}",
         "-nostdlib", "-shared", "-fPIC", "-Wl,--no-undefined"]


def build(files):
    """What the compiler and the linker say of the files; nothing if all is well."""
    own = subprocess.run([*COMPILER, "-print-file-name=include"], stdout=subprocess.PIPE,
                         text=True, check=True).stdout.strip()
    with tempfile.TemporaryDirectory() as folder:
        run = subprocess.run([*COMPILER, *FLAGS, "-isystem", own, *files, "-o", f"{folder}/rules"],
                             stderr=subprocess.PIPE, text=True, check=False)
    return run.stderr if run.returncode else ""


def files_of(game, *others):
    own = sorted((SOURCES / "engine/games" / game / "rules").glob("*.c"))
    assert own
    return own + [SOURCES / name for name in (*SHARED, *others)]


class Freestanding(unittest.TestCase):
    def test_pyrunner(self):
        self.assertEqual(build(files_of("pyrunner")), "")

    def test_anemone(self):
        self.assertEqual(build(files_of("anemone")), "")

    def test_boulderdash(self):
        self.assertEqual(build(files_of("boulderdash", *CAVE_BUILDING)), "")

    def test_an_undefined_symbol_is_noticed(self):
        self.assertIn("lw_twister_next", build(files_of("boulderdash")))
