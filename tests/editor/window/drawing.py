# SPDX-License-Identifier: GPL-3.0-or-later
"""Selections, the clipboard, stamps, notes, the command palette and the source view."""

import json
from pathlib import Path

from desktop import WindowTest, lev

EXAMPLES = Path(__file__).resolve().parents[3] / "data/examples"


class Drawing(WindowTest):
    def test_drag_to_move_and_flip(self):
        path = self.edit("move.lev", lev("<=@", "....$"))
        self.keys("s")
        self.drag((0, 0), (2, 0))
        self.drag((1, 0), (4, 1), (6, 2))
        self.keys("x", "Right")
        self.save_and_expect(path, lev("", "....$", "......@=>"))

    def test_escape_cancels_a_shape(self):
        path = self.edit("shape.lev", lev("@"))
        self.keys("r")
        start, end = self.places([(2, 2), (9, 9)], 40)
        self.xdotool("mousemove", *start, "mousedown", 1, "mousemove", *end)
        self.wait_until_modified()
        self.xdotool("key", "Escape", "mouseup", 1)
        self.wait_until_modified(False)
        self.drag((1, 0), (3, 2))
        self.save_and_expect(path, lev("@###", ".#.#", ".###"))

    def test_copy_and_paste_as_text(self):
        path = self.edit("text.lev", lev("=$", "%%"))
        self.keys("shift+Right", "shift+Down", "ctrl+c")
        self.wait_for(self.clipboard, b"=$\n%%\n")
        self.put_on_clipboard("map  -@\nmap  ^^\n")
        self.keys("Escape", "Right", "ctrl+v")
        self.wait_until_modified()
        self.save_and_expect(path, lev("=$", "%%-@", "..^^"))

    def test_a_stamp_and_the_tabs_outlast_the_editor(self):
        path = self.edit("stamp.lev", lev("<$"))
        self.keys("shift+Right", "ctrl+3", "ctrl+q")
        self.wait_for(self.editor.poll, 0)
        self.launch(title="stamp.lev")
        self.wait_for(lambda: self.find_level() is not None)
        self.keys("3", "x", "Down", "Return")
        self.save_and_expect(path, lev("<$", "$>"))

    def answer_dialog(self, key, text):
        """Presses a key that opens a dialog, types into that and confirms it."""
        title = self.title()
        self.keys(key)
        self.wait_for(lambda: self.title() not in ("", title) and self.has_keyboard())
        self.type(text)
        self.keys("Return")
        self.wait_for(lambda: ".lev" in self.title() and self.has_keyboard())

    def test_notes_and_marks_are_made_found_and_moved(self):
        path = self.edit("notes.lev", lev("@.$"))
        self.answer_dialog("ctrl+i", "2, 0")
        without_menu = self.windows()
        self.open_popup("Menu")
        self.keys("m")
        self.wait_until_modified()
        self.wait_for(lambda: self.windows() <= without_menu and self.has_keyboard())
        self.answer_dialog("n", "<b>Too easy & short")
        self.keys("Home")
        self.answer_dialog("ctrl+i", "easy")
        self.keys("shift+Left", "Down")
        self.save_and_expect(path, lev("@", "..$"))
        self.assertEqual(json.loads(path.with_suffix(".design").read_text())["levels"], [
            {"extension": "lev", "level": "1", "cells": ["2,1"],
             "notes": {"2,1": "<b>Too easy & short"}}])

    def test_the_command_palette_and_the_history(self):
        path = self.edit("commands.lev", lev("=$"))
        self.open_popup("ctrl+shift+p")
        self.type("shift level rig")
        self.keys("Return")
        self.wait_until_modified()
        self.save_and_expect(path, lev(".=$"))
        self.open_popup("ctrl+shift+h")
        self.keys("Down", "Return")
        self.wait_until_modified()
        self.save_and_expect(path, lev("=$"))

    def test_the_source_view_shares_the_document_and_its_undo(self):
        original = lev("@").replace("\n", "\r\n")
        path = self.edit("source.lev", original)
        self.keys("Down", "Return", "ctrl+u")
        self.wait_for_state("view", "source")
        self.type("; b")
        self.keys("Return")
        self.save_and_expect(path, "; b\r\n" + lev("@", "#").replace("\n", "\r\n"))
        self.keys(*["ctrl+z"] * 5)
        self.save_and_expect(path, original)

    def test_the_brush_stays_the_same_from_level_to_level(self):
        path = self.edit("first.lev", lev("="))
        self.keys("i", "Return", "l", "ctrl+n")
        self.wait_for_title("Untitled 1.lev")
        self.assertEqual(self.state("tool"), "line")
        self.keys("Return", "shift+Right", "ctrl+c")
        self.wait_for(self.clipboard, b"=.\n")
        self.assertEqual(path.read_text(), lev("="))

    def test_a_line_break_pasted_into_a_title_becomes_a_space(self):
        path = self.edit("title.lev", lev("@", options="meta A\n"))
        self.put_on_clipboard("\nnumstages 0\r\nB")
        self.click_at(1250, 233)
        self.keys("End", "ctrl+v")
        self.wait_until_modified()
        self.save_and_expect(path, lev("@", options="meta A numstages 0 B\n"))


class Frames(WindowTest):
    """GTK warns of a widget that it must leave out of a frame, since its layout came too late."""

    def setUp(self):
        super().setUp()
        self.environment |= {"G_DEBUG": "fatal-warnings"}

    def test_the_scroll_bars_go_when_another_level_fits(self):
        self.edit("caves.maps", (EXAMPLES / "three-caves.maps").read_text())
        self.keys("ctrl+plus", "ctrl+plus")
        self.wait_for(self.find_level, None)
        self.keys("alt+Next")
        self.wait_for(lambda: self.find_level() is not None)
        self.assertIsNone(self.editor.poll())

    def test_the_source_grows_by_a_line(self):
        text = lev("@") + "; note\n" * 60
        path = self.edit("long.lev", text)
        self.keys("ctrl+u")
        self.wait_for(self.find_level, None)
        self.keys(*["Return"] * 10)
        self.save_and_expect(path, "\n" * 10 + text)
