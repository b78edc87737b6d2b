# SPDX-License-Identifier: GPL-3.0-or-later
"""Exporting and installing in the window."""

import zipfile

from desktop import lev
from reader import ReaderTest


class Bundles(ReaderTest):
    def test_export_holds_unsaved_changes(self):
        saved = lev("@.$.^", "#####")
        path = self.edit("cave.lev", saved)
        self.drag((5, 1))
        self.wait_until_modified()
        self.keys("ctrl+e")
        self.wait_for(self.focus, "Web Page")
        self.keys("Down", "alt+e")
        self.wait_for(self.title, "Export As")
        self.choose_file("out.zip", until=(self.folder / "out.zip").exists)
        with zipfile.ZipFile(self.folder / "out.zip") as bundle:
            self.assertEqual(bundle.read("cave.gam"), b"cave/cave.lev\n")
            self.assertEqual(bundle.read("cave/cave.lev").decode(), lev("@.$.^", "######"))
        self.assertEqual(path.read_text(), saved)

        self.wait_for_title("cave.lev")
        self.keys("ctrl+e")
        self.wait_for(self.focus, "Bundle")

    def test_a_template_is_exported_with_the_files_that_it_names(self):
        cave = "type = cave\nunseen = 0\nfloor = 10\nexits = 1\nexit[0].level = {}.props\n"
        (self.folder / "keep").mkdir()
        (self.folder / "keep/gate.props").write_text(cave.format("pit"))
        (self.folder / "keep/pit.props").write_text(cave.format("gate"))
        (self.folder / "gate.props").symlink_to("keep/gate.props")
        self.launch("gate.props", title="gate.props")
        self.keys("ctrl+e")
        self.wait_for(self.title, "Export")
        self.keys("alt+e")
        self.wait_for(self.title, "Export As")
        self.choose_file("out.zip", until=(self.folder / "out.zip").exists)
        with zipfile.ZipFile(self.folder / "out.zip") as bundle:
            self.assertEqual(bundle.namelist(), ["keep/gate.props", "keep/pit.props"])

    def test_install_asks_before_it_replaces_and_opens_the_adventure(self):
        with zipfile.ZipFile(self.folder / "caves.zip", "w") as bundle:
            bundle.writestr("1.lev", lev("@.$.^", "#####"))
        mine = self.folder / "caves" / "1.lev"
        mine.parent.mkdir()
        mine.write_text("mine")
        self.launch("caves.zip", title="Install")
        self.wait_for_control("Install")  # It rests until the archive has been read.
        self.keys("alt+i")
        self.wait_for(self.title, "Replace Files?")
        self.assertEqual(mine.read_text(), "mine")
        self.keys("alt+r")
        self.wait_for_title("caves.gam")
        self.assertEqual(mine.read_text(), lev("@.$.^", "#####"))
