# SPDX-License-Identifier: GPL-3.0-or-later
"""What `meson install` gives works from a prefix that the build never knew."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]


class Install(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.root = Path(folder.name)
        subprocess.run(["meson", "install", "--quiet", "-C", os.environ["LEVELWRIGHT_BUILD"],
                        "--destdir", cls.root], check=True, stdout=subprocess.DEVNULL)
        (cls.cli,) = cls.root.rglob("bin/levelwright-cli")
        cls.data = cls.cli.parents[1] / "share/levelwright"

    def test_examples_and_artwork_come_along(self):
        for pattern in ("examples/*.lev", "artwork/*/*.bmp"):
            self.assertCountEqual([path.name for path in self.data.glob(pattern)],
                                  [path.name for path in (PROJECT / "data").glob(pattern)])

    def test_the_installed_program_checks_and_draws_an_installed_example(self):
        example = min(self.data.glob("examples/*.lev"))
        subprocess.run([self.cli, "check", "--strict", example], cwd=self.root, check=True)
        subprocess.run([self.cli, "render", example, "--tile", "8", "-o", "a.png"],
                       cwd=self.root, check=True)
        self.assertEqual((self.root / "a.png").read_bytes()[:4], b"\x89PNG")

    def test_no_headers_or_libraries_are_installed(self):
        self.assertEqual(list(self.root.rglob("*.[ha]")), [])
