# SPDX-License-Identifier: GPL-3.0-or-later
"""Maps of Tiled's in the real window."""

import json

from desktop import EDITOR
from reader import ReaderTest

CLI = EDITOR.parents[1] / "cli/levelwright-cli"


def pack(floor):
    floors = {"a": "####", "b": floor, "c": "#..#"}
    levels = {name: {"layers": {"layout": ["S..E", row]}} for name, row in floors.items()}
    return json.dumps(levels, indent=1)


class WayBack(ReaderTest):
    def open_edited_map(self):
        """Level b of a pack, with its first wall erased. Returns the pack's path."""
        path, tmx = self.folder / "pack.json", self.folder / "b.tmx"
        path.write_text(pack("###."))
        self.output(CLI, "convert", path, tmx, "--level", "b")
        tmx.write_text(tmx.read_text().replace("\n1,1,", "\n0,1,", 1))
        self.launch("b.tmx", title="b.json")
        self.wait_for(lambda: self.find_level() is not None)
        return path

    def is_asked_to_replace(self):
        """The question has no title, and neither has the desktop between two windows."""
        return any(node.name.endswith("Replace") for node in self.read_window())

    def save_over(self, name):
        self.keys("ctrl+shift+s")
        self.wait_for_title("Save As")
        self.choose_file(name, until=self.is_asked_to_replace)
        self.wait_for(lambda: "Save As" not in self.title() and self.has_keyboard())
        self.keys("alt+r")

    def test_save_as_onto_the_pack_changes_one_level(self):
        path = self.open_edited_map()
        self.save_over(path.name)
        self.wait_for_title("pack.json")
        self.assertEqual(path.read_text(), pack(".##."))

    def test_a_pack_whose_level_has_changed_is_not_replaced(self):
        path = self.open_edited_map()
        path.write_text(pack("#.#."))
        before = self.find_level()
        self.save_over(path.name)
        self.wait_for_title("b.json")
        self.wait_for(lambda: self.find_level() not in (None, before))  # the bar has pushed it down
        self.assertEqual(path.read_text(), pack("#.#."))
