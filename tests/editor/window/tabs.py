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

    def test_a_tab_that_has_never_been_seen_is_drawn_when_it_is_chosen(self):
        """GTK warns when it leaves the old picture on the screen."""
        self.environment = self.environment | {"G_DEBUG": "fatal-warnings"}
        examples = shutil.copytree(DATA / "examples", self.folder / "examples")
        self.launch(examples / "three-caves.maps", title="three-caves.maps")
        for first in 1, 3, 5:
            with self.stalled():
                self.keys("ctrl+n", "ctrl+n")
            self.wait_for_title(f"Untitled {first + 1}")
            self.wait_for(lambda: self.pixels() == self.pixels())

            before = self.pixels()
            self.keys("ctrl+shift+Tab")
            self.wait_for_title(f"Untitled {first}")
            self.wait_for(lambda: self.pixels() != before)
        self.assertIsNone(self.editor.poll())

    def test_a_new_artwork_set_can_be_asked_for_over_an_artwork_tab(self):
        self.launch(shutil.copytree(DATA / "artwork/mines", self.folder / "mine"), title="mine")
        self.bus_call("Activate", "new-artwork", "[]", "{}")
        self.wait_for(self.title, "New Artwork Set")
