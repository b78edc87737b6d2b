# SPDX-License-Identifier: GPL-3.0-or-later
"""The page as a game: keys, touches and a controller, lives, time and progress."""

import json

from player import EXAMPLES, PlayerTest, corridor

EASY = "@.$.0"
DEADLY = "@.$.!.....0"
LONG = "@" + "." * 36 + "$.0"
CONTROLLER = """
    window.pad = {axes: [0, 0], buttons: Array.from({length: 16}, () => ({pressed: false}))};
    navigator.getGamepads = () => [null, pad];"""


class InRealTime(PlayerTest):
    def check_progress_after_reload(self):
        self.reload()
        self.assertEqual(self.results(), ["Won in 0:01", ""])
        self.assertEqual(self.text("#start-label"), "Continue with Level 2")
        self.assertEqual(set(self.tab.requests), {self.page.as_uri()})

    def test_keys_lead_to_a_win_that_is_kept(self):
        self.open(self.adventure(EASY, EASY))
        self.tab.press("Enter")
        self.tab.key_down("ArrowRight")
        self.assertEqual(self.menu_title(), "Level complete")
        self.tab.key_up("ArrowRight")

        self.check_progress_after_reload()
        self.tab.press("Enter")
        self.tab.wait_for("document.querySelector('dd') !== null")
        self.assertEqual(self.counters()["Score"], "1,750")

    def test_touches_lead_to_a_win_that_is_kept(self):
        self.tab.resize(390, 844, scale=2, touch=True)
        self.open(self.adventure(EASY, EASY))
        self.tab.tap("#start")
        self.tab.touch_down(*self.tab.middle_of("#pad .right"))
        self.assertEqual(self.menu_title(), "Level complete")
        self.tab.touch_up()

        self.check_progress_after_reload()


class WithTheClockStopped(PlayerTest):
    def setUp(self):
        super().setUp()
        self.stop_clock()

    def start(self, *rows):
        self.open(self.adventure(*rows))
        self.begin()

    def test_the_level_waits_for_the_first_key(self):
        self.start(DEADLY)
        self.pass_time(5)
        self.assertEqual(self.counters()["Time"], "0:00")
        self.assertEqual(self.text("#banner"), "Press an arrow key to start")

    def test_the_speed_is_the_same_on_every_screen(self):
        self.export(self.adventure(LONG))
        for rate in 30, 60, 144:
            with self.subTest(rate=rate):
                self.tab.open(self.page)
                self.wait_until_loaded()
                self.begin()
                self.tab.key_down("ArrowRight")
                self.pass_time(1.25, rate)
                self.tab.key_up("ArrowRight")
                self.assertEqual(self.run_so_far(), "level=1&id=1.lev&seed=1&moves=r13")

    def test_keys_count_by_their_place_and_the_shortest_tap_counts(self):
        self.start(LONG)
        for code, on_a_french_keyboard in ("KeyD", "d"), ("KeyZ", "w"), ("KeyX", "x"):
            self.tab.key_down(code, on_a_french_keyboard)
            self.tab.key_up(code, on_a_french_keyboard)
        self.pass_time(0.25)
        self.assertEqual(self.run_so_far(), "level=1&id=1.lev&seed=1&moves=r+z+x")

    def test_a_held_key_that_can_do_nothing_yields_to_an_older_one(self):
        self.start(LONG)
        self.tab.key_down("ArrowRight")
        self.pass_time(0.05)
        self.hold("ArrowUp", 0.3)
        self.assertEqual(self.run_so_far(), "level=1&id=1.lev&seed=1&moves=r4")

    def test_deaths_cost_lives_until_the_game_is_over(self):
        self.start(DEADLY)
        for lives in "4 lives", "3 lives", "2 lives", "1 life":
            self.hold("ArrowRight", 1.5)
            self.assertEqual(self.menu_title(), "Caught by an enemy")
            self.assertEqual(self.text("#menu-detail"), f"{lives} left")
            self.tab.press("Enter")
        self.hold("ArrowRight", 1.5)
        self.assertEqual(self.menu_title(), "Game over")

        self.begin()
        self.assertEqual((self.counters()["Lives"], self.counters()["Score"]), ("5", "0"))

    def test_restarting_costs_a_life_but_not_before_the_first_move(self):
        self.start(LONG)
        self.hold("ArrowRight", 0.2)
        self.tab.press("KeyR", "KeyR")
        self.pass_time(0.1)
        self.assertEqual(self.counters()["Lives"], "4")

    def test_rewinding_takes_a_death_back(self):
        self.start(DEADLY)
        self.hold("ArrowRight", 1.5)
        self.hold("Backspace", 1)
        self.assertFalse(self.is_shown("#menu"))
        self.assertEqual(self.counters(), {"Gold": "1", "Score": "0", "Lives": "5", "Time": "0:00"})

    def test_a_hint_is_shown_and_left_out_of_the_run(self):
        self.start(LONG)
        self.tab.press("KeyH")
        self.hold("ArrowRight", 0.15)
        self.assertEqual(self.text("#hint"), "Go right.")
        self.assertEqual(self.run_so_far(), "level=1&id=1.lev&seed=1&moves=r2")

    def test_a_second_stage_is_announced(self):
        self.open(self.write("two.lev", corridor("@.$....T.0", "numstages 2\n")))
        self.begin()
        self.hold("ArrowRight", 0.3)
        self.assertEqual(self.counters()["Stage"], "2")
        self.assertEqual(self.text("#announcer"), "Stage 2: there is more to collect")

    def test_hiding_the_page_pauses_it_and_lets_go_of_the_keys(self):
        self.start(LONG)
        self.tab.key_down("ArrowRight")
        self.pass_time(0.15)
        self.tab.evaluate("""Object.defineProperty(document, "hidden", {value: true});
            document.dispatchEvent(new Event("visibilitychange"))""")
        self.assertEqual(self.menu_title(), "Paused")

        self.pass_time(3)
        self.choose("resume")
        self.pass_time(0.2)
        self.assertEqual(self.run_so_far(), "level=1&id=1.lev&seed=1&moves=r2+.2")

    def test_only_a_better_win_replaces_the_best(self):
        self.start(EASY)
        for seconds_wasted, verdict in (1, "points"), (0.5, "New best!"), (2, "Best: 0:01"):
            self.hold("ArrowLeft", seconds_wasted - 0.05)
            self.hold("ArrowRight", 1.5)
            self.assertTrue(self.text("#menu-detail").endswith(verdict), self.text("#menu-detail"))
            self.choose("again")

    def test_a_changed_level_forgets_its_win_and_the_others_keep_theirs(self):
        self.start(EASY, EASY)
        self.hold("ArrowRight", 1.5)
        self.begin()
        self.hold("ArrowRight", 1.5)
        self.assertEqual(self.menu_title(), "You won every level!")

        self.open(self.adventure(EASY, LONG))
        self.assertEqual(self.results(), ["Won in 0:01", ""])

    def test_sound_plays_until_it_is_muted_and_stays_muted(self):
        self.tab.run_before_pages("""window.sounds = 0;
            AudioBufferSourceNode.prototype.start = () => sounds++;
            Object.defineProperty(AudioContext.prototype, "state", {value: "running"});""")
        self.start("@$...$$...$0")
        self.hold("ArrowRight", 0.2)
        self.assertEqual(self.tab.evaluate("sounds"), 1)

        self.tab.press("KeyM")
        self.reload()
        self.begin()
        self.hold("ArrowRight", 0.2)
        self.assertEqual(self.tab.evaluate("sounds"), 0)

    def test_a_controller_works_the_menus_and_the_game(self):
        def push(button, seconds=0.05):
            for pressed, duration in (True, seconds), (False, 0.05):
                self.tab.evaluate(f"pad.buttons[{button}].pressed = {json.dumps(pressed)}")
                self.pass_time(duration)

        a, b, start, down, right = 0, 1, 9, 13, 15
        self.tab.run_before_pages(CONTROLLER)
        self.open(self.adventure(LONG, EASY))
        self.tab.evaluate("dispatchEvent(new Event('gamepadconnected'))")
        for button in down, right, a, start:
            push(button)
        self.assertEqual((self.text("#level-name"), self.menu_title()), ("Hall 2", "Paused"))

        push(b)
        self.tab.evaluate("pad.axes[0] = 0.9")
        self.pass_time(1.5)
        self.assertEqual(self.menu_title(), "Level complete")

    def test_two_thumbs_grab_in_a_cave(self):
        self.tab.resize(844, 390, touch=True)
        self.open(EXAMPLES / "three-caves.maps")
        self.tab.tap("#start")
        self.tab.touch_down(*self.tab.middle_of("[data-hold=grab]"), finger=1)
        self.tab.touch_down(*self.tab.middle_of("#pad .down"))
        self.tab.wait_for("document.querySelector('#pad[data-held=down]') !== null")
        self.pass_time(0.5)
        self.assertRegex(self.run_so_far(), r"moves=D\d$")

    def test_a_game_of_one_button_is_played_by_touching_the_level(self):
        self.tab.resize(390, 844, touch=True)
        self.open(EXAMPLES / "pearl-grotto.json")
        self.tab.tap("#start")
        self.assertFalse(self.is_shown("#pad"))

        self.tab.touch_down(*self.tab.middle_of("#stage"))
        self.tab.wait_for("document.querySelector('#stage.held') !== null")
        self.pass_time(0.5)
        self.assertRegex(self.run_so_far(), r"moves=d\d+$")
