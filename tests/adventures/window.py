# SPDX-License-Identifier: GPL-3.0-or-later
"""An adventure in the real window."""

from pathlib import Path

from desktop import WindowTest, lev

CARDS = [(150, 190), (420, 190), (690, 190)]


class Adventure(WindowTest):
    def open_trip(self, text):
        for name in "abc":
            (self.folder / f"{name}.lev").write_text(lev("@$0", "%%%"))
        path = self.folder / "trip.gam"
        path.write_bytes(text.encode())
        self.launch("trip.gam", title="trip.gam")
        self.wait_for(lambda: all(sum(self.pixel(*card)) < 150 for card in CARDS))
        return path

    def test_levels_are_reordered_by_dragging_and_by_keys(self):
        path = self.open_trip("; trip\r\na.lev\r\n.\\b.lev\r\nc.lev")
        self.drag_and_drop(CARDS[0], (250, 200), CARDS[1], (680, 190), CARDS[2])
        self.wait_until_modified()
        self.save_and_expect(path, "; trip\r\n.\\b.lev\r\nc.lev\r\na.lev")
        self.keys("alt+Left", "Left", "Delete")
        self.save_and_expect(path, "; trip\r\na.lev\r\nc.lev")
        self.keys("ctrl+z", "ctrl+z", "ctrl+z")
        self.save_and_expect(path, "; trip\r\na.lev\r\n.\\b.lev\r\nc.lev")
        self.xdotool("mousemove", *CARDS[1], "click", "--repeat", 2, "--delay", 60, 1)
        self.wait_for_title("b.lev")

    def test_playing_on_to_the_end_keeps_a_score(self):
        self.open_trip("a.lev\nb.lev\nc.lev\n")
        self.keys("Right", "shift+F5")
        for _ in range(2):
            self.wait_for_state("outcome", "playing")
            self.keys("Right", "Right")
            self.wait_for_state("outcome", "won")
            self.keys("Return")
        self.wait_for_state("outcome", "")
        scores = self.folder / ".state/levelwright/scores.ini"
        self.assertIn("1=3500;2;3;1;0;", scores.read_text())
        self.assertEqual(list(self.folder.glob("*.sco")), [])


class Folder(WindowTest):
    def run_command(self, words):
        self.open_popup("ctrl+shift+p")
        self.type(words)
        self.keys("Return")

    def test_levels_are_found_trashed_brought_back_and_made_an_adventure(self):
        levels = self.folder / "set"
        levels.mkdir()
        text = lev("@$0", "%%%")
        for name in ("hill10", "hill2", "lake"):
            (levels / f"{name}.lev").write_text(text)
        (levels / "hill2.proof").write_text("mine")
        self.launch("set", title="set")
        self.wait_for(lambda: sum(self.pixel(400, 200)) < 150)

        self.type("hill")
        self.wait_for(lambda: sum(self.pixel(950, 200)) > 600)
        self.click_at(400, 200)
        self.keys("ctrl+a", "Delete")
        self.wait_for(lambda: sorted(path.name for path in levels.iterdir()), ["lake.lev"])
        trash = Path(self.environment["HOME"], ".local/share/Trash/files")
        self.assertEqual((trash / "hill2.lev").read_text(), text)
        self.wait_for(lambda: sum(self.pixel(400, 200)) > 600)
        self.keys("ctrl+z")
        self.wait_for(lambda: sum(self.pixel(680, 200)) < 150)
        self.assertEqual((levels / "hill2.proof").read_text(), "mine")

        self.click_at(680, 200)
        self.keys("ctrl+a")
        self.run_command("make an adventure")
        self.wait_for_title("New Adventure")
        self.choose_file("set/hills.gam", until=lambda: "hills.gam" in self.title())
        self.assertEqual((levels / "hills.gam").read_text(), "hill2.lev\nhill10.lev\n")

        self.wait_for(self.has_keyboard)
        self.open_popup("ctrl+p")
        self.type("lak")
        self.keys("Return")
        self.wait_for_title("lake.lev")
