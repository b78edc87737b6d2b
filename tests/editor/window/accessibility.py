# SPDX-License-Identifier: GPL-3.0-or-later
"""The editor as a screen reader finds it, and as the keyboard alone goes round it."""

import itertools
import re
import shutil
from pathlib import Path

from reader import CONTAINERS, FOCUSABLE, ReaderTest

DATA = Path(__file__).resolve().parents[3] / "data"
CAVES = "[BDCFF]\n[game]\n[cave]\n[map]\nWWWWW\nWPdXW\nWWWWW\n[/map]\n[/cave]\n[/game]\n[/BDCFF]\n"
# The inner parts of the toolkit's own widgets, which a program cannot name.
TOOLKIT_PARTS = {"GtkPaned", "GtkListItemWidget", "GtkSearchEntry"}


def is_in_tab_bar(node):
    """GTK 4.8 tells only the bar's type, and newer GTK only its role."""
    return any(each.name == "AdwTabBar" or each.role == "tab list" and each.parent.role == "generic"
               and each.parent.state & FOCUSABLE for each in node.lineage()[:-1])


def is_the_toolkits(node):
    """Tabs and the items of drop-downs get their names as they appear, and have their own test."""
    return node.name in TOOLKIT_PARTS or is_in_tab_bar(node) or node.role == "list item" and any(
        each.role == "combo box" for each in node.lineage())


class Accessibility(ReaderTest):
    def expect_names(self, landmark):
        """Once the landmark is there, every control must have a name."""
        def has_landmark():
            self.nodes = self.read_window()
            return any(node.name.startswith(landmark) for node in self.nodes)

        with self.subTest(landmark):
            self.wait_for(has_landmark)
            self.assertEqual([str(node) for node in self.nodes if not node.is_named()
                              and node.role not in CONTAINERS and not is_the_toolkits(node)], [])

    def expect_round(self, *landmarks, key="Tab"):
        """The key leads past all of these, and round again, stopping only at what has a name."""
        self.focus_events().clear()

        def stops():
            return [path for path, gained, _ in self.focus_events() if gained]

        def has_come_round():
            self.xdotool("key", "--delay", 2, *[key] * 8)
            self.state("view")  # The editor answers once it has dealt with the keys.

            # A stop may recur at once, where the last keys of the round before went the other way.
            steps = list(itertools.pairwise(stops()))
            return len(steps) > len(set(steps))

        self.wait_for(has_come_round)
        passed = [node for node in self.nodes if node.path in stops() and not is_the_toolkits(node)]
        self.assertEqual(set(landmarks) - {node.name for node in passed}, set())
        self.assertEqual([str(node) for node in passed if not node.is_named()], [])

    def expect_spoken(self, key, words):
        self.name_events().clear()
        self.keys(key)
        self.wait_for(lambda: any(name.startswith(words) for *_, name in self.name_events()))

    def activate(self, action, target=""):
        self.bus_call("Activate", action, f"[{target}]", "{}")

    def open(self, name, landmark):
        """In place of the tab before, since GTK lists hidden tabs too."""
        self.activate("close-tab")
        self.activate("open-path", f"<b'{self.folder / name}'>")
        self.expect_names(landmark)

    def dialog(self, action, landmark):
        self.activate(action)
        self.expect_names(landmark)
        self.leave_dialog()

    def leave_dialog(self):
        self.keys("Escape")
        self.wait_for_title("– Levelwright")

    def test_every_kind_of_tab(self):
        shutil.copytree(DATA / "examples", self.folder, dirs_exist_ok=True)
        shutil.copytree(DATA / "artwork/mines", self.folder / "mines")
        (self.folder / "caves.bd").write_text(CAVES)
        self.focus_events = self.listen("StateChanged", "focused")
        self.name_events = self.listen("PropertyChange", "accessible-name")
        self.launch()
        self.expect_names("Gatehouse")

        self.open("tide-pools.json", "Map: Wall at 0, 0")
        self.expect_spoken("Right", "Map: Wall at 1, 0")
        for key in "Tab", "shift+Tab":
            self.expect_round("Main Menu", "Add a Level", "Brush", "Map: Wall at 0, 0", "Name",
                              key=key)
        self.dialog("resize", "Width")
        self.activate("export")
        self.expect_names("PNG Picture")
        self.click_at(*self.middle_of("PNG Picture"))
        self.expect_names("Size of a cell")
        self.leave_dialog()
        self.activate("preferences")
        self.expect_names("Seconds for Each Level")
        self.keys("alt+p")
        self.expect_names("Dig Left: Z")
        self.leave_dialog()
        self.dialog("history", "As it was opened")
        self.open_popup("F10")
        self.expect_names("Keyboard Shortcuts")
        self.keys("Escape")

        self.open("gatehouse.lev", "Diggable floor")
        self.open("three-caves.maps", "Diamonds needed")
        self.open("caves.bd", "Map: Steel wall")
        self.open("thornmere/data/chapel.lvl", "Add Monsters or Items")
        self.open("ascent.gam", "Level 1, Rock Bottom")
        self.expect_round("Main Menu", "Duplicate", "README")
        self.open("mines", "brick")

        self.open("thornmere/data/abbey.props", "Preview of the map")
        self.keys("shift+F9")
        self.expect_spoken("Right", "Map: ")
        self.keys("ctrl+u")
        self.expect_names("Add an Exit")

        self.open("drowned-chapel.txt", "Sandbox")
        self.keys("F6")
        self.wait_for(lambda: self.focus() in ("Source", None), False)
        self.keys("ctrl+u")
        self.activate("preview", "<'sandbox'>")
        self.expect_names("Behaviour")
        self.keys("F5")
        self.expect_names("Playtest")
        self.expect_round("Messages", "Main Menu", "Restart", "Playtest")

    def test_tabs_drop_down_items_and_plots(self):
        shutil.copytree(DATA / "examples", self.folder, dirs_exist_ok=True)
        self.launch("gatehouse.lev", "ascent.gam", title="ascent.gam")
        self.wait_for(lambda: {node.name for node in self.read_window() if is_in_tab_bar(node)
                               and node.role not in CONTAINERS} - TOOLKIT_PARTS,
                      {"gatehouse.lev", "Close gatehouse.lev", "ascent.gam", "Close ascent.gam"})
        self.wait_for(lambda: any(re.search(r"\. Level 1: \d.*\. Level 8: ", node.name)
                                  for node in self.read_window()))

        self.activate("preferences")
        self.wait_for_title("Preferences")
        self.open_popup("alt+t")
        self.middle_of("Dark", "list item")
