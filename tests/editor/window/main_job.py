# SPDX-License-Identifier: GPL-3.0-or-later
"""Drawing, playing and saving a PyRunner level."""

from desktop import WindowTest, lev


class MainJob(WindowTest):
    def test_open_paint_undo_win_return_save(self):
        def level(floor):
            text = lev("", ".@.....$0", floor, "...^^^^") + "; kept\nmystery line"
            return text.replace("\n", "\r\n")

        path = self.edit("gap.lev", level("###....##"))
        self.keys("F5")
        self.xdotool("keydown", "Right")
        self.wait_for_state("outcome", "died")
        self.xdotool("keyup", "Right", "key", "Escape")
        self.wait_for_state("outcome", "")
        self.wait_for(lambda: self.find_level() is not None)

        self.drag((3, 2), (6, 2))
        self.drag((5, 0), (5, 1))
        self.keys("ctrl+z", "F5")
        self.xdotool("keydown", "Right")
        self.wait_for_state("outcome", "won")
        self.xdotool("keyup", "Right", "key", "ctrl+z", "Escape")
        self.wait_for_state("outcome", "")
        self.assertEqual(path.read_bytes().decode(), level("###....##"))
        self.save_and_expect(path, level("#########"))

    def test_keyboard_painting(self):
        path = self.edit("keys.lev", lev("", "", "@"))
        self.keys("Return", "Down", "Insert")
        self.type("=e$@ix")
        self.keys("ctrl+z", "Insert", "e", "Left", "Left", "Left", "Return")
        self.wait_for_state("tool", "eraser")
        self.save_and_expect(path, lev("#", "=e.@"))

    def test_pick_and_right_button(self):
        path = self.edit("mouse.lev", lev("T%%%"))
        self.keys("i")
        self.drag((0, 0))
        self.drag((0, 1), (2, 1))
        self.drag((1, 0), (2, 0), button=3)
        self.save_and_expect(path, lev("T..%", "TTT"))

    def test_rewind_undoes_a_win_and_steps_go_on_from_there(self):
        self.edit("steps.lev", lev("@$0", "###"))
        self.keys("F5", "F6", "Right", "F7", "Right", "F7")
        self.wait_for_state("outcome", "won")
        self.xdotool("keydown", "BackSpace")
        self.wait_for_state("outcome", "playing")
        self.xdotool("keyup", "BackSpace")
        self.keys("Right", "F7", "Right", "F7")
        self.wait_for_state("outcome", "won")

    def test_play_from_the_cursor(self):
        self.edit("cursor.lev", lev("@%.", "%%.", "..$", "..0", "..%"))
        self.keys("Right", "Right", "shift+F5")
        self.wait_for_state("outcome", "playing")
        self.keys("space")
        self.wait_for_state("outcome", "won")

    def test_typing_a_title_is_one_step_and_steals_no_tool_key(self):
        path = self.edit("title.lev", lev("@", options="meta A\n"))
        self.click_at(1250, 233)
        self.keys("End")
        self.type(" <b>ie & %s")
        self.keys("Return")
        self.save_and_expect(path, lev("@", options="meta A <b>ie & %s\n"))
        self.assertEqual(self.state("tool"), "brush")
        self.keys("ctrl+z")
        self.save_and_expect(path, lev("@", options="meta A\n"))
