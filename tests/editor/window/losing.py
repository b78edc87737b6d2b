# SPDX-License-Identifier: GPL-3.0-or-later
"""Crashes, and files that change behind the editor's back."""

from desktop import EDITOR, WindowTest, lev


class Losing(WindowTest):
    def drafts(self):
        return [path.read_text() for path in self.folder.glob(".state/**/*.draft")]

    def shows_error_bar(self):
        red, green, blue = self.pixel(1000, 66)
        return red > max(green, blue) + 20

    def kill(self):
        self.editor.kill()
        self.editor.wait()
        self.wait_for(lambda: self.state("tool"), None)

    def test_edits_come_back_after_kill_9_untitled_ones_too(self):
        path = self.edit("work.lev", lev("@"))
        self.keys("Down", "Return", "ctrl+n")
        self.wait_for_title("Untitled 1.lev")
        self.keys("Return")
        self.wait_for(lambda: len(self.drafts()), 2)
        self.kill()
        self.assertEqual(path.read_text(), lev("@"))

        self.launch(title="• Untitled 1.lev")
        self.wait_for(lambda: self.find_level() is not None)
        self.keys("shift+Right", "ctrl+c")
        self.wait_for(self.clipboard, b"#.\n")
        self.keys("alt+d")
        self.wait_for_title("• work.lev")
        self.save_and_expect(path, lev("@", "#"))
        self.wait_for(self.drafts, [])

    def test_recovered_changes_can_be_discarded(self):
        path = self.edit("work.lev", lev("@"))
        self.keys("Return")
        self.wait_for(lambda: len(self.drafts()), 1)
        self.kill()
        self.launch("work.lev", title="• work.lev")
        self.wait_for(lambda: self.find_level() is not None)
        self.keys("alt+d")
        self.wait_until_modified(False)
        self.keys("ctrl+q")
        self.wait_for(self.editor.poll, 0)
        self.assertEqual((path.read_text(), self.drafts()), (lev("@"), []))

    def test_a_bar_says_that_work_is_unprotected_until_a_draft_is_written(self):
        obstacle = self.folder / ".state/levelwright/recovery"
        obstacle.parent.mkdir(parents=True)
        obstacle.write_text("a file in the place of the folder")
        self.edit("work.lev", lev("@"))
        self.keys("Down", "Return")
        self.wait_for(self.shows_error_bar)

        obstacle.unlink()
        self.wait_for(lambda: len(self.drafts()), 1)
        self.wait_for(self.shows_error_bar, False)

    def test_no_passing_key_settles_a_conflict(self):
        path = self.edit("both.lev", lev("@"))
        self.keys("Down", "Return")
        self.wait_until_modified()
        path.write_text(lev("@$"))
        self.wait_for(lambda: "true" in self.bus_call("Describe", "keep-mine"))
        self.keys("ctrl+s", "Return", "Escape", "ctrl+s", "e")
        self.wait_for_state("tool", "eraser")
        self.assertEqual(path.read_text(), lev("@$"))
        self.keys("alt+m")
        self.wait_for(lambda: "false" in self.bus_call("Describe", "keep-mine"))
        self.save_and_expect(path, lev("@", "#"))

    def test_a_file_is_open_once_and_its_duplicate_has_no_name(self):
        path = self.edit("once.lev", lev("@"))
        (self.folder / "link.lev").symlink_to(path)
        self.bus_call("Activate", "duplicate-tab", "[]", "{}")
        self.wait_for_title("• Untitled 1.lev")
        self.output(EDITOR, self.folder / "link.lev")
        self.wait_for_title("once.lev")
        self.keys("ctrl+w")
        self.wait_for_title("• Untitled 1.lev")
        self.keys("ctrl+s")
        self.wait_for_title("Save As")

    def test_a_tab_that_is_dragged_about_keeps_its_draft_and_is_asked_about(self):
        self.edit("first.lev", lev("@"))
        self.keys("Return", "ctrl+n")
        self.wait_for(lambda: len(self.drafts()), 1)
        self.drag_on_screen((120, 78), (130, 120), (300, 300), (600, 400))
        self.bus_call("Activate", "quit", "[]", "{}")
        self.wait_for_title("Save Changes?")
        self.assertEqual(len(self.drafts()), 1)

    def test_a_hint_that_is_emptied_is_gone_when_the_level_is_saved(self):
        path = self.edit("hint.lev", lev("@", options="hint Old\n"))
        self.click_at(1200, 588)
        self.keys("ctrl+a", "BackSpace")
        self.save_and_expect(path, lev("@", options=""))
