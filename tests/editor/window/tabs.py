# SPDX-License-Identifier: GPL-3.0-or-later
"""What every kind of tab does alike."""

import shutil
from pathlib import Path

from desktop import WindowTest

DATA = Path(__file__).resolve().parents[3] / "data"


class Tabs(WindowTest):
    def test_each_kind_can_be_closed_while_it_is_played(self):
        examples = shutil.copytree(DATA / "examples", self.folder / "examples")
        names = ["gatehouse.lev", "ascent.gam", "drowned-chapel.txt"]
        self.launch(*(examples / name for name in names), title=names[-1])
        for name in reversed(names):
            self.wait_for(self.title, f"{name} – Levelwright")
            self.keys("F5")
            self.wait_for_state("outcome", "playing")
            self.keys("ctrl+w")
        self.wait_for(self.title, "Levelwright")
        self.wait_for_state("outcome", "")

    def test_a_new_artwork_set_can_be_asked_for_over_an_artwork_tab(self):
        self.launch(shutil.copytree(DATA / "artwork/mines", self.folder / "mine"), title="mine")
        self.bus_call("Activate", "new-artwork", "[]", "{}")
        self.wait_for(self.title, "New Artwork Set")
