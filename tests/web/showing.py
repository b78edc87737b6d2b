# SPDX-License-Identifier: GPL-3.0-or-later
"""The page wherever it is put: on any screen, in a frame, without storage, with any words."""

from player import EXAMPLES, PlayerTest, corridor

EASY = "@.$.0"
HOSTILE = "</script><b>\"bold\" & 'so' {{script}}</b><!--"
PICTURE = "document.querySelector('#picture').toDataURL()"


class Showing(PlayerTest):
    def setUp(self):
        super().setUp()
        self.stop_clock()

    def win_and_leave(self):
        self.tab.click("#start")
        self.pass_time(0.1)
        self.hold("ArrowRight", 1.5)
        self.choose("leave")
        self.assertEqual(self.results(), ["Won in 0:01", ""])

    def test_it_plays_in_a_sandboxed_frame_which_has_no_storage(self):
        self.export(self.adventure(EASY, EASY))
        host = self.write("host.html", """<!doctype html><body style="margin: 0">
            <iframe src=game.html sandbox=allow-scripts width=960 height=600
                    allow="gamepad 'none'" style="border: 0"></iframe>""")
        self.tab.open(host)
        self.wait_until_loaded()

        self.win_and_leave()
        self.assertTrue(self.is_shown("#unsaved"))
        self.assertEqual(self.tab.requests, [host.as_uri(), self.page.as_uri()])

    def test_it_plays_when_storage_is_full(self):
        self.tab.run_before_pages("""Storage.prototype.setItem = () => {
            throw new DOMException("Full", "QuotaExceededError") }""")
        self.open(self.adventure(EASY, EASY))
        self.win_and_leave()
        self.assertTrue(self.is_shown("#unsaved"))

    def test_damaged_progress_is_passed_over(self):
        self.open(self.adventure(EASY, EASY))
        self.win_and_leave()
        for stored in "{", "7", '{"best": {"1.lev": null}, "resume": {"level": 3}}':
            with self.subTest(stored=stored):
                self.tab.evaluate(f"localStorage.setItem(localStorage.key(0), {stored!r})")
                self.reload()
                self.assertEqual(self.results(), ["", ""])
                self.win_and_leave()
                self.assertFalse(self.is_shown("#unsaved"))

    def test_the_authors_words_stay_text(self):
        self.write("one.lev", corridor(EASY, f"meta {HOSTILE}\nhint {HOSTILE}!\n"))
        self.open(self.write("set.gam", "one.lev\none.lev\n"),
                  "--title", HOSTILE, "--author", HOSTILE)
        self.begin()
        self.tab.press("KeyH", "Escape")
        self.pass_time(0.1)

        for selector in "title", "#game-title", ".owner", ".name", "#level-name", "#menu-heading":
            self.assertEqual(self.text(selector), HOSTILE)
        self.assertEqual(self.text("#hint"), HOSTILE + "!")
        self.assertEqual(self.tab.evaluate("document.querySelectorAll('b').length"), 0)

    def test_it_names_the_licence_and_whose_the_levels_are(self):
        self.open(self.adventure(EASY), "--author", "Ada")
        self.tab.click("#open-about")
        self.assertIn("belong to Ada", self.text("#about"))
        self.assertIn("GNU", self.text("#licence"))

    def test_the_picture_has_one_pixel_for_each_of_the_screen(self):
        self.open(self.adventure(EASY))
        self.begin()
        for size in (1280, 720, 1), (1001, 603, 1.25), (390, 844, 3), (412, 915, 2.625):
            with self.subTest(size=size):
                self.tab.resize(*size)
                self.pass_time(0.05)
                stretch = self.tab.evaluate("""{
                    const picture = document.querySelector("#picture");
                    const box = picture.getBoundingClientRect();
                    Math.abs(box.width * devicePixelRatio - picture.width) +
                        Math.abs(box.height * devicePixelRatio - picture.height) }""")
                self.assertLess(stretch, 0.1)

    def test_the_view_follows_the_player_and_can_show_the_whole_level(self):
        def player_is_in_view():
            self.pass_time(0.05)
            return self.tab.evaluate("""{
                const left = parseFloat(document.querySelector("#ring").style.left);
                left > 0 && left < document.querySelector("#frame").clientWidth }""")

        self.tab.resize(390, 844, touch=True)
        self.open(self.adventure("0$" + "." * 36 + "@"))
        self.tab.tap("#start")
        self.tab.middle_of("#pad")
        self.assertTrue(player_is_in_view())
        self.assertEqual(self.tab.evaluate("document.querySelector('#picture').width"), 390)

        self.tab.tap("#zoom")
        self.tab.wait_for("document.querySelector('#zoom[aria-pressed=true]') !== null")
        self.assertTrue(player_is_in_view())
        self.assertEqual(self.tab.evaluate("document.querySelector('#picture').width"), 40 * 9)

    def test_touch_controls_are_large_on_the_screen_and_clear_of_each_other(self):
        for example in "ascent.gam", "tide-pools.json", "three-caves.maps":
            self.tab.resize(390, 844, touch=True)
            self.open(EXAMPLES / example)
            self.tab.tap("#start")
            self.tab.middle_of("#stage")
            for width, height in (390, 844), (844, 390), (360, 560), (667, 320):
                with self.subTest(example=example, width=width):
                    self.tab.resize(width, height, touch=True)
                    self.pass_time(0.05)
                    self.check_controls(width, height)

    def check_controls(self, width, height):
        boxes = self.tab.evaluate("""[...document.querySelectorAll(
            "#play-screen button, #pad, #stage")].filter(each => each.checkVisibility()).map(
            each => ({name: each.id || each.textContent, ...each.getBoundingClientRect().toJSON()}))
            """)
        for place, box in enumerate(boxes):
            self.assertGreaterEqual(min(box["width"], box["height"]), 44, box)
            self.assertTrue(0 <= box["left"] < box["right"] <= width, box)
            self.assertTrue(0 <= box["top"] < box["bottom"] <= height, box)
            for other in boxes[:place]:
                across = min(box["right"], other["right"]) - max(box["left"], other["left"])
                down = min(box["bottom"], other["bottom"]) - max(box["top"], other["top"])
                self.assertLessEqual(min(across, down), 0, (box, other))

    def test_reduced_motion_keeps_a_waiting_level_still(self):
        self.open(EXAMPLES / "three-caves.maps")
        self.begin()
        for preference, moves in ("no-preference", True), ("reduce", False):
            self.tab.call("Emulation.setEmulatedMedia",
                          features=[{"name": "prefers-reduced-motion", "value": preference}])
            pictures = self.tab.evaluate(
                f"new Set([1, 2, 3, 4].map(() => (passTime(0.2, 10), {PICTURE}))).size")
            animations = self.tab.evaluate("document.getAnimations().length")
            self.assertEqual((pictures > 1, animations > 0), (moves, moves))

    def test_a_screen_reader_finds_every_menu_and_button_named(self):
        def names(role):
            nodes = self.tab.call("Accessibility.getFullAXTree")["nodes"]
            return [node["name"]["value"] for node in nodes
                    if not node["ignored"] and node["role"]["value"] == role]

        self.open(self.adventure(EASY, EASY))
        self.assertCountEqual(names("button"),
                              ["Play", "Sound", "1 Hall 1", "2 Hall 2", "Watch a Run…", "About"])
        self.begin()
        self.assertCountEqual(names("button"), ["Pause", "Hint", "Rewind", "Restart", "Sound"])
        self.tab.press("Escape")
        self.assertEqual(names("dialog"), ["Paused"])
        self.assertCountEqual(names("button"), ["Resume", "All Levels"])
        self.assertEqual(self.text(":focus"), "Resume")
