# SPDX-License-Identifier: GPL-3.0-or-later
"""The ways into the manual, which the editor shows itself."""

from desktop import lev
from reader import ReaderTest


class Help(ReaderTest):
    def expect_page(self, title, *, then_back_at):
        self.wait_for(self.title, f"{title} – Help")
        self.wait_for(self.has_keyboard)
        self.keys("Escape")
        self.wait_for_title(then_back_at)

    def test_help_is_about_what_is_in_front(self):
        self.launch()
        self.keys("F1")
        self.expect_page("A first level in five minutes", then_back_at="Levelwright")
        self.keys("ctrl+shift+p")
        self.type("new level")
        self.keys("Return")
        self.wait_for_title("Untitled")
        for keys, title in [(["F1"], "The editor"), (["F3", "F1"], "Studying a level"),
                            (["ctrl+u", "F1"], "PyRunner")]:
            self.keys(*keys)
            self.expect_page(title, then_back_at="– Levelwright")

        # Several games have a rule of this name.
        self.bus_call("Activate", "open-example", "[<'three-caves.maps'>]", "{}")
        self.bus_call("Activate", "explain", "[<'no-exit'>]", "{}")
        self.expect_page("Boulderdash", then_back_at="three-caves")

    def test_the_guide_leaves_the_map_and_the_keyboard_to_the_reader(self):
        self.launch()
        self.keys("alt+m")
        self.wait_for_title("Untitled")
        self.click_at(*self.middle_of("Next Step"))
        self.wait_for_control("Previous Step")
        self.keys("Return")
        self.wait_until_modified()

        self.click_at(*self.middle_of("Close the Guide"))
        self.wait_for(lambda: any(node.name == "Next Step" for node in self.read_window()), False)

    def test_a_search_lists_sections_and_leads_to_them(self):
        self.launch()
        self.keys("F1")
        self.wait_for_title("– Help")
        self.wait_for(self.has_keyboard)

        # Typing starts a search. The words may be in any order and letter case, and cut short.
        self.type("SKIN oni")
        self.click_at(*self.middle_of("Artwork › The close-up"))
        self.wait_for(self.title, "Artwork – Help")

        # Back returns to the search, and Ctrl+F starts another. A title comes before a mention.
        self.keys("alt+Left")
        self.wait_for_control("Artwork › The close-up")
        self.keys("ctrl+f")
        self.type("flatpak")
        self.keys("Return")
        self.wait_for(self.title, "Installing – Help")

        # What is typed is never a pattern, and the first Esc closes only the search.
        self.type("([*\\")
        self.keys("Return", "Escape")
        self.type("xscavenger")
        self.keys("Return")
        self.expect_page("KGoldrunner and XScavenger", then_back_at="Levelwright")

    def test_a_problem_leads_to_its_explanation(self):
        self.edit("bare.lev", lev("@.$.0", "%%%%%"))
        self.click_at(*self.middle_of("Explain This Problem"))
        self.expect_page("Checks", then_back_at="bare.lev")
