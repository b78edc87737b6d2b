# SPDX-License-Identifier: GPL-3.0-or-later
"""Renaming, locating and saving an adventure's files in the real window."""

from desktop import WindowTest, lev

LEVEL = lev("@$0", "%%%")


class Moving(WindowTest):
    def open_trip(self, text):
        for name in ("a.lev", "b2.lev"):
            (self.folder / name).write_text(LEVEL)
        path = self.folder / "trip.gam"
        path.write_text(text)
        self.launch("trip.gam", title="trip.gam")
        return path

    def answer(self, question, key, then):
        self.wait_for_title(question)
        self.keys(key)
        self.wait_for_title(then)

    def rename(self, name, then):
        self.keys("F2")
        self.wait_for_title("Rename or Move")
        self.type(name)
        self.answer("Rename or Move", "Return", then)

    def save_as(self, name):
        self.keys("ctrl+shift+s")
        self.wait_for_title("Save As")
        self.choose_file(name, until=lambda: self.title() != "Save As")

    def test_the_adventure_keeps_up_with_its_levels(self):
        path = self.open_trip("a.lev\nb.lev\n")
        self.rename("old/first", "trip.gam")
        self.wait_for(path.read_text, "old/first.lev\nb.lev\n")
        self.keys("ctrl+z")
        self.wait_for(path.read_text, "a.lev\nb.lev\n")
        self.wait_for(lambda: not (self.folder / "old").exists())

        self.keys("Right", "Return")
        self.answer("Locate the Level", "Return", "trip.gam")
        self.wait_until_modified()
        self.save_and_expect(path, "a.lev\nb2.lev\n")

        (self.folder / "lists").mkdir()
        self.save_as("lists/copy.gam")
        self.wait_for_title("copy.gam")
        self.assertEqual((self.folder / "lists/copy.gam").read_text(), "../a.lev\n../b2.lev\n")

        self.keys("Return")
        self.wait_for_title("b2.lev")
        self.rename("second", "second.lev")
        self.save_as("third.lev")
        self.answer("List the New File", "Return", "third.lev")
        self.wait_for(path.read_text, "a.lev\nthird.lev\n")
        self.assertTrue((self.folder / "second.lev").exists())

    def test_a_readme_is_saved_as_it_is_typed_and_never_written_over_another(self):
        self.open_trip("a.lev\n")
        readme = self.folder / "README.txt"
        self.keys("alt+r")
        self.type("Dig!")
        self.wait_for(lambda: readme.exists() and readme.read_text(), "Dig!")
        self.keys("ctrl+z")
        self.wait_for(lambda: readme.read_text() != "Dig!")

        with self.stalled():
            self.type("Mine")
            readme.unlink()
            readme.mkdir()
        self.wait_for_title("• README.txt")
