# SPDX-License-Identifier: GPL-3.0-or-later
"""A first session with an installed copy. .ci/installs runs this for each way of installing."""

import shutil
import subprocess
from pathlib import Path

from desktop import EDITOR
from reader import ReaderTest

CLI = EDITOR.with_name("levelwright-cli")
SHARE = EDITOR.parents[1] / "share"
MANUAL = Path(__file__).resolve().parents[2] / "docs"


class Installed(ReaderTest):
    def test_an_example_is_opened_proved_and_exported_as_a_page(self):
        shutil.copy(SHARE / "levelwright/examples/lantern-mine.lev", self.folder / "a.lev")
        self.launch("a.lev", title="a.lev")
        self.wait_for(lambda: self.find_level() is not None)
        self.wait_for_state("verdict", "winnable")

        self.keys("ctrl+e")
        self.wait_for(self.title, "Export")
        self.click_at(*self.middle_of("Web Page"))
        self.keys("alt+e")
        self.wait_for(self.title, "Export As")
        page = self.folder / "page.html"
        self.choose_file(page.name, until=page.exists)
        self.assertIn("WebAssembly", page.read_text())

        for arguments in ("solve", "a.lev"), ("convert", "a.lev", "other.html"):
            subprocess.run([CLI, *arguments], cwd=self.folder, env=self.environment, check=True,
                           stdout=subprocess.DEVNULL)
        self.assertIn("WebAssembly", (self.folder / "other.html").read_text())

    def test_the_whole_manual_is_there(self):
        installed = SHARE / "doc/levelwright"
        self.assertEqual([page.name for page in MANUAL.iterdir()
                          if not (installed / page.name).exists()], [])
