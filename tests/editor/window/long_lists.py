# SPDX-License-Identifier: GPL-3.0-or-later
"""Every list is complete, however long it is: its last row can be reached and used."""

import json
import shutil
from pathlib import Path

from desktop import lev
from reader import ACCESSIBLE, ReaderTest

DATA = Path(__file__).resolve().parents[3] / "data"
MANY = 400


def numbered(pattern):
    return "".join(pattern.format(number) for number in range(MANY))


class LongLists(ReaderTest):
    def setUp(self):
        super().setUp()
        self.focus_events = self.listen("StateChanged", "focused")

    def open(self, name, text):
        path = self.folder / name
        path.write_text(text)
        self.launch(name, title=name)
        # Until the editor is on the accessibility bus, it tells nobody of the focus.
        self.wait_for(lambda: ReaderTest.focus(self) is not None)
        return path

    def stops(self):
        return [path for path, gained, _ in self.focus_events() if gained]

    def focus(self):
        """Told by the events, since it is slow to read a window with so many rows."""
        names = self.ask(self.owner(), self.stops()[-1:], "Get", ACCESSIBLE, "Name",
                         interface="org.freedesktop.DBus.Properties")
        return "".join(filter(None, names))

    def wait_for_focus(self, words):
        self.wait_for(lambda: words if words in (name := self.focus()) else name, words)

    def step(self, key):
        """Presses a key, and waits until it has moved the focus. In newer GTK, a row has its name
        only once it has scrolled into sight."""
        before = len(self.stops())
        self.keys(key)
        self.wait_for(lambda: len(self.stops()) > before and self.focus() != "")

    def tab_to(self, words, key="Tab"):
        for _ in range(80):
            self.step(key)
            if words in self.focus():
                return
        self.fail(f"{key} leads to “{self.focus()}”, and not to “{words}”")

    def test_the_last_problem_is_mended_with_the_keyboard(self):
        level = lev("@$0", "###", options="hint Go\n" + numbered("odd{} 1\n"))
        path = self.open("a.lev", level)
        self.tab_to("“odd0”")
        self.keys("End")
        self.wait_for_focus(f"“odd{MANY - 1}”")

        self.keys("Tab", "space")
        self.wait_until_modified()
        self.save_and_expect(path, level.replace(f"odd{MANY - 1} 1\n", ""))

    def test_the_export_report_lists_the_last_warning(self):
        self.open("a.lev", lev("@$0", "###", options=numbered("odd{} 1\n")))
        self.bus_call("Activate", "export", "[]", "{}")
        self.wait_for_title("Export")
        self.wait_for_control("Export…")
        self.tab_to("“odd0”")
        self.keys("End")
        self.wait_for_focus(f"“odd{MANY - 1}”")

    def test_the_history_leads_back_to_the_first_step(self):
        self.open("a.lev", lev(".@$0", "####"))
        self.keys(*["Return", "Delete"] * (MANY // 3), "Return")
        self.wait_until_modified()
        self.open_popup("ctrl+shift+h")
        self.wait_for_focus("Paint")
        self.keys("End")
        self.wait_for_focus("As it was opened")

        self.keys("Return")
        self.wait_until_modified(False)

    def test_a_hint_is_added_after_the_last(self):
        path = self.open("a.lev", lev("@$0", "###", options=numbered("hint Number {}\n")))
        self.tab_to(f"Hints {MANY + 1}", "shift+Tab")
        self.type("Last")
        self.save_and_expect(
            path, lev("@$0", "###", options=numbered("hint Number {}\n") + "hint Last\n"))

    def open_long_legend(self):
        legend = {chr(0x4E00 + number): {"dx": number + 1, "dy": 0} for number in range(MANY)}
        blank = ["..."]
        layers = {"layout": ["S.E"], "currents": blank, "hazards": blank, "entities": blank}
        return self.open("a.json", json.dumps({"layers": layers, "currentsLegend": legend,
                                               "hazardLegend": {}, "entityLegend": {}}))

    def paint_the_middle_with_the_last_entry(self, path):
        self.wait_for_focus("Map: ")
        self.keys("Right", "Return")
        self.wait_until_modified()
        self.keys("ctrl+s")
        self.wait_for(lambda: json.loads(path.read_text())["layers"]["currents"],
                      [f".{chr(0x4E00 + MANY - 1)}."])

    def test_the_last_entry_of_the_legend_is_painted_with(self):
        path = self.open_long_legend()
        self.tab_to("Current")
        self.keys("End", "Return")
        self.paint_the_middle_with_the_last_entry(path)

    def test_the_last_entry_of_the_palette_is_painted_with(self):
        path = self.open_long_legend()
        self.tab_to("Search objects", "shift+Tab")
        self.type(f"current {MANY}")
        self.keys("Return")
        self.wait_for_focus("Map: ")

        self.tab_to("Current", "shift+Tab")
        last = self.focus()
        self.step("Up")
        self.step("Down")
        self.assertEqual(self.focus(), last)
        self.keys("space")
        self.paint_the_middle_with_the_last_entry(path)

    def open_form(self, name, text):
        path = self.open(name, text)
        self.step("ctrl+u")
        return path

    def test_the_last_monster_has_a_row(self):
        self.open_form("a.txt", "rooms : 5\n" + numbered("\ndefine monster m{}\nchar : m\n"))
        self.tab_to("Name of a new monster", "shift+Tab")
        self.step("shift+Tab")
        self.step("shift+Tab")
        self.assertEqual(self.focus(), f"m{MANY - 1}")

    def test_an_entry_is_added_after_a_templates_last(self):
        traps = numbered("trap[{0}].type = {0}\n")
        path = self.open_form("a.props", f"type = cave\ntraps = {MANY}\n{traps}")
        self.tab_to("Add a Trap", "shift+Tab")
        self.step("space")
        self.assertEqual(self.focus(), "Trap type")
        self.keys("ctrl+s")
        self.wait_for(lambda: f"trap[{MANY}].type" in path.read_text())

    def test_the_last_being_has_a_row_and_a_form(self):
        path = self.open_form("beings.sects",
                              numbered("begin section b{0}\nname = Being {0}\nend section\n"))
        self.tab_to(f"Being {MANY - 1}", "shift+Tab")
        self.step("Home")
        self.tab_to("Name", "shift+Tab")
        self.type("Last")
        self.keys("ctrl+s")
        self.wait_for(lambda: path.read_text().endswith("name = Last\nend section\n"))

    def test_the_last_spare_bitmap_is_listed(self):
        shutil.copytree(DATA / "artwork/mines", self.folder / "mines")
        for number in range(MANY):
            shutil.copy(self.folder / "mines/brick.bmp", self.folder / f"mines/z{number:03}.bmp")
        self.launch("mines", title="mines")
        self.click_at(*self.middle_of("z000.bmp"), button=3)
        self.wait_for_focus("Use for")
        self.keys("Escape")
        self.wait_for_focus("z000.bmp")
        self.keys("End")
        self.wait_for_focus(f"z{MANY - 1}.bmp")
