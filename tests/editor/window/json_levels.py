# SPDX-License-Identifier: GPL-3.0-or-later
"""JSON levels and packs."""

import json

from desktop import EDITOR, WindowTest

CLI = EDITOR.parents[1] / "cli/levelwright-cli"


def level(currents=(), legend=None, width=12):
    layout = ["", "", "", "", "S......E", "#" * 12]
    layers = {"layout": layout, "currents": list(currents), "hazards": [], "entities": []}
    layers = {name: [row.ljust(width, ".") for row in rows + [""] * (6 - len(rows))]
              for name, rows in layers.items()}
    return {"name": "test", "odd": 1.5, "layers": layers, "currentsLegend": legend or {},
            "entityLegend": {}, "hazardLegend": {}}


def text(content):
    return json.dumps(content, indent="\t").replace("1.5", "1.50")


def current(dx, dy):
    return {"dx": dx, "dy": dy, "style": "current", "params": {}}


class JsonLevels(WindowTest):
    def test_paint_a_current_change_its_entry_play_save(self):
        path = self.edit("reef.json", text(level()))
        self.click_at(100, 268)  # the first ready-made current, which points up
        self.drag((0, 4), (7, 4), columns=12)
        self.drag((0, 5), (7, 5), columns=12)
        self.wait_until_modified()
        self.click_at(1268, 489)  # the entry's strength
        self.keys("ctrl+a", "9", "Return", "F5")
        self.xdotool("keydown", "space")
        self.wait_for_state("outcome", "won")
        self.xdotool("keyup", "space", "key", "Escape")
        rows = [""] * 4 + ["a" * 8] * 2
        self.save_and_expect(path, text(level(rows, {"a": current(9, 0)})))

    def test_resize(self):
        path = self.edit("reef.json", text(level()))
        self.keys("ctrl+r")
        self.wait_for_title("Resize")
        self.keys("ctrl+a", "1", "5", "Return")
        self.wait_for_title("• reef.json")
        self.save_and_expect(path, text(level(width=15)))

    def test_return_does_not_cut_off_the_goal(self):
        path = self.edit("reef.json", text(level()))
        self.keys("ctrl+r")
        self.wait_for_title("Resize")
        self.keys("ctrl+a", "5", "Return", "ctrl+a", "1", "5", "Return")
        self.wait_for_title("• reef.json")
        self.save_and_expect(path, text(level(width=15)))

    def test_copy_rename_reorder_and_export_in_a_pack(self):
        bare = {"layers": {"layout": ["S..", "..E"]}}
        path = self.edit("pack.json", text({"one": level(), "two": bare}))
        self.keys("alt+Next", "ctrl+shift+c")
        self.wait_for(lambda: b"hazardLegend" in self.clipboard())
        self.assertEqual(json.loads(self.clipboard())["layers"]["entities"], ["...", "..."])

        self.keys("F2")
        self.wait_for_title("Rename")
        self.type("first")
        self.keys("Return")
        self.wait_for_title("• pack.json")
        self.drag_and_drop((150, 185), (150, 170), (150, 150), (150, 125))
        self.save_and_expect(path, text({"first": bare, "one": level()}))

        self.keys("ctrl+e")
        self.wait_for(self.title, "Export")
        self.keys("Down", "alt+e")
        self.wait_for(self.title, "Export As")
        self.choose_file("alone.json", until=(self.folder / "alone.json").exists)
        self.assertEqual((self.folder / "alone.json").read_bytes(), self.clipboard())

    def put_into_the_games_pack(self):
        self.edit("reef.json", text(level()))
        self.bus_call("Activate", "put-into-pack", "[]", "{}")
        self.wait_for_title("Choose the Game")
        self.choose_file("levels.json", until=lambda: "Slot" in self.title())
        self.keys("alt+p")

    def test_a_level_is_put_into_an_empty_slot(self):
        others = {"menu": level(width=13), "level1": level(width=14)}
        pack = self.folder / "levels.json"
        pack.write_text(text(others))
        self.put_into_the_games_pack()
        self.wait_for(lambda: json.loads(pack.read_text()), others | {"level2": level()})

    def test_a_level_replaces_a_spare_one_rather_than_the_first(self):
        pack, first = self.folder / "levels.json", self.folder / "first.json"
        first.write_text(text(level(width=14)))
        self.output(CLI, "convert", first, pack)
        before = json.loads(pack.read_text())
        self.put_into_the_games_pack()
        self.wait_for(lambda: json.loads(pack.read_text()), before | {"level2": level()})
