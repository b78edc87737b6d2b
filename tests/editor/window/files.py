# SPDX-License-Identifier: GPL-3.0-or-later
"""Opening, closing and the questions that guard unsaved work."""

from desktop import WindowTest, lev


class Files(WindowTest):
    def shows_an_error(self):
        red, green, blue = self.pixel(1000, 62)
        return red > green + 20 and red > blue + 20

    def test_each_bad_file_gets_a_message_in_the_window(self):
        (self.folder / "empty.lev").touch()
        (self.folder / "picture.lev").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
        (self.folder / "folder.lev").mkdir()
        with open(self.folder / "huge.lev", "wb") as huge:
            huge.truncate(1 << 30)
        for name in ("empty.lev", "picture.lev", "folder.lev", "missing.lev", "huge.lev"):
            with self.subTest(name):
                self.launch(name)
                self.wait_for(self.shows_an_error)
                self.keys("ctrl+q")
                self.wait_for(self.editor.poll, 0)

    def test_quitting_asks_and_can_be_cancelled_or_saved(self):
        path = self.edit("work.lev", lev(""))
        self.keys("Return", "ctrl+q")
        self.wait_for_title("Save Changes?")
        self.keys("Escape")
        self.wait_for_title("• work.lev")
        self.assertEqual(path.read_text(), lev(""))
        self.keys("ctrl+q")
        self.wait_for_title("Save Changes?")
        self.keys("Return")
        self.wait_for(self.editor.poll, 0)
        self.assertEqual(path.read_text(), lev("#"))

    def test_discarding_leaves_the_file_alone(self):
        path = self.edit("work.lev", lev(""))
        self.keys("Return", "ctrl+w")
        self.wait_for_title("Save Changes?")
        self.keys("alt+d")
        self.wait_for(self.title, "Levelwright")
        self.assertEqual(path.read_text(), lev(""))

    def test_a_new_level_is_saved_complete(self):
        self.launch()
        self.keys("ctrl+n")
        self.wait_for_title("Untitled 1.lev")
        self.keys("ctrl+s")
        self.wait_for_title("Save As")
        self.choose_file("first.lev", until=lambda: "first.lev" in self.title())
        text = (self.folder / "first.lev").read_text()
        self.assertIn("vertwrap false\n", text)
        self.assertEqual(text.count("\nmap  "), 22)
