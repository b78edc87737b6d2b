# SPDX-License-Identifier: GPL-3.0-or-later
"""Find and replace: in the source, across a folder, and as a rule while painting."""

import re

from desktop import lev
from reader import ReaderTest

OPEN = lev("@.$.0", "%%%%%")
WALLED = lev("@.$%0", "%%%%%")


class Finding(ReaderTest):
    def press(self, name):
        self.wait_for_control(name)
        self.click_at(*self.middle_of(name))

    def test_a_pattern_is_replaced_in_a_folder_and_undone_to_the_same_bytes(self):
        (self.folder / "set").mkdir()
        paths = [self.folder / "set" / name for name in ("a.lev", "b.lev")]
        for path in paths:
            path.write_text(OPEN)
        self.launch("set", title="set")
        self.keys("ctrl+shift+f")
        self.wait_for(self.focus, "Find")
        self.type("$.\t\t %")
        self.wait_for_control("b.lev, Cell 2,0")

        self.wait_for_control("Replace All…")
        self.keys("alt+a")
        self.wait_for(lambda: any(re.search("Before: Winnable.*After: Unwinnable", node.name)
                                  for node in self.read_window()))
        self.keys("Return")
        self.wait_for(lambda: [path.read_text() for path in paths], [WALLED, WALLED])
        self.wait_for_title("set")
        self.keys("ctrl+z")
        self.wait_for(lambda: [path.read_text() for path in paths], [OPEN, OPEN])
        self.press("b.lev, Cell 2,0")
        self.wait_for_title("b.lev")

    def test_the_selection_becomes_a_rule_and_the_source_is_searched(self):
        path = self.edit("a.lev", OPEN)
        self.keys("s")
        self.drag((1, 1), (2, 1))
        self.keys("ctrl+f")
        self.wait_for_control("a.lev, Cell 2,1")
        self.type("\t\t%#")
        self.press("Rules")
        self.wait_for(self.focus, "Name of the new rule")
        self.type("Weak spots")
        self.keys("Return")
        self.wait_for_control("Weak spots")
        self.bus_call("Activate", "apply-rules", "[]", "{}")
        self.wait_until_modified()
        self.keys("Escape")
        self.press("Close the Search")

        self.keys("ctrl+u", "ctrl+h")
        self.wait_for(self.focus, "Find")
        self.type("#\t=")
        self.keys("Return")
        self.save_and_expect(path, lev("@.$.0", "%=%#%"))
        self.keys("ctrl+h")
        self.type("%\t-")
        self.keys("alt+l")
        self.wait_until_modified()
        self.save_and_expect(path, lev("@.$.0", "-=-#-"))
        self.keys("ctrl+z")
        self.save_and_expect(path, lev("@.$.0", "%=%#%"))
