# SPDX-License-Identifier: GPL-3.0-or-later
"""Twenty levels go from a plain folder to an exported adventure."""

import re
import zipfile

from desktop import lev
from reader import ReaderTest

NUMBERS = range(20)
WITH_FALSE_FLOOR = [0, 5, 10, 15]
FALSE_FLOOR = "+"
ON_SCREEN = 8


def name(number):
    return f"map{number}.lev"


def level(number, under_gold="#"):
    """The higher its number, the shorter the walk."""
    walk = 21 - number
    beyond_exit = FALSE_FLOOR if number in WITH_FALSE_FLOOR else "%"
    return lev("@" + "." * walk + "$0", "%" * (walk + 1) + under_gold + "%%" + beyond_exit)


class WholeSet(ReaderTest):
    def run_command(self, action, dialog):
        self.wait_for(self.has_keyboard)
        self.bus_call("Activate", action, "[]", "{}")
        self.wait_for_title(dialog)

    def card_nodes(self):
        return [node for node in self.read_window() if re.match(r"\w+\.lev", node.name)
                and any(outer.name == "Cards of the Folder" for outer in node.lineage())]

    def cards(self):
        """The names of the files, in the order of their cards."""
        return [node.name.split(":")[0] for node in self.card_nodes()]

    def pick(self, drop_down, choice):
        """Opens the list with the pointer, and goes down it with the keys."""
        before = self.windows()
        self.click_at(*self.middle_of(drop_down))
        self.wait_for(lambda: bool(self.windows() - before))
        self.xdotool("mousemove", 0, 0)  # The button's tooltip would count as a window.
        self.wait_for_control(choice)
        choices = [node.name for node in self.read_window() if node.role == "list item"
                   and any(outer.name == drop_down for outer in node.lineage())]
        self.keys("Home", *["Down"] * choices.index(choice), "Return")
        self.wait_for(lambda: len(self.windows()), len(before))

    def wait_for_cards(self, numbers):
        self.wait_for(lambda: self.cards()[:ON_SCREEN],
                      [name(number) for number in numbers[:ON_SCREEN]])

    def click_first_card(self):
        first = self.card_nodes()[0]
        self.click_at(*self.middle_of(first.name, first.role))

    def export(self, action, archive):
        self.run_command(action, "Export")
        self.click_at(*self.middle_of("Bundle"))
        self.wait_for_control("Export…")
        self.keys("alt+e")
        self.wait_for_title("Export As")
        self.wait_for(self.has_keyboard)
        self.keys("Return")
        self.wait_for(archive.exists)
        with zipfile.ZipFile(archive) as bundle:
            (adventure,) = [entry for entry in bundle.namelist() if entry.endswith(".gam")]
            return [bundle.read(line).decode() for line in bundle.read(adventure).decode().split()]

    def test_an_adventures_card_offers_nothing_that_needs_a_level(self):
        levels = self.folder / "set"
        levels.mkdir()
        (levels / "a.gam").write_text("b.lev\n")
        (levels / "b.lev").write_text(level(1))
        self.launch("set", title="set")
        self.wait_for(lambda: len(self.card_nodes()), 1)

        def offered():
            return [action for action in ("export-selected", "set-in-selected")
                    if "true" in self.bus_call("Describe", action)]

        self.click_first_card()
        self.wait_for(offered, ["export-selected", "set-in-selected"])
        self.keys("Left")
        self.wait_for(offered, ["export-selected"])

    def test_a_folder_is_searched_changed_sorted_and_exported(self):
        levels = self.folder / "set"
        levels.mkdir()
        for number in NUMBERS:
            (levels / name(number)).write_text(level(number))
        (levels / "gone.lev").symlink_to("nowhere")

        def texts():
            return [(levels / name(number)).read_bytes().decode() for number in NUMBERS]

        self.launch("set", title="set")
        self.wait_for_cards(NUMBERS)
        self.pick("Filter by Object", "False diggable floor")
        self.wait_for_cards(WITH_FALSE_FLOOR)
        self.pick("Filter by Object", "Any Object")

        self.keys("ctrl+shift+f")
        self.wait_for(self.focus, "Find")
        self.type("%#\t\t%%")
        self.wait_for_control("Replace All…")
        self.keys("alt+a")
        self.wait_for_title(str(len(NUMBERS)))
        self.keys("Return")
        self.wait_for(texts, [level(number, under_gold="%") for number in NUMBERS])
        self.wait_for_title("set")
        self.keys("ctrl+z")
        self.wait_for(texts, [level(number) for number in NUMBERS])
        self.keys("Escape")

        shortest_first = NUMBERS[::-1]
        self.pick("Sort By", "Best run")
        self.wait_for_cards(shortest_first)
        self.click_first_card()
        self.keys("ctrl+a")
        self.run_command("adventure-of-selected", "New Adventure")
        self.wait_for(self.has_keyboard)
        self.keys("Return")
        self.wait_for_title("adventure.gam")
        listed = [name(number) for number in shortest_first]
        self.assertEqual((levels / "adventure.gam").read_text().split(), listed)

        self.run_command("show-folder", "set")
        self.click_first_card()
        self.keys("F2")
        self.wait_for_title("Rename")
        self.wait_for(self.has_keyboard)
        self.type("first")
        self.keys("Return")
        self.wait_for(lambda: (levels / "adventure.gam").read_text().split(),
                      ["first.lev", *listed[1:]])
        self.wait_for_title("set")
        self.wait_for(lambda: self.cards()[:1], ["first.lev"])

        # The renamed card is still selected, so the next one makes two.
        second = self.card_nodes()[1]
        self.xdotool("mousemove", *self.middle_of(second.name, second.role),
                     "keydown", "ctrl", "click", 1, "keyup", "ctrl")
        self.assertEqual(self.export("export-selected", levels / "selection.zip"),
                         [level(number) for number in shortest_first[:2]])

        self.wait_for_title("set")
        self.keys("ctrl+Tab")
        self.wait_for_title("adventure.gam")
        self.assertEqual(self.export("export", levels / "adventure.zip"),
                         [level(number) for number in shortest_first])
