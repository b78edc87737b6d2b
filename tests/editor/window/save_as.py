# SPDX-License-Identifier: GPL-3.0-or-later
"""The name that Save As gives a file."""

import json

from desktop import WindowTest, lev

LEVEL = lev("@.$.0", "%%%%%")


class SaveAs(WindowTest):
    def save_as(self, name, next_title):
        self.bus_call("Activate", "save-as", "[]", "{}")
        self.wait_for_title("Save As")
        self.choose_file(name, until=lambda: self.title() != "Save As")
        self.wait_for_title(next_title)

    def names(self):
        return sorted(path.name for path in self.folder.glob("[!.]*"))

    def test_a_name_without_an_extension_gets_one_and_the_runs_go_along(self):
        run = {"level": "1", "format": "pyrunner", "by": "player", "rules": "real", "seed": 1,
               "moves": ".2 r4"}
        (self.folder / "a.proof").write_text(json.dumps({"levelwright-proof": 1, "proofs": [run]}))
        self.edit("a.lev", LEVEL)
        self.save_as("take 1.5", "take 1.5.lev")
        self.assertEqual((self.folder / "take 1.5.lev").read_text(), LEVEL)
        self.wait_for(self.names, ["a.lev", "a.proof", "take 1.5.lev", "take 1.5.proof"])
        self.assertEqual(json.loads((self.folder / "take 1.5.proof").read_text())["proofs"], [run])

    def test_the_completed_name_replaces_a_file_only_after_a_question(self):
        other = self.folder / "other.lev"
        other.write_text(lev("@"))
        self.edit("a.lev", LEVEL)
        self.save_as("other", "Replace the File?")
        self.keys("Escape")
        self.wait_for_title("a.lev")
        self.assertEqual(other.read_text(), lev("@"))

        self.save_as("other", "Replace the File?")
        self.keys("alt+r")
        self.wait_for_title("other.lev")
        self.assertEqual(other.read_text(), LEVEL)

    def test_a_name_of_another_format_never_gets_this_formats_text(self):
        self.edit("a.lev", LEVEL)
        self.save_as("copy.tmx", "Save in Its Own Format?")
        self.keys("alt+s")
        self.wait_for_title("copy.lev")
        self.assertEqual(self.names(), ["a.lev", "copy.lev"])

        self.save_as("copy.json", "Save in Its Own Format?")
        self.keys("alt+e")
        self.wait_for_title("Export")
        self.assertEqual(self.names(), ["a.lev", "copy.lev"])

    def test_an_adventure_gets_its_own_extension(self):
        (self.folder / "a.lev").write_text(LEVEL)
        (self.folder / "tour.gam").write_text("a.lev\n")
        self.launch("tour.gam", title="tour.gam")
        self.save_as("second", "second.gam")
        self.assertEqual((self.folder / "second.gam").read_text(), "a.lev\n")

    def test_a_new_level_is_not_hidden_among_the_examples(self):
        self.launch("--example", title="ascent.gam")
        self.keys("ctrl+n")
        self.wait_for_title("Untitled 1.lev")
        self.keys("ctrl+s")
        self.wait_for_title("Save As")
        self.wait_for(self.has_keyboard)
        self.keys("Return")
        self.wait_for((self.folder / "Untitled 1.lev").exists)
