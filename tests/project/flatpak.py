# SPDX-License-Identifier: GPL-3.0-or-later
"""What can be checked of the Flatpak manifest without a runtime or a network."""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
MANIFEST = PROJECT / "flatpak/org.levelwright.Levelwright.json"


class Flatpak(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.manifest = json.loads(MANIFEST.read_text())

    def test_flatpak_builder_understands_every_key(self):
        with tempfile.TemporaryDirectory() as folder:
            result = subprocess.run(["flatpak-builder", "--show-manifest", MANIFEST], text=True,
                                    capture_output=True, cwd=folder)
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_libraries_are_pinned_to_commits_or_checksums(self):
        for module in self.manifest["modules"][:-1]:
            source = module["sources"][0]
            self.assertRegex(source.get("commit") or source["sha256"], "^[0-9a-f]{40,64}$")

    def test_the_build_options_exist(self):
        for option in self.manifest["modules"][-1]["config-opts"]:
            name = option.removeprefix("-D").split("=")[0]
            self.assertIn(f"'{name}'", (PROJECT / "meson_options.txt").read_text())

    def test_the_manual_gives_a_reason_for_each_permission(self):
        manual = (PROJECT / "docs/installing.md").read_text()
        for permission in self.manifest["finish-args"]:
            self.assertIn(f"`{permission}`", manual)
            self.assertNotRegex(permission, "network|-bus|=host|=home|=all")
