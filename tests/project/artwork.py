# SPDX-License-Identifier: GPL-3.0-or-later
"""The committed bitmaps are the ones that their script draws."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]


def bitmaps(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.bmp")}


class Artwork(unittest.TestCase):
    def test_the_bitmaps_are_up_to_date(self):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([sys.executable, "-B", PROJECT / "scripts/artwork/make.py", folder],
                           check=True)
            drawn = bitmaps(Path(folder))
        committed = bitmaps(PROJECT / "data/artwork")
        self.assertTrue(drawn)
        stale = [name for name in sorted(drawn | committed)
                 if drawn.get(name) != committed.get(name)]
        self.assertEqual(stale, [], "run scripts/artwork/make.py")
