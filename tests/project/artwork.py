# SPDX-License-Identifier: GPL-3.0-or-later
"""The committed bitmaps are the ones that their script draws, and are fit to play with."""

import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
ARTWORK = PROJECT / "data/artwork"
PYRUNNER_SETS = ("mines", "skyworks")
MAGENTA = (255, 0, 255)
WHITE = (255, 255, 255)


def bitmaps(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.bmp")}


def pixels(name):
    """Return the (red, green, blue) of each pixel of a built-in bitmap."""
    data = (ARTWORK / f"{name}.bmp").read_bytes()
    start, = struct.unpack_from("<I", data, 10)
    return [pixel[::-1] for pixel in struct.iter_unpack("BBB", data[start:])]


def luminance(colour):
    return sum(weight * (value / 255) ** 2.2
               for weight, value in zip((0.2126, 0.7152, 0.0722), colour))


def contrast(first, second):
    """Return the ratio, from 1 to 21, between the mean luminances of two lists of pixels."""
    dark, light = sorted(sum(map(luminance, each)) / len(each) for each in (first, second))
    return (light + 0.05) / (dark + 0.05)


class Artwork(unittest.TestCase):
    def test_the_bitmaps_are_up_to_date(self):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([sys.executable, "-B", PROJECT / "scripts/artwork/make.py", folder],
                           check=True)
            drawn = bitmaps(Path(folder))
        committed = bitmaps(ARTWORK)
        self.assertTrue(drawn)
        stale = [name for name in sorted(drawn | committed)
                 if drawn.get(name) != committed.get(name)]
        self.assertEqual(stale, [], "run scripts/artwork/make.py")

    def test_the_pyrunner_sets_have_the_same_names(self):
        self.assertEqual(sorted(bitmaps(ARTWORK / "skyworks")), sorted(bitmaps(ARTWORK / "mines")))

    def test_no_pyrunner_bitmap_repeats_another(self):
        seen = {}
        for artwork in PYRUNNER_SETS:
            for name, data in bitmaps(ARTWORK / artwork).items():
                path = f"{artwork}/{name}"
                self.assertEqual(seen.setdefault(data, path), path)

    def test_floors_and_backgrounds_fill_their_cells(self):
        for artwork in PYRUNNER_SETS:
            for name in ("background", "brick", "stone"):
                with self.subTest(f"{artwork}/{name}"):
                    colours = pixels(f"{artwork}/{name}")
                    self.assertEqual(len(colours), 32 * 32)
                    self.assertNotIn(MAGENTA, colours)

    def test_white_marks_show_against_the_backgrounds(self):
        for artwork in PYRUNNER_SETS:
            with self.subTest(artwork):
                self.assertGreater(contrast(pixels(f"{artwork}/background"), [WHITE]), 3)

    def test_the_skyworks_floors_differ_even_in_grey(self):
        self.assertGreater(contrast(pixels("skyworks/brick"), pixels("skyworks/stone")), 3)
