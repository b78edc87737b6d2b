# SPDX-License-Identifier: GPL-3.0-or-later
"""A DunGen specification in the real window."""

from desktop import WindowTest

SPELLS = """
define spell k
hit(x, y, 1000);

define spell z
health = 1 / (x - x);
"""


class Studio(WindowTest):
    def open(self, text):
        path = self.folder / "crypt.txt"
        path.write_bytes(text.encode())
        self.launch(path.name, title=path.name)
        self.wait_for_facts("80×40 · 4 rooms")
        return path

    def wait_for_facts(self, facts):
        self.wait_for_state("map-facts", facts)

    def test_edit_see_play_and_cast(self):
        path = self.open("rooms : 4\n" + SPELLS)
        self.keys("End", "BackSpace", "7")
        self.wait_for_facts("80×40 · 7 rooms")
        self.keys("alt+Right", "ctrl+d", "alt+Right")
        self.wait_for_state("seed", "uint32 3")
        self.keys("alt+Home")
        self.wait_for_state("pin-seed", "true")

        self.keys("F5")
        self.wait_for_state("outcome", "playing")
        self.keys("k")
        self.wait_for_state("outcome", "died")
        self.keys("Escape", "F5")
        self.wait_for_state("outcome", "playing")

        # F4 leads to the line at which the script was stopped.
        self.keys("z", "Escape")
        self.wait_for_state("outcome", "")
        self.keys("F4")
        self.type("max")
        self.save_and_expect(path, "rooms : 7\n" + SPELLS.replace("health", "maxhealth"))

    def test_indents_with_the_files_line_ends(self):
        start = "rooms : 4\r\ndefine behav shy\r\n"
        path = self.open(start)
        self.keys("ctrl+End")
        for line in "if {1} {", "flee();":
            self.type(line)
            self.keys("Return")
        self.type("}")
        self.save_and_expect(path, start + "if {1} {\r\n\tflee();\r\n}")
