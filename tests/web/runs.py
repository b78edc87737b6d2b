# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs leave the page as text or as a link, and come back to be watched."""

import subprocess

from player import CLI, EXAMPLES, PlayerTest

EASY = "@.$.0"
DEADLY = "@.$.!.....0"
# Only at difficulty 2 is there an exit.
CAVES = "[BDCFF]\n[game]\n" + "".join(
    f"[cave]\nName={name}\nSize=6 4\nDiamondsRequired=0\n[objects]\nPoint=1 1 INBOX\n"
    "[Level=2]\nPoint=2 1 OUTBOX\n[/Level]\n[/objects]\n[/cave]\n"
    for name in ("First", "Ann's (*) cave")) + "[/game]\n[/BDCFF]\n"


class Runs(PlayerTest):
    def setUp(self):
        super().setUp()
        self.stop_clock()

    def paste(self, text=None):
        """Pastes into Watch a Run, from the clipboard if there is no text."""
        self.tab.click("#open-paste")
        if text is None:
            self.tab.call("Input.dispatchKeyEvent", type="keyDown", commands=["paste"])
        else:
            self.tab.call("Input.insertText", text=text)
        self.tab.press("Enter")

    def test_a_lost_run_is_copied_and_watched_to_the_same_end(self):
        self.open(self.adventure(DEADLY, EASY))
        for button in "#copy-text", "#copy-link":
            with self.subTest(button=button):
                self.begin()
                self.hold("ArrowRight", 1.5)
                self.choose("copy")
                self.tab.click(button)
                self.assertIn("is copied", self.text("#share-status"))
                self.tab.press("Escape")
                self.choose("leave")

                self.paste()
                self.pass_time(1.5)
                self.assertEqual(self.menu_title(), "Caught by an enemy")
                self.assertEqual(self.text("#menu-heading"), "A run of Hall 1")
                self.choose("leave")

    def test_a_run_holds_only_the_last_life(self):
        self.open(self.adventure(EASY))
        self.begin()
        self.hold("ArrowLeft", 0.5)
        self.tab.press("KeyR")
        self.hold("ArrowRight", 1.5)
        self.assertEqual(self.run_so_far(), "level=1&id=1.lev&seed=1&moves=r4")

    def test_a_refused_clipboard_leaves_the_link_selected(self):
        self.tab.run_before_pages("""document.execCommand = () => false;
            navigator.clipboard.writeText = () => Promise.reject(new Error("Refused"))""")
        self.open(self.adventure(EASY))
        self.begin()
        self.hold("ArrowRight", 1.5)
        self.choose("copy")
        self.tab.click("#copy-link")

        self.assertIn("copy it from there", self.text("#share-status"))
        self.assertEqual(self.tab.evaluate("getSelection().toString()"),
                         self.page.as_uri() + "#level=1&id=1.lev&seed=1&moves=r4")

    def test_a_link_shows_its_run_and_wins_nothing_for_the_watcher(self):
        run = "level=2&id=2.lev&seed=7&moves=r10&rules=enemies:false"
        self.open(self.adventure(EASY, DEADLY), fragment="#" + run)
        self.pass_time(2)
        self.assertEqual(self.menu_title(), "This run wins")
        self.assertEqual(self.run_so_far(), run)

        self.choose("leave")
        self.assertEqual(self.results(), ["", ""])

    def test_a_run_finds_its_level_in_another_order(self):
        self.adventure(DEADLY, EASY)
        self.open(self.write("halls.gam", "2.lev\n1.lev\n"),
                  fragment="#level=2&id=2.lev&seed=1&moves=r4")
        self.pass_time(1.5)
        self.assertEqual(self.menu_title(), "This run wins")
        self.choose("leave")

        self.paste("level=1&id=3.lev&seed=1&moves=r4")
        self.assertEqual(self.text("#paste-status"),
                         "The run is of level “3.lev”, which is not in this game.")

    def test_a_chosen_difficulty_is_kept_and_goes_with_the_run(self):
        caves = self.write("caves.bd", CAVES)
        self.open(caves, "--level", "2")
        self.tab.press("ArrowRight", "Enter")
        self.reload()
        self.assertEqual(self.text("#difficulty"), "Difficulty 2")

        self.begin()
        self.hold("ArrowRight", 8)
        self.assertEqual(self.menu_title(), "Level complete")
        run = self.run_so_far()
        self.assertRegex(run, r"^level=1&id=2&title=Ann%27s.*&rules=difficulty:2$")
        self.assertIn(b"won", subprocess.check_output([CLI, "play", caves, "--moves", run]))

        self.choose("leave")
        self.assertIn("Won", self.results()[0])
        self.tab.click("#difficulty")
        self.assertEqual(self.results(), [""])

        self.open(caves, fragment="#" + run)
        self.pass_time(8)
        self.assertEqual(self.menu_title(), "This run wins")
        self.assertEqual(self.text("#menu-heading"), "A run of Ann's (*) cave")

    def test_a_game_with_one_difficulty_offers_no_choice(self):
        self.open(EXAMPLES / "three-caves.maps")
        self.assertFalse(self.is_shown("#difficulty"))

    def test_an_unfinished_run_can_be_taken_over(self):
        self.open(self.adventure(EASY), fragment="#level=1&seed=1&moves=r+hint+restart+r+.2")
        self.pass_time(1.5)
        self.choose("take-over")
        self.hold("ArrowRight", 1.5)
        self.assertEqual(self.menu_title(), "Level complete")
        self.assertEqual(self.run_so_far(), "level=1&id=1.lev&seed=1&moves=r+.2+r3")

    def test_a_run_is_found_among_other_words(self):
        self.open(self.adventure(EASY))
        for text in ("Look:\n\nlevel=1&seed=1&moves=r4.\nNice?", "(level=1&seed=1&moves=r%20r3)",
                     "<file:///game.html?level=3#level=1&seed=1&moves=r4>"):
            with self.subTest(text=text):
                self.paste(text)
                self.pass_time(1.5)
                self.assertEqual(self.menu_title(), "This run wins")
                self.choose("leave")

    def test_a_damaged_link_says_what_is_wrong(self):
        self.export(self.adventure(EASY, EASY))
        for fragment, cause in {
            "lev": "a run starts with “level=”",
            "level=1&seed=1&mo": "cut short",
            "level=1&seed=1&moves=": "no moves",
            "level=3&seed=1&moves=r": "levels 1 to 2",
            "level=1&seed=x&moves=r": "seed",
            "level=1&seed=99999999999&moves=r": "seed",
            "level=1&seed=1&moves=r+%3Cb%3E": "“<b>” is not a move",
            "level=1&seed=1&moves=r+%E0%A4%A": "is not a move",
            "level=1&seed=1&moves=r99999999999": "more than",
            "level=1&seed=1&moves=r&rules=flying:true": "flying",
            "level=1&seed=1&moves=r&rules=enemies": "true or false",
        }.items():
            with self.subTest(fragment=fragment):
                self.tab.open(self.page, "#" + fragment)
                self.assertEqual(self.menu_title(), "This link is damaged")
                self.assertIn(cause, self.text("#menu-detail"))
                self.tab.press("Enter")

    def test_damaged_text_says_what_is_wrong(self):
        self.open(self.adventure(EASY))
        self.paste("level=2&seed=1&moves=r")
        self.assertEqual(self.text("#paste-status"),
                         "The run is of level “2”, but this game has only one level.")

    def test_a_solution_is_offered_only_if_the_author_has_put_it_in(self):
        for options in [], ["--wins"]:
            self.open(EXAMPLES / "ascent.gam", *options)
            self.begin()
            self.tab.press("Escape")
            self.assertEqual(self.is_shown("[data-action=solution]"), bool(options))

    def test_the_players_own_game_waits_while_they_watch(self):
        self.open(self.adventure(EASY))
        self.begin()
        self.hold("ArrowRight", 1.5)
        self.choose("again")
        self.hold("ArrowRight", 0.15)
        self.tab.press("Escape")
        self.choose("best")
        self.pass_time(1.5)

        self.choose("play")
        self.assertEqual(self.run_so_far(), "level=1&id=1.lev&seed=1&moves=r2")
