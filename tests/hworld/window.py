# SPDX-License-Identifier: GPL-3.0-or-later
"""An H-World in the real window."""

from desktop import WindowTest
from reader import ReaderTest

TEMPLATE = """type = file
title = {name}
file = ./{name}.lvl
width = 6
height = 3
random_chance = 0
unseen = 0
floor = 10
exits = 1
exit[0].level = ./{other}.props
"""
LAYOUT = """section description
width = 6
height = 3
end section
section legend
end section
section map
######
#@+.0#
######
end section
"""


class Walk(WindowTest):
    def test_walks_into_another_template_and_back(self):
        for name, other in ("yard", "cellar"), ("cellar", "yard"):
            (self.folder / f"{name}.props").write_text(TEMPLATE.format(name=name, other=other))
            (self.folder / f"{name}.lvl").write_text(LAYOUT)
        self.launch("yard.props", title="yard.props")
        self.keys("F5")
        self.wait_for_state("place", "yard.props")
        self.keys("Right", "Right", "Right")
        self.wait_for_state("place", "cellar.props")
        self.keys("Left", "Right")
        self.wait_for_state("place", "yard.props")
        self.keys("BackSpace")
        self.wait_for_state("place", "cellar.props")
        self.keys("Escape")
        self.wait_for_state("place", "")


class Exits(ReaderTest):
    def test_removing_an_exit_leaves_the_other_leading_where_it_did(self):
        path = self.folder / "yard.props"
        both = TEMPLATE.replace("exits = 1", "exits = 2") + "exit[1].level = ./cellar.props\n"
        path.write_text(both.format(name="yard", other="attic"))
        (self.folder / "yard.lvl").write_text(LAYOUT.replace("#@+.0#", "#@1.0#"))
        for name in "attic", "cellar":
            (self.folder / f"{name}.props").write_text("type = cave\nunseen = 0\nfloor = 10\n")
        self.launch("yard.props", title="yard.props")
        self.keys("ctrl+u")
        self.click_at(*self.middle_of("Remove the Exit"))
        self.wait_until_modified()

        self.keys("F5")
        self.wait_for_state("place", "yard.props")
        self.keys("Right")
        self.wait_for_state("place", "cellar.props")


class Beings(ReaderTest):
    def test_choosing_a_being_goes_to_its_section_and_does_not_hang(self):
        path = self.folder / "beings.sects"
        text = "".join(f"begin section {name}\nalive = 1\nend section\n" for name in ("rat", "bat"))
        path.write_text(text)
        self.launch(path.name, title=path.name)
        self.click_at(*self.middle_of("bat"))
        self.keys("Return")
        self.save_and_expect(path, text.replace("begin section bat", "\nbegin section bat"))


class WorldMap(WindowTest):
    def test_an_exit_is_added_from_the_keyboard(self):
        cave = "type = cave\nunseen = 0\nfloor = 10\n"
        (self.folder / "a.props").write_text(cave + "exits = 1\nexit[0].level = [module]/b.props\n")
        (self.folder / "b.props").write_text(cave + "exits = 0\n")
        self.launch("a.props", title="a.props")
        self.keys("F9", "F9")
        self.wait_for_state("preview", "world")
        self.keys("shift+F9", "Down", "e", "Up", "Return", "Down", "Return")
        self.wait_for_title("• b.props")
        self.save_and_expect(self.folder / "b.props",
                             cave + "exits = 1\nexit[0].level = [module]/a.props\n")


class Building(ReaderTest):
    def test_a_level_is_linked_parted_and_kept(self):
        cave = "type = cave\nunseen = 0\nfloor = 10\n"
        path = self.folder / "a.props"
        path.write_text(cave + "exits = 0\n")
        self.launch(path.name, title=path.name)
        self.keys("F9", "F9")
        self.wait_for_state("preview", "world")
        self.keys("shift+F9")
        self.open_popup("Menu")
        self.keys("n")
        self.wait_for(self.focus, "Name of the new file")
        self.keys("b", "Return")
        self.wait_for(path.read_text, cave + "exits = 1\nexit[0].level = ./b.props\n")
        self.middle_of("b")
        self.assertIn("exit[0].level = ./a.props", (self.folder / "b.props").read_text())

        self.wait_for(self.has_keyboard)
        self.open_popup("Menu")
        self.keys("Up", "Return")
        self.wait_until_modified()
        self.save_and_expect(path, cave + "exits = 0\n")

        self.bus_call("Activate", "keep-map", "[]", "{}")
        self.wait_for(self.focus, "Name of the new file")
        self.keys("Return")
        self.wait_for_title("a.lvl")
        self.assertIn("file = ./a.lvl", path.read_text())

        self.keys("ctrl+w")
        self.wait_for_title("a.props")
        self.keys("ctrl+z")
        self.wait_for(path.read_text, cave + "exits = 0\n")
        self.wait_for((self.folder / "a.lvl").exists, False)


class Forms(WindowTest):
    def test_a_title_that_is_typed_over_keeps_its_line(self):
        path = self.folder / "a.props"
        path.write_text("title = Old\ntype = cave\nunseen = 0\nfloor = 10\n")
        self.launch("a.props", title="a.props")
        self.keys("ctrl+u", "Tab", "ctrl+a", "n", "e", "w")
        self.save_and_expect(path, "title = new\ntype = cave\nunseen = 0\nfloor = 10\n")
