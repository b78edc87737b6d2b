# SPDX-License-Identifier: GPL-3.0-or-later
"""Keys that are typed faster than dialogs and menus come and go do what slow ones would."""

import json
import unittest

from desktop import ON_WAYLAND, WindowTest, lev


class TypeAhead(WindowTest):
    def test_before_a_dialog_is_on_the_screen(self):
        path = self.edit("ahead.lev", lev("@.$"))
        with self.stalled():
            self.keys("ctrl+i", "2", "space", "0", "Return", "n")
            self.type("Too easy")
            self.keys("Return", "Home", "ctrl+i", "x", "Escape", "ctrl+i", "e", "a", "alt+g")
            self.keys("Down", "Return")
        self.save_and_expect(path, lev("@.$", "..#"))
        (level,) = json.loads(path.with_suffix(".design").read_text())["levels"]
        self.assertEqual(level["notes"], {"2,0": "Too easy"})

    @unittest.skipIf(ON_WAYLAND, "GTK drops the keys that were sent to a window that has gone")
    def test_before_a_dialog_has_left_the_screen(self):
        path = self.edit("behind.lev", lev("@"))
        self.keys("ctrl+i")
        self.wait_for(lambda: self.title() == "Go to a Cell" and self.has_keyboard())
        with self.stalled():
            self.keys("2", "space", "1", "Return", "Right", "Return", "ctrl+s")
        self.wait_for(path.read_text, lev("@", "...#"))

    def test_a_pointer_at_rest_leaves_the_cursor_where_a_dialog_put_it(self):
        path = self.edit("rest.lev", lev("@"))
        self.xdotool("mousemove", *self.places([(3, 2)], 40)[0])
        self.keys("ctrl+i")
        self.wait_for(lambda: self.title() == "Go to a Cell" and self.has_keyboard())
        self.keys("1", "space", "0", "Return")
        self.wait_for(lambda: ".lev" in self.title() and self.has_keyboard())

        # An edit lays the window out anew, after which GTK repeats the last motion.
        self.keys("Return")
        self.wait_until_modified()
        self.wait_for(lambda: self.pixels() == self.pixels())
        self.keys("Right", "Return")
        self.save_and_expect(path, lev("@##"))

    @unittest.skipIf(ON_WAYLAND, "Weston refuses a menu to a key that has been released")
    def test_through_the_palette_and_a_menu(self):
        path = self.edit("menus.lev", lev("=$"))
        with self.stalled():
            self.keys("ctrl+shift+p")
            self.type("shift level rig")
            self.keys("Return", "Return", "Down", "Menu", "m", "Right", "Return", "ctrl+s")
        self.wait_for(path.read_text, lev("#=$", ".#"))
        self.wait_for(path.with_suffix(".design").exists)
        (level,) = json.loads(path.with_suffix(".design").read_text())["levels"]
        self.assertEqual(level["cells"], ["0,1"])
